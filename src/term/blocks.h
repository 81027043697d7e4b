/* Draws a picture in character cells: half blocks, quadrants, sextants, plain cells or shades. */
#pragma once

#include "engine/image.h"
#include "term/display.h"

enum { MAX_COVERS = 4 };

/* What lies over a picture, and must not be drawn on. */
typedef struct {
    int count;
    Rect rects[MAX_COVERS];
} Covers;

/* A pixel mode in `display` draws half blocks here. Leaves the colours set. */
void blocks_draw(Image source, Rect rect, const Covers *covers, Display display);
