/* Pure functions from a window to rectangles. Pictures are 4:3, in cells twice as tall as wide. */
#pragma once

#include "engine/mix.h"
#include "term/rect.h"

enum { SMALLEST_WIDTH = 60, SMALLEST_HEIGHT = 20 };

bool layout_fits(Rect window);

int layout_picture_width(int rows);

/* The largest picture that fits, centred. */
Rect layout_picture(Rect area);

/* The height of the largest `count` pictures that fit side by side, a column apart. */
int layout_strip_rows(Rect area, int count);

/* One of those pictures. The strip is centred across `area`, at its top. */
Rect layout_strip(Rect area, int count, int index);

typedef struct {
    Rect cards[PLACES];
    Rect canvas;
    int tab_width; /* of the numbered tab left of each card */
    Rect panel;
    Rect status;
} GridLayout;

GridLayout layout_grid(Rect window);

typedef struct {
    Rect panel;
    Rect canvas, card;
    Rect thumbnails[PLACES]; /* of no height where there is no room */
    Rect tabs[PLACES];
    Rect status;
} CompareLayout;

CompareLayout layout_compare(Rect window);

/* The place that lies that way on the grid, across the canvas, or `place` itself at an edge. */
int layout_neighbour(int place, int across, int down);
