/* The state of a solitaire screen, and its drawing. */
#pragma once

#include "engine/code.h"
#include "rules/puzzle.h"
#include "games/sitting.h"
#include "ui/win.h"

typedef struct {
    Sitting sitting;
    Board board;
    Win win; /* once it is solved */
    uint64_t next_seed;
    bool advised;
    char news[64]; /* what the win did for the ladder or the streak */
} Solitaire;

static inline Puzzle *puzzle_of(const Solitaire *game)
{
    return game->sitting.attempt->state;
}

void solitaire_draw(Screen *screen, Rect window);
ShareLine solitaire_share_line(const Solitaire *game);
