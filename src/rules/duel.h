/* Duel: two players race to turn one canvas into their own secret card. Versus is the same game,
 * with no limit on a call and no resting card.
 *
 * Its settings are a series' and a level's, "calls=off" in versus, and "rest=off" for a duel that
 * began before cards rested. */
#pragma once

#include "rules/round.h"
#include "rules/series.h"

extern const Rules duel_rules, versus_rules;

/* The state, and the view too: that has no round to come, and no other seat's target until its
 * round is over. */
typedef struct {
    Series series;
    Round rounds[MOST_ROUNDS];
    int take_backs; /* of calls, in this turn */
} Duel;

static inline const Round *duel_round(const Duel *duel)
{
    return &duel->rounds[duel->series.current];
}
