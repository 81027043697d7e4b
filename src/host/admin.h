/* The admin's commands. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Runs `command`, a name and its words, on the hall in `folder`, and prints the answer. */
bool admin_run(const char *folder, char **command, GError **error);
