/* Counts the history's outcomes, in rows that a game chooses. */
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
