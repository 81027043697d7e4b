/* Carries keys to a game and its output to the guest, and tells the referee that the guest is still
 * there, until one of the three ends. */
#pragma once

#include <signal.h>

#include "host/door/game.h"

/* Has a door that relays make sure of its guest, and end if there is no answer. At any other time
 * a door ignores it. */
#define SIGNAL_ROLL_CALL SIGUSR1

enum { ROLL_CALL_SECONDS = 10 };

typedef enum {
    GAME_ENDED,
    GUEST_DROPPED,
    GUEST_STALLED,
    GUEST_SILENT, /* at a roll call */
    GUEST_FLOODED,
    REFEREE_HUNG_UP,
} Parting;

typedef struct {
    Parting parting;
    bool is_cut_short; /* the game had more to show */
    char *why;         /* the referee hung up, if it said; the caller frees it */
} Ending;

/* `referee` is the game's socket, which is watched and never read. `guard` is the door's own. */
Ending relay(Client *client, const Game *game, int referee, int guard, int stall_seconds);
