/* The title menu. */
#pragma once

#include "store/player.h"
#include "ui/screen.h"

Screen *menu_screen(Player *player);

/* The same, but a first visit is offered the lesson. */
Screen *menu_screen_with_welcome(Player *player);

bool menu_is(const Screen *screen);
