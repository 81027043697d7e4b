/* A game's sections of counts, as bars. */
#pragma once

#include "games/game.h"

/* Draws from row `first` on, and returns how many rows there are in all. */
int tallies_draw(Rect area, const History *history, const GameKind *game, int first);
