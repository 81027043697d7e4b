/* The admin's changes to the themes of the hall that this process is in, while guests play them. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Each prints what it did. `sources` are absolute paths, and end with NULL. */
bool themes_import(const char *name, char **sources, bool poster, GError **error);
bool themes_remove(const char *name, GError **error);
