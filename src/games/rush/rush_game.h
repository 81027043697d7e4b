/* Rush's row in the table of games. */
#pragma once

#include "games/game.h"

extern const GameKind rush_game;
