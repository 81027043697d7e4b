/* After a puzzle: how each card of its mix could be seen, and each wrong one ruled out. */
#pragma once

#include "ui/board.h"
#include "ui/layout.h"
#include "ui/screen.h"

/* Where the pictures of the teaching view go. Each has room for a frame. */

typedef struct {
    Rect heading;
    Rect card; /* of no height in a small window */
    Rect canvas;
    Rect card_part, canvas_part;
    Rect note, keys;
} TeachLayout;

TeachLayout teach_layout(Rect window);

typedef struct {
    Layers secret; /* not empty */
    Layers missed; /* those that were toggled while the canvas did not hold them */
    Layers missed_on[PLACES *
                     MOST_FACES]; /* the canvas when that first happened; 0 for the secret itself */
    const char *heading;          /* copied; may be NULL */
} Teaching;

/* Borrows the board's table, spread and titles. */
Screen *teach_screen(const Board *board, const Teaching *teaching);
