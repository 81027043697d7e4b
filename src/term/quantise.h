/* Reduces a picture to a palette. */
#pragma once

#include "engine/image.h"

/* Each colour costs sixel another pass: at 256, a canvas takes more bytes than chafa sends. */
enum { PALETTE_SIZE = 176 };

typedef struct {
    int count;
    uint8_t colours[PALETTE_SIZE][3];
} Palette;

/* Writes one index into the palette for each pixel. */
Palette quantise(Image image, uint8_t *indices);
