/* Draws a picture in DEC sixel graphics. */
#pragma once

#include "engine/image.h"
#include "term/rect.h"

void sixel_draw(Image source, Rect rect, Size cell);
