/* A picture at another size. */
#pragma once

#include "engine/card.h"

/* Fills `rgb` with the area average of `source`, which is no larger than a card, rounded to the
 * nearest level. One output row may cover 259 rows at most. Enlarges too; allocates nothing. */
void image_resample(Image source, int width, int height, uint8_t *rgb);

/* The same, but a pixel takes an ink that covers at least INK_PERCENT of its area, where it finds
 * one. Neighbours then share colours, which a terminal is sent only once. Black is never such an
 * ink, so a pixel is black only where its mean is. */
enum { INK_PERCENT = 30 };
void image_resample_inked(Image source, int width, int height, uint8_t *rgb);
