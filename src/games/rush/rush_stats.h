/* What is kept of a run: the player's bests, for which no repeated seed counts, and a share line.
 */
#pragma once

#include "games/rush/lanes.h"
#include "rules/rush.h"
#include "store/shelf.h"
#include "store/theme.h"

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

/* For its Scoring. */
void rush_score(const Match *match, int seat, const History *earlier, Record *record);

/* The line that a player pastes into a chat, which ends with the command that plays the same run.
 * `theme` is NULL for a run on all the built-in ones. The caller frees it. */
char *rush_share_line(const Rush *run, const Theme *theme, bool is_repeat);

/* Of a bare seed or a whole line. The caller frees `theme`, which is NULL where none is named. */
bool rush_share_read(const char *text, uint64_t *seed, char **theme);
