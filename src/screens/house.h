/* What the keys that work on every screen do, and when a player's files are written. */
#pragma once

#include "store/player.h"
#include "ui/stack.h"

House house_of(Player *player);
