/* Draws pictures in sixel. */
#pragma once

#include <stdbool.h>

#include "engine/image.h"
#include "term/rect.h"

/* `cell` and `limit` are in pixels. */
bool sixel_fits(Rect rect, Size cell, Size limit);

/* A picture that does not fit is sent in pieces that do. */
void sixel_draw(Image source, Rect rect, Size cell, Size limit);
