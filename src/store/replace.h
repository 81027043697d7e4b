/* Replaces a file in one step, through a draft beside it. */
#pragma once

#include <stdbool.h>

/* A quick write does not wait for the disk, so that it can follow every move. */
typedef enum { WRITE_QUICK, WRITE_DURABLE } WriteKind;

/* Makes the folders above `path`. A symbolic link stays one, and its target is replaced. */
bool replace_file(const char *path, const char *text, WriteKind kind);

/* Removes the drafts that killed games left in `folder`. */
void replace_sweep(const char *folder);
