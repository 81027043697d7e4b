/* Rush on screen, wherever it is played. */
#pragma once

#include "games/link.h"

/* Each takes `link`, and fails only with an error. */
Screen *rush_screen(Link *link, GError **error);
Screen *rush_screen_loading(Link *link, Progress *progress, GError **error);

/* For the help. */
extern const Action rush_keys[];
