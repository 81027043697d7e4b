/* A player at an attempt: the first member of each game's screen, and its one way to the shelf. */
#pragma once

#include "store/player.h"
#include "ui/screen.h"

typedef struct {
    Screen screen;
    Player *player;
    Attempt *attempt;
    Hand *hand; /* its own; NULL for a game without */
} Sitting;

/* Leaves any earlier attempt on the shelf. Copies `state`; `daily` is a day or 0. */
void sitting_begin(Sitting *sitting, const SaveForm *form, const void *state, uint32_t daily);
void sitting_resume(Sitting *sitting, Attempt *attempt);

/* Call this before each move. True if another window has moved meanwhile: the attempt now stands
 * as it does there, and this move must not be made. */
bool sitting_catch_up(Sitting *sitting);

/* Call this after each move. If it was the last, the attempt now has its record. */
void sitting_report(Sitting *sitting);

void sitting_clear(Screen *screen);
