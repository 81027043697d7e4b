/* The page that sets a game up from the menu. It remembers each choice. */
#pragma once

#include "games/game.h"
#include "screens/title.h"

/* Borrows `title`. */
Screen *form_screen(Player *player, const Title *title, const GameKind *game);
