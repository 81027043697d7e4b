/* Riddles, as a row in the table of games. */
#pragma once

#include "games/game.h"

extern const GameKind riddle_game;
