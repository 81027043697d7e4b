/* A card, and the XOR that the whole game rests on. The canvas is a card too. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    CARD_WIDTH = 640,
    CARD_HEIGHT = 480,
    CARD_STRIDE = CARD_WIDTH * 3,
    CARD_BYTES = CARD_STRIDE * CARD_HEIGHT,
};

/* sRGB, three bytes a pixel, top row first. */
typedef struct {
    uint8_t rgb[CARD_BYTES];
} Card;

void card_toggle(Card *canvas, const Card *card);
bool card_is_black(const Card *card);

/* Borrows its pixels. */
typedef struct {
    int width, height;
    const uint8_t *rgb;
} Image;

Image card_image(const Card *card);

/* Fills `rgb` with the area average of `source`, which is no larger than a card, rounded to the
 * nearest level. One output row may cover 259 rows at most. Enlarges too; allocates nothing. */
void image_resample(Image source, int width, int height, uint8_t *rgb);

/* The same, but a pixel takes an ink that covers at least INK_PERCENT of its area, where it finds
 * one. Neighbours then share colours, which a terminal is sent only once. Black is never such an
 * ink, so a pixel is black only where its mean is. */
enum { INK_PERCENT = 30 };
void image_resample_inked(Image source, int width, int height, uint8_t *rgb);
