/* Tells the player of pictures that could not be had. */
#pragma once

#include "ui/screen.h"

/* Pushes a popup with the cause, unless the player stopped the work. */
Outcome tell_failure(const GError *error);

/* Switches to `game`, or tells why there is none. */
Outcome start_or_tell(Screen *game, const GError *error);

/* Leaves the whole list of skipped files to be printed. */
void tell_skipped_at_exit(const GPtrArray *skipped);
