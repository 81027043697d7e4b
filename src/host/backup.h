/* Copies a hall, open or not, from a process of the admin's. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Of the hall that this process is in, to the absolute path `to`. Whatever stops it, even a power
 * cut, that folder is then whole and on the disk, or absent. */
bool backup_make(const char *to, GError **error);
