/* The state of a versus screen, and its drawing. */
#pragma once

#include "engine/versus.h"
#include "games/sitting.h"
#include "ui/board.h"

typedef enum { ON_THE_BOARD, HANDING_OVER, SHOWING_TARGET } Stage;

typedef struct {
    Sitting sitting;
    Board board;
    Stage stage;
    int viewer;     /* the seat whose target is at stake off the board */
    bool both_look; /* at a round's start, the other seat looks next */
    bool advised;
} Versus;

static inline Match *match_of(const Versus *game)
{
    return game->sitting.attempt->state;
}

static inline bool versus_has_computer(const Versus *game)
{
    return match_of(game)->seats.rival != SKILL_HUMAN;
}

void versus_draw(Screen *screen, Rect window);
