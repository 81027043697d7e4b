/* A duel that the referee keeps, for one who plays it, watches it or replays it. */
#pragma once

#include "store/player.h"
#include "ui/screen.h"

Screen *hall_duel_screen(Player *player);
