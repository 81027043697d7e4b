/* Reduces a picture to a palette. */
#pragma once

#include "engine/image.h"

enum { PALETTE_SIZE = 128 };

typedef struct {
    int count;
    uint8_t colours[PALETTE_SIZE][3];
} Palette;

/* Writes one index into the palette for each pixel. */
Palette quantise(Image image, uint8_t *indices);
