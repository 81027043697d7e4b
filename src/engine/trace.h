/* Draws one picture's main outline on another. */
#pragma once

#include "engine/image.h"

enum { TRACE_MOST_WIDTH = CARD_WIDTH / 2, TRACE_MOST_HEIGHT = CARD_HEIGHT / 2 };

/* Dims `rgb`, which is the size of `card`, and draws the card's strongest long edges on it in
 * white, a pixel wide. False, with nothing changed, if memory runs out. */
bool trace_outline(Image card, uint8_t *rgb);
