/* What the history adds up to: outcomes in rows that a game chooses, and daily streaks. */
#pragma once

#include "store/history.h"

enum { MOST_COLUMNS = 4 };

typedef struct {
    const char *title;
    const char *const *columns;                  /* outcomes, best first, then NULL */
    const char *(*row_of)(const Record *record); /* NULL for a record that is not counted */
    const char *const *order;                    /* of the rows; NULL for the alphabet's */
    const char *in_totals;                       /* how release 1.0 began these rows' groups */
} Section;

typedef struct {
    const char *label; /* interned */
    int counts[MOST_COLUMNS];
} Tally;

/* The rows that have any count, as Tally, from the records of `game`. */
GArray *stats_tally(const History *history, const char *game, const Section *section);

/* The first result of the day's daily, or NULL. */
const Record *streak_result(const History *history, const char *game, uint32_t day);

/* Whether the day's daily counts for the streak. Release 1.0 kept no result of most such days. */
bool streak_has_day(const History *history, const char *game, uint32_t day);

typedef struct {
    int current; /* 0 once a day has been missed */
    int best;
} Streak;

Streak streak_of(const History *history, const char *game);
