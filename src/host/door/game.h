/* The one program that a door can start: the restricted game, in an account's own folders. */
#pragma once

#include "host/door/client.h"

typedef struct {
    const char *program;
    const char *folder; /* the account's; empty for a guest with none, who stores nothing */
    int referee;        /* the socket that the game takes over */
    int idle_seconds;
} Launch;

typedef struct {
    GPid pid;
    int outputs[2]; /* by `Outlet`, or -1; on a terminal the first is the pty, and takes keys */
} Game;

typedef enum {
    GAME_ENDED,
    GUEST_DROPPED,
    GUEST_STALLED,
    GUEST_FLOODED,
    REFEREE_HUNG_UP, /* the hall has closed, or the account was banned or erased */
} Parting;

bool game_start(Game *game, const Launch *launch, const Client *client, GError **error);

/* Carries keys to the game and its output to the guest, until one of them ends. `referee` is
 * watched, and never read. */
Parting game_relay(Client *client, const Game *game, int referee, int stall_seconds);

/* Hangs up on the game if it still runs, and returns its exit status as a shell would. */
int game_end(Game *game);
