/* A versus match, for two players or against the computer. */
#pragma once

#include "engine/versus.h"
#include "store/player.h"
#include "ui/screen.h"

/* Each takes `hand`. */
Screen *versus_begin(Player *player, Hand *hand, const Match *match);
Screen *versus_resume(Player *player, Hand *hand, Attempt *attempt);

extern const Action versus_keys[];
