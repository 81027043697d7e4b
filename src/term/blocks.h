/* Draws a picture in character cells: half blocks, quadrants, sextants, plain cells or shades. */
#pragma once

#include "engine/image.h"
#include "term/display.h"

/* A pixel mode in `display` draws half blocks here. Leaves the colours set. */
void blocks_draw(Image source, Rect rect, Display display);
