/* The screen of a race, for a racer, a watcher or a replay. */
#pragma once

#include "store/player.h"
#include "ui/screen.h"

/* Of the room that the link last heard of. */
Screen *race_screen(Player *player);

/* A RushTimekeeper: asks for a run on the hall's clock, unless the guest has no key to be ranked
 * by, or a place in a room to lose. */
bool race_take_over_run(void);
