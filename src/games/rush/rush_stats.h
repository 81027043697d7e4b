/* A player's best runs. A repeated seed counts for none of them. */
#pragma once

#include "rules/rush.h"
#include "games/rush/lanes.h"
#include "store/shelf.h"

typedef enum { SPAN_DAY, SPAN_WEEK, SPAN_EVER, SPANS } Span;

typedef struct {
    int runs;
    int scores[SPANS];
    Rush pace; /* the best run; without moves where there is none */
} Bests;

void bests_read(Bests *bests, Shelf *shelf);

/* A run that has `score` at this time, beside the best one. Empty where there is none. */
Lanes bests_pace(const Bests *bests, int score, int at);

/* A finished run, over the best of each span. */
Lanes bests_beside(const Bests *bests, int score);

/* What a run just finished has done for the bests that came before it, or NULL for nothing. */
const char *bests_news(const Bests *before, const Record *record);

void rush_summarise(const History *history, GPtrArray *lines);
