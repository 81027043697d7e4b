/* Dailies in the history, and the streaks that they make. */
#pragma once

#include "store/history.h"

/* The first result of the day's daily, or NULL. */
const Record *streak_result(const History *history, const char *game, uint32_t day);

/* Whether the day's daily counts for the streak. Release 1.0 kept no result of most such days. */
bool streak_has_day(const History *history, const char *game, uint32_t day);

typedef struct {
    int current; /* 0 once a day has been missed */
    int best;
} Streak;

Streak streak_of(const History *history, const char *game);
