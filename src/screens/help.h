/* The rules and keys of each game, and the way to its lesson. */
#pragma once

#include "store/player.h"
#include "ui/screen.h"

/* Opens at the topic of `about`, which may be NULL. */
Screen *help_screen(Player *player, const Screen *about);
