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

#define DEFAULT_LIMITS ((Limits){1000, 150, 150, 30, 60, 900})

typedef struct {
    ssh_bind bind;
    const char *game; /* the program's path */
    Limits limits;
    GStrv members; /* the fingerprints of those who may come in, or NULL for anyone */
} DoorPlan;

typedef struct {
    int socket;
    const char *address;   /* for the log */
    const char *origin;    /* what limits count by */
    const char *objection; /* to all but a guest who has a seat to return to; or NULL */
} Arrival;

/* SIGTERM ends a door that has no guest. One that has goes when the referee hangs up. */
void door_serve(const DoorPlan *plan, const Arrival *arrival);

/* Who answers a guest's command. The game and the referee judge all but its first word. */
typedef enum { ERRAND_PLAY, ERRAND_GAME_TEXT, ERRAND_REFEREE_TEXT, ERRAND_HELP } Errand;

Errand door_errand(char **words);
