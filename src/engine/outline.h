/* Where a picture is lighter or darker than its surroundings. Edits of light and colour keep it. */
#pragma once

#include "engine/card.h"

enum { OUTLINE_WIDTH = 30, OUTLINE_HEIGHT = 22 };

typedef struct {
    int8_t relief[OUTLINE_HEIGHT][OUTLINE_WIDTH];
} Outline;

Outline outline_of(const Card *card);

/* As near as a photo and its brightened, filtered or black-and-white copy. A picture with hardly
 * any shapes in it matches nothing. */
bool outlines_match(const Outline *a, const Outline *b);
