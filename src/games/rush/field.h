/* Everyone in a race, as lanes and in words. */
#pragma once

#include "games/link.h"
#include "games/rush/lanes.h"
#include "games/rush/supply.h"

/* In the order of their seats. With `in_full`, the notes have phrases, clocks and accuracy. */
Lanes field_lanes(const Link *link, bool in_full);

typedef struct {
    char text[NAME_BYTES + 80];
} Sentence;

/* Of a race whose clock has yet to start, or to go on. */
Sentence field_countdown(const Link *link);

/* Who has just said what, or else how many watch; or nothing. */
Sentence field_remark(const Link *link);

/* Of a race that is over: who won, and who has gone on to another, if anyone. */
Sentence field_verdict(const Link *link);
Sentence field_rematch(const Link *link);

/* The whole window, for whoever has no board to play. A watcher sees the supply's puzzle. */
void field_draw(const Link *link, Supply *supply, const Action *keys, Rect window);
