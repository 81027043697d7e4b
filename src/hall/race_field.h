/* Everyone in a race, as lanes and in words. `at` is the race's clock. */
#pragma once

#include "games/rush/lanes.h"
#include "ui/keymap.h"
#include "wire/reply.h"

/* In the order of their seats. With `in_full`, the notes have phrases, clocks and accuracy. */
Lanes field_lanes(const RaceView *race, int at, bool in_full);

typedef struct {
    char text[NAME_BYTES + 80];
} Sentence;

Sentence field_countdown(int at);

/* Who has just said what, or else how many watch; or nothing. */
Sentence field_remark(const RaceView *race);

/* Of a race that is over. */
Sentence field_verdict(const RaceView *race);

/* The whole window, for whoever has no board to look at. */
void field_draw(const RaceView *race, int at, const Action *keys, Rect window);
