/* A card at a glance: enough pixels to tell two pictures apart, too few to mind a decoder. */
#pragma once

#include "engine/card.h"

enum { GLANCE_WIDTH = 8, GLANCE_HEIGHT = 6, GLANCE_BYTES = GLANCE_WIDTH * GLANCE_HEIGHT * 3 };

typedef struct {
    uint8_t rgb[GLANCE_BYTES];
} Glance;

Glance glance_at(const Card *card);

/* As near as two decoders leave one file. */
bool glances_match(const Glance *a, const Glance *b);

/* As near as two shots of a burst. */
bool glances_look_alike(const Glance *a, const Glance *b);
