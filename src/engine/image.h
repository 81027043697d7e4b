/* A view of RGB pixels of any size, and exact area averaging between sizes. */
#pragma once

#include "engine/card.h"

/* Borrows its pixels. */
typedef struct {
    int width, height;
    const uint8_t *rgb;
} Image;

Image card_image(const Card *card);

/* Fills `rgb` with the area average of `source`, which is no larger than a card, rounded to the
 * nearest level. One output row may cover 259 rows at most. Enlarges too; allocates nothing. */
void image_resample(Image source, int width, int height, uint8_t *rgb);
