/* The referee's race: a countdown, then one Rush for everyone on one clock. */
#pragma once

#include "host/referee/room.h"

enum {
    GATHER_MS = 10 * SECOND,   /* after each arrival, for the next */
    COUNTDOWN_MS = 3 * SECOND, /* when nobody else can come */
};

extern const Umpire race_umpire;

/* Turns a loaded race into a new one against its runs, with the last seat still free. */
void race_cast_recordings(Room *room, const StoredMatch *stored);
