/* After a puzzle: how each card of its mix could be seen, and each wrong one ruled out. */
#pragma once

#include "ui/board.h"
#include "ui/screen.h"

typedef struct {
    Mix secret;            /* not empty */
    Mix missed;            /* the cards that were toggled while the canvas did not hold them */
    Mix missed_on[PLACES]; /* the canvas when that first happened; 0 for the secret itself */
    const char *heading;   /* copied; may be NULL */
} Teaching;

/* Borrows the board's table and titles. */
Screen *teach_screen(const Board *board, const Teaching *teaching);
