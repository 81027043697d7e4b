/* One connection, from its first byte to its last, in a process of its own. */
#pragma once

#include <libssh/server.h>

#include "host/door/address.h"
#include "host/limits.h"

typedef struct {
    ssh_bind bind;
    const char *game; /* the program's path */
    Limits limits;
} DoorPlan;

/* SIGTERM ends a door that has no guest yet. One that has goes when the referee hangs up. */
void door_serve(const DoorPlan *plan, int socket, const Address *from);
