/* A consistent copy of the database, whether or not a host is running on it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Refuses to replace a file, and leaves none behind if it fails. */
bool db_backup(const char *database, const char *copy, GError **error);
