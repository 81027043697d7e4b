/* The key hints on screen. Each is also a button. Where room runs out, the last two stay.
 * In an upright window they are only buttons, and what is left out is on the sheet. */
#pragma once

#include "term/rect.h"
#include "ui/keymap.h"

/* What a click does. Whatever draws a thing marks it here, so the two cannot drift apart. */

/* Starts a frame, in the given window. */
void hints_begin(Rect given);

void hotspots_clear(void);
void hotspot_add(Rect rect, Action action, int value);

/* `rect` shows this `part` of a card. A click's value is its pixel, as y * CARD_WIDTH + x. */
void hotspot_add_picture(Rect rect, Action action, Rect part);

/* The last one added there, or ACTION_NONE. */
Command hotspot_at(int x, int y);

/* Whether a click somewhere would do this. */
bool hotspots_offer(Action action);

/* Centred on one line. On the window's bottom row, use `hints_footer`. */
void hints_row(Rect line, const Action *actions);

/* The same on a line that notices also use; it gives way to them. */
void hints_footer(Rect line, const Action *actions);

/* Down the bottom of `area`. */
void hints_column(Rect area, const Action *actions);

/* In an upright window, turns "Press z" into "Tap compare", for a key of `actions`. The caller
 * frees it. */
char *hints_reword(const char *text, const Action *actions);

/* Draws one button at the start of `line`, and returns the rest of the line. */
Rect hints_button(Rect line, const char *label, Command command);

/* Adds arrows to this frame's row of buttons, which scroll to these rows. -1 leaves one out. */
void hints_offer_scrolling(int up, int down);

/* The button that opens the sheet, at the end of the bottom row. */
void hints_draw_opener(void);

/* The sheet: a button for each of `actions`, with its key, in two columns. */
void hints_draw_sheet(Rect area, const Action *actions);
int hints_sheet_rows(const Action *actions);
