/* The state of a solitaire screen, and its drawing. */
#pragma once

#include "engine/code.h"
#include "engine/share.h"
#include "store/save.h"
#include "ui/board.h"
#include "ui/screen.h"

typedef struct {
    Screen screen;
    Profile *profile;
    Slot slot;
    Hand *hand;
    Board board;
    uint64_t next_seed;
    bool advised;
    char news[64]; /* what the win did for the ladder or the streak */
    Puzzle puzzle;
} Solitaire;

void solitaire_draw(Screen *screen, Rect window);
ShareLine solitaire_share_line(const Solitaire *game);
