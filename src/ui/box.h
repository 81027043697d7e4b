/* Frames around pictures, and the boxes of popups. */
#pragma once

#include "term/text.h"

typedef enum { LINE_THIN, LINE_THICK, LINE_DOUBLE } Line;

/* Draws just outside `inside`, leaving out an edge that `bounds` has no row for. */
void box_frame(Rect inside, Rect bounds, Line line, Style style);

/* Writes into the top edge of that frame. */
void box_label(Rect inside, Style style, const char *label);

/* Opens a popup with room for this much, or as much as fits, and returns that room. It cuts no
 * picture: it takes the place of the widest, or else clears the window, as it always does an
 * upright one. Clicks no longer reach what lies beneath. `title` may be NULL. */
Rect box_popup(Rect window, int width, int height, const char *title);

/* As much of this width as a popup can have. */
int box_width(Rect window, int wanted);

/* A good width for a popup of wrapped text and `other_rows` more. */
int box_text_width(Rect window, const char *text, int other_rows);
