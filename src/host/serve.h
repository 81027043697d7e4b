/* Opens the hall, and keeps it open. */
#pragma once

#include "host/options.h"

/* Returns after SIGINT or SIGTERM, once every guest has gone. `self` is this program's argv[0];
 * the game is the `imagenim` beside it. */
bool serve(const HostOptions *options, const char *self, GError **error);
