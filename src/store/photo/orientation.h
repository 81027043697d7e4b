/* Which way up a picture is stored, and where its pixels belong on the card. */
#pragma once

#include "store/photo/picture.h"

/* The card as the stored rows see it: pixel (x, y) is at byte origin + x * across + y * down. */
typedef struct {
    int width, height;
    int origin, across, down;
} Placement;

Placement orientation_placement(Orientation orientation);

/* Reads an EXIF block, with or without its "Exif" prefix. A broken one counts as upright. */
Orientation orientation_from_exif(const uint8_t *exif, size_t size);

bool orientation_has_exif_prefix(const uint8_t *bytes, size_t size);
