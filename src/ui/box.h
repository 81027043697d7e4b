/* Frames around pictures, and the boxes of popups. */
#pragma once

#include "term/text.h"

typedef enum { LINE_THIN, LINE_THICK, LINE_DOUBLE } Line;

/* Draws just outside `inside`, leaving out an edge that `bounds` has no row for. */
void box_frame(Rect inside, Rect bounds, Line line, Style style);

/* Writes into the top edge of that frame. */
void box_label(Rect inside, Style style, const char *label);

/* Centres a popup with room for this much, or as much as fits, and returns that room. Clicks no
 * longer reach what lies beneath. `title` may be NULL. */
Rect box_popup(Rect window, int width, int height, const char *title);
