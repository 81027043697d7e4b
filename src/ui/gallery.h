/* Where the canvas and the cards of a mix hang once it is cleared. A pure function, as in
 * layout.h. Each picture has a row beneath it for a caption, and the canvas has room for a frame.
 */
#pragma once

#include "ui/layout.h"

typedef struct {
    Rect canvas;
    Rect featured;      /* one card as large as the canvas; of no height on a wall */
    Rect cards[PLACES]; /* the first `count` */
} Gallery;

/* The canvas and `count` cards, all of one size, and as large as they can be. */
Gallery gallery_wall(Rect area, int count);

/* The canvas beside one card, over a strip of them all. */
Gallery gallery_feature(Rect area, int count);
