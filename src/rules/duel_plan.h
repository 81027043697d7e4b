/* How the computer chooses a toggle on an ordinary turn of a duel. */
#pragma once

#include "rules/round.h"

/* All that the mover knows. The other target is not here. */
typedef struct {
    Mix reading;       /* what the mover takes the canvas to be */
    int own;           /* the mover's target */
    int turns;         /* taken so far by both seats */
    const char *moves; /* those turns' toggles, '1' to '8' */
    bool rests;        /* as in RoundRules. No plan names a resting card */
} Knowledge;

/* The toggles that look best one move ahead: towards home, and out of the other seat's reach. */
Mix duel_wary_toggles(const Knowledge *known);

/* The toggles that look best to the end of the round, given `duel_suspicions`. */
Mix duel_planned_toggles(const Knowledge *known);

/* How likely each card is to be the other seat's target, in thousandths. */
void duel_suspicions(const Knowledge *known, int chances[PLACES]);
