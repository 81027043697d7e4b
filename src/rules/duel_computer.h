/* The computer's play in versus and in Duel. */
#pragma once

#include "rules/round.h"

/* The next move for the seat on turn. The same round and seed give the same move, whatever the
 * other seat's target is. */
char computer_move(const Round *round, Skill skill, uint64_t seed);

/* The same play by one who never misreads the canvas, to measure the rules by. */
char computer_faultless_move(const Round *round, Skill skill, uint64_t seed);
