/* Shows a target to one of two players who share a screen, once the other has looked away. */
#pragma once

#include "games/versus/bout.h"

typedef struct {
    int seat;
    bool is_lifted;
    bool other_is_next; /* as at a round's start, when both look */
} Curtain;

/* `target` is read only once the curtain is lifted. */
void curtain_draw(const Curtain *curtain, const Bout *bout, int target, const Action *keys,
                  Rect window);
