/* The hall's screen, where guests find each other. */
#pragma once

#include "store/player.h"
#include "ui/screen.h"

typedef Screen *MenuMaker(Player *player);

/* `menu` is where leaving leads if no screen lies beneath. */
Screen *hall_screen(Player *player, MenuMaker *menu);
bool hall_is(const Screen *screen);

/* Before each frame, with the screen that is in view. If that is the hall's, asks the referee for
 * what it shows, and paints its picture. */
void hall_attend(Screen *in_view);
