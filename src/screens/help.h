/* The rules and keys of each game, and the way to its lesson. */
#pragma once

#include "store/player.h"
#include "ui/screen.h"

/* `topic` names the game to open at, and may be NULL. */
Screen *help_screen(Player *player, const char *topic);
