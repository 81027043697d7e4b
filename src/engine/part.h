/* The part of a card that a loupe shows. All zeroes is the whole card. */
#pragma once

#include "engine/image.h"

enum { CLOSEST_ZOOM = 3 };

typedef struct {
    int zoom; /* how many times the sides are halved */
    int x, y; /* of the top left corner */
} Part;

static inline int part_factor(Part part)
{
    return 1 << part.zoom;
}

static inline int part_width(Part part)
{
    return CARD_WIDTH >> part.zoom;
}

static inline int part_height(Part part)
{
    return CARD_HEIGHT >> part.zoom;
}

/* Centred on this pixel, or as near to it as the card's edges allow. */
Part part_around(int x, int y, int zoom);

/* About its centre, and no further than the whole card or CLOSEST_ZOOM. */
Part part_zoomed(Part part, int steps);

/* A step is a quarter of the part's side. */
Part part_panned(Part part, int across, int down);

/* Copies that part of a picture of any size into `rgb`, and returns it. */
Image part_cut(Part part, Image whole, uint8_t *rgb);
