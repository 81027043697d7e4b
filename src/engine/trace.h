/* Draws one picture's main outline on another. */
#pragma once

#include "engine/image.h"

enum { TRACE_MOST_WIDTH = CARD_WIDTH / 2, TRACE_MOST_HEIGHT = CARD_HEIGHT / 2 };

/* A line that stands out, in pixels of a picture this wide. */
static inline int trace_line_width(int width)
{
    return width < 160 ? 1 : 2;
}

/* Dims `rgb`, which is the size of `card`, and draws the card's strongest long edges on it in
 * white. False, with nothing changed, if memory runs out. */
bool trace_outline(Image card, uint8_t *rgb);
