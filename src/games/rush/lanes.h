/* Scores side by side, as bars that grow: a run and its pace, or everyone in a race. */
#pragma once

#include "rules/rules.h"
#include "term/text.h"

typedef struct {
    const char *name;
    int score;
    int rank; /* from 1; 0 to show none */
    bool is_own;
    bool is_recording;
    bool is_still; /* no longer scoring */
    char note[40]; /* beside the bar, where there is room */
} Runner;

typedef struct {
    int count;
    Runner runners[MOST_SEATS];
} Lanes;

/* Sorts them, the highest first. Equal scores share a rank. */
void lanes_rank(Lanes *lanes);

/* A row for each, `pitch` rows apart, in as many columns as the height of `area` calls for. Where
 * they do not all fit, it shows the leaders and the player's own neighbours. */
void lanes_draw(const Lanes *all, Rect area, int pitch);
