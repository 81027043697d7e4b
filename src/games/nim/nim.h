/* Classic Nim, for two players or against the computer. */
#pragma once

#include "rules/nim.h"
#include "store/player.h"
#include "ui/screen.h"

Screen *nim_begin(Player *player, const Nim *nim);
Screen *nim_resume(Player *player, Attempt *attempt);

extern const Action nim_keys[];
