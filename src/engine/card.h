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
