/* One connection, from its first byte to its last, in a process of its own. */
#pragma once

#include <glib.h>
#include <libssh/server.h>
#include <stdbool.h>

/* Those that an admin may change. imagenim-host(6) states these and the fixed ones. */
typedef struct {
    int guests;
    int connections; /* from one address, at once */
    int accounts;    /* new ones from one address, in an hour */
    int login_seconds;
    int stall_seconds; /* for which a guest may take no output */
    int idle_seconds;
} Limits;

#define DEFAULT_LIMITS ((Limits){1000, 20, 10, 30, 60, 900})

typedef struct {
    ssh_bind bind;
    const char *game; /* the program's path */
    Limits limits;
} DoorPlan;

/* `address` is for the log, and `origin` is what limits count by. SIGTERM ends a door that has no
 * guest yet. One that has goes when the referee hangs up. */
void door_serve(const DoorPlan *plan, int socket, const char *address, const char *origin);

/* Who answers a guest's command. The game and the referee judge all but its first word. */
typedef enum { ERRAND_PLAY, ERRAND_GAME_TEXT, ERRAND_REFEREE_TEXT, ERRAND_HELP } Errand;

Errand door_errand(char **words);
