/* A match of Duel or versus at one keyboard, for two players or against the computer. */
#pragma once

#include "games/versus/bout.h"
#include "store/player.h"
#include "ui/screen.h"

/* Each takes `hand`. */
Screen *versus_begin(Player *player, Hand *hand, const Match *match);
Screen *versus_resume(Player *player, Hand *hand, Attempt *attempt);

/* As two players have them. */
extern const Action duel_keys[], versus_keys[];
