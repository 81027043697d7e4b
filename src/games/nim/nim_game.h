/* Nim's row in the table of games. */
#pragma once

#include "games/game.h"

extern const GameKind nim_game;
