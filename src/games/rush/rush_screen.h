/* Rush, alone. */
#pragma once

#include "games/request.h"
#include "store/player.h"
#include "ui/screen.h"

/* Reads the request's seed and its theme, if they are given. Fails only with an error. */
Screen *rush_screen(Player *player, const Request *request, GError **error);

/* Asked as a run on a new seed and the built-in themes is about to start. True if it has taken
 * the run over, as a hall does to time it for its boards. */
typedef bool RushTimekeeper(void);
void rush_set_timekeeper(RushTimekeeper *given);

extern const Action rush_keys[];
