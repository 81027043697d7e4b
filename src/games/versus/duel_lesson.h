/* One scripted round that teaches Duel: the target, the suspect, reach and the call. */
#pragma once

#include "store/player.h"
#include "ui/screen.h"

Outcome duel_lesson_open(Player *player);
