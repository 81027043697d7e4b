/* The list of games to continue. */
#pragma once

#include "store/player.h"
#include "ui/screen.h"

/* Each is NULL where no game is waiting. The caller frees the words. */
Screen *unfinished_screen(Player *player);
char *unfinished_describe(Player *player);
