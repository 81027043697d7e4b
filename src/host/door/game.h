/* The one program that a door can start: the restricted game, in an account's own folders. */
#pragma once

#include "host/door/client.h"

typedef struct {
    const char *program;
    const char *folder; /* the account's; empty for a guest with none, who stores nothing */
    bool is_full;       /* that folder, so nothing more may be written */
    int referee;        /* the socket that the game takes over */
    int idle_seconds;
} Launch;

typedef struct {
    GPid pid;
    int outputs[OUTLETS]; /* or -1; on a terminal the first is the pty, and takes keys */
    int frames;           /* a socket, or -1 without a terminal */
} Game;

bool game_start(Game *game, const Launch *launch, const Client *client, GError **error);

/* Hangs up on the game if it still runs, and returns its exit status as a shell would. */
int game_end(Game *game);
