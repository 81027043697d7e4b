/* A card's telltales: small, distinctive shapes by which to know it in a mix. */
#pragma once

#include "engine/part.h"

enum { MOST_TELLTALES = 4, TELLTALE_ZOOM = 2 };

typedef struct {
    int count; /* at least 1, even for a blank card */
    Part parts[MOST_TELLTALES];
} Telltales;

/* Best first. They come from the card alone, so they say nothing of any mix. */
Telltales telltales_find(const Card *card);

/* How well the card's edges at a telltale match the canvas's: 1 for the card alone, and about 0 for
 * a canvas without it. */
float telltale_match(const Card *card, const Card *canvas, Part part);

/* The telltale that matches the canvas best, and the one whose absence is plainest. */
Part telltale_clearest(const Telltales *telltales, const Card *card, const Card *canvas);
Part telltale_most_missed(const Telltales *telltales, const Card *card, const Card *canvas);
