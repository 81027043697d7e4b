/* Classic Nim on screen, wherever it is played. */
#pragma once

#include "games/link.h"

/* Takes `link`, and never fails. */
Screen *nim_screen(Link *link, GError **error);

/* For the help. */
extern const Action nim_keys[];
