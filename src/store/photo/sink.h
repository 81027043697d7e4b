/* Takes a picture row by row and leaves it on a card: upright, sRGB, cropped and resampled. */
#pragma once

#include "engine/card.h"
#include "store/photo/picture.h"

typedef struct Sink Sink;

/* Keeps nothing of `picture`, and holds only a few rows at a time. */
Sink *sink_new(const Picture *picture, Card *card);
void sink_free(Sink *sink);

/* Every stored row, top first. The card is complete after the last. */
void sink_add_row(Sink *sink, const uint8_t *row);

/* All three steps, for a picture that is already whole in memory. */
void sink_whole(const Picture *picture, const uint8_t *pixels, size_t stride, Card *card);

/* How many times smaller a decoder may make the picture and still cover the card. At least 1. */
int sink_spare_factor(const Picture *picture);
