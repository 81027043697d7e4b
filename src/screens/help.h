/* The rules and keys of each game, and the way to its lesson. */
#pragma once

#include "store/player.h"
#include "term/rect.h"
#include "ui/screen.h"

/* A row of tabs, one for each game. A page is an index into the table of games. */

/* A click comes as ACTION_TAB. Returns what is left of `area`. */
Rect tabs_draw(Rect area, int page);
int tabs_turn(int page, int step);

/* Opens at the topic of `about`, which may be NULL. */
Screen *help_screen(Player *player, const Screen *about);
