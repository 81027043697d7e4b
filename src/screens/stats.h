/* The player's results, a page for each game. */
#pragma once

#include "store/player.h"
#include "ui/screen.h"

Screen *stats_screen(Player *player);
