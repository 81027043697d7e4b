/* Finds the pictures in a folder and its subfolders, without decoding any. */
#pragma once

#include <stdbool.h>

#include "store/error.h"

enum { FOLDER_MAX_ENTRIES = 200000 };

/* Adds paths relative to `folder` to `files`, sorted bytewise, but none from a subfolder of deleted
 * pictures. Adds "name: reason" to `skipped` for each subfolder that cannot be entered. With a
 * `deadline` on the monotonic clock, it fails as STORE_ERROR_CANCELLED when that passes, keeping
 * what it found. */
bool folder_scan(const char *folder, gint64 deadline, GPtrArray *files, GPtrArray *skipped,
                 GError **error);

/* The names of the folders directly in `folder`, hidden ones apart, sorted bytewise. */
GPtrArray *folder_subfolders(const char *folder);

/* False for videos, sidecars and the like, which are passed over without a word. */
bool folder_may_hold_picture(const char *path);

/* Whether one is named as an edited copy of the other. */
bool folder_titles_are_of_one_photo(const char *a, const char *b);

void folder_note_skip(GPtrArray *skipped, const char *name, const char *reason);
