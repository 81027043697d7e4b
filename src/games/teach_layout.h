/* Where the pictures of the teaching view go. Each has room for a frame. */
#pragma once

#include "ui/layout.h"

typedef struct {
    Rect heading;
    Rect card; /* of no height in a small window */
    Rect canvas;
    Rect card_part, canvas_part;
    Rect note, keys;
} TeachLayout;

TeachLayout teach_layout(Rect window);
