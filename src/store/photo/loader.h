/* The loaders, one a format. */
#pragma once

#include <stdio.h>

#include "store/photo/photo.h"

/* A regular file, open at its start. */
typedef struct {
    FILE *stream;
    int64_t size;
} PhotoFile;

typedef bool Loader(const PhotoFile *file, Card *card, GError **error);

Loader load_jpeg, load_png, load_webp, load_heif;
