/* Opens the hall, and keeps it open. */
#pragma once

#include "host/door/door.h"

/* The command line, checked. */
typedef struct {
    char *folder;  /* absolute */
    char *address; /* to listen on, or NULL for loopback */
    int port;      /* 0 for any that is free */
    Limits limits;
    gboolean wants_version, json, poster;
    char **command; /* an admin's, or NULL to open the hall */
} HostOptions;

/* SIGHUP reads hall.ini again. Returns after SIGINT or SIGTERM, once every guest has gone. `self`
 * is this program's argv[0]; the game is the `imagenim` beside it. */
bool serve(const HostOptions *options, const char *self, GError **error);
