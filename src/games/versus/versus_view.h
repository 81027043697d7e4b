/* The state of a versus screen, and its drawing. */
#pragma once

#include "store/save.h"
#include "ui/board.h"
#include "ui/screen.h"

typedef enum { ON_THE_BOARD, HANDING_OVER, SHOWING_TARGET } Stage;

typedef struct {
    Screen screen;
    Profile *profile;
    Hand *hand;
    Board board;
    Match match;
    Stage stage;
    int viewer;     /* the seat whose target is at stake off the board */
    bool both_look; /* at a round's start, the other seat looks next */
    bool advised;
} Versus;

static inline bool versus_has_computer(const Versus *game)
{
    return game->match.seats.rival != SKILL_HUMAN;
}

void versus_draw(Screen *screen, Rect window);
