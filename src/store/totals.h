/* The totals that release 1.0 kept in stats.ini. They stay there as they were, and what is played
 * since is counted on top. */
#pragma once

#include "store/keyfile.h"

#define STATS_GROUP "Stats"

/* The game that its counts, streak and rung are of. */
#define TOTALS_GAME "solitaire"

typedef struct {
    int first_tries, replays;
    int streak, best_streak;
    uint32_t last_daily; /* the day that `streak` ends on */
    int rung;
} Totals;

/* A value that makes no sense marks `reader`, and reads as its least. */
Totals totals_read(Reader *reader);

/* Version 1 has no last line to miss, so a cut shows only in counts that do not add up. */
bool totals_are_cut(GKeyFile *file);

/* The label of a group of counts whose name begins with `prefix`, else NULL. The caller frees it.
 */
char *totals_label(const char *group, const char *prefix);
int totals_count(Reader *reader, const char *key);
