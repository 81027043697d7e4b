/* The parts of a card by which to know it in a mix, and its outline. */
#pragma once

#include "engine/card.h"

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

enum { MOST_TELLTALES = 4, TELLTALE_ZOOM = 2 };

typedef struct {
    int count; /* at least 1, even for a blank card */
    Part parts[MOST_TELLTALES];
} Telltales;

/* Best first. They come from the card alone, so they say nothing of any mix. */
Telltales telltales_find(const Card *card);

/* How well the card's edges, whole or at a telltale, match the canvas's: 1 for the card alone, and
 * about 0 for a canvas without it. */
float telltale_match(const Card *card, const Card *canvas, Part part);

/* The telltale that matches the canvas best, and the one whose absence is plainest. */
Part telltale_clearest(const Telltales *telltales, const Card *card, const Card *canvas);
Part telltale_most_missed(const Telltales *telltales, const Card *card, const Card *canvas);

enum { TRACE_MOST_WIDTH = CARD_WIDTH / 2, TRACE_MOST_HEIGHT = CARD_HEIGHT / 2 };

/* A line that stands out, in pixels of a picture this wide. */
static inline int trace_line_width(int width)
{
    return width < 160 ? 1 : 2;
}

/* Dims `rgb`, which is the size of `card`, and draws the card's strongest long edges on it in
 * white. False, with nothing changed, if memory runs out. */
bool trace_outline(Image card, uint8_t *rgb);
