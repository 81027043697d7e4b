/* A row of tabs, one for each game. A page is an index into the table of games. */
#pragma once

#include "term/rect.h"

/* A click comes as ACTION_TAB. */
void tabs_draw(Rect line, int page);
int tabs_turn(int page, int step);

/* The first page where no game has this name. */
int tabs_find(const char *name);
