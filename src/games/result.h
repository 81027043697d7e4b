/* A canvas that one player has cleared: its verdict on screen, and its share line. */
#pragma once

#include "rules/puzzle.h"
#include "store/history.h"
#include "ui/win.h"

#define RESULT_NO_STREAK "Only a first try, begun on its day, adds to a streak."
#define RESULT_TOO_LONG "That is all the moves that a game can hold. Replay it, or start another."

typedef struct {
    const Puzzle *puzzle;
    const Record *record;
    const char *news; /* may be empty */
} Result;

/* As `win_draw`. */
gint64 result_draw(const Result *result, Win *win, const Board *board, Panel *panel, Rect window);

ShareLine result_share_line(const Puzzle *puzzle, const Record *record, const char *name);

/* Offers a share line to the terminal's clipboard, and says so. */
void result_copy(const char *line);
