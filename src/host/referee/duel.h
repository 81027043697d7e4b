/* The referee's duel: its clock, its rounds and its ratings. */
#pragma once

#include "host/referee/room.h"

enum {
    FIRST_TURN_MS = 60 * SECOND, /* each player's first of a round, to read the canvas in */
    TURN_MS = 30 * SECOND,
    BETWEEN_ROUNDS_MS = 10 * SECOND,
};

extern const Umpire duel_umpire;
