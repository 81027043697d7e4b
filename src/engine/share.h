/* The line that a player pastes into a chat. It names no card. */
#pragma once

#include "engine/puzzle.h"

enum { SHARE_MAX_SQUARES = 20, UNTIMED = -1 };

typedef enum { SQUARE_NEARER, SQUARE_FURTHER, SQUARE_HINT } Square;

/* One square for each move of the score, up to the limit. Returns how many. */
int share_squares(const Puzzle *puzzle, Square squares[SHARE_MAX_SQUARES]);

typedef struct {
    char text[224];
} ShareLine;

/* `name` is the puzzle's date or code, or empty where it has neither. */
ShareLine share_line(const Puzzle *puzzle, const char *name, bool is_replay, int seconds);
