/* Duel's and versus's rows in the table of games. */
#pragma once

#include "games/game.h"

extern const GameKind duel_game, versus_game;
