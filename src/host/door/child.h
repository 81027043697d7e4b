/* The one program that a door can start: the restricted game, in an account's own folders. */
#pragma once

#include "host/door/guest.h"

typedef struct {
    const char *program;
    gint64 account; /* 0 for a guest with no key, who stores nothing */
    int referee;    /* the socket that the game takes over */
    int idle_seconds;
} Ticket;

typedef struct {
    GPid pid;
    int outputs[2]; /* by `Outlet`, or -1; on a terminal the first is the pty, and takes keys */
} Child;

bool child_start(Child *child, const Ticket *ticket, const Guest *guest, GError **error);

/* Hangs up on the game if it still runs, and returns its exit status as a shell would. */
int child_end(Child *child);
