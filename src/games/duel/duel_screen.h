/* Duel and versus on screen, wherever they are played. */
#pragma once

#include "games/link.h"

/* Takes `link`. */
Screen *duel_screen(Link *link, GError **error);

/* For the help, as two players at home have them. */
extern const Action duel_keys[], versus_keys[];

/* A round that teaches Duel. */
Outcome duel_lesson_open(Player *player);
