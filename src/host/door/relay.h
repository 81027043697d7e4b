/* Carries keys to a game and its output to the guest, until one of them ends. */
#pragma once

#include "host/door/child.h"

typedef enum {
    GAME_ENDED,
    GUEST_DROPPED,
    GUEST_STALLED,
    GUEST_FLOODED,
    REFEREE_HUNG_UP, /* the hall has closed, or the account was banned or erased */
} Parting;

/* `referee` is watched, and never read. */
Parting relay(Guest *guest, const Child *child, int referee, int stall_seconds);
