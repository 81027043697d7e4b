/* Draws a duel: the board while a target is secret, and the replay once neither is. */
#pragma once

#include "games/duel/duel_view.h"

/* Of `keys`, only those that would do something now are hinted. */
void duel_draw(DuelView *view, const Action *keys, Rect window);

/* Shows a target to one of two players who share a screen, once the other has looked away. */
typedef struct {
    int seat;
    bool is_lifted;
    int target;         /* once it is */
    bool other_is_next; /* as at a round's start, when both look */
} Curtain;

void curtain_draw(const Curtain *curtain, const DuelView *view, const Action *keys, Rect window);
