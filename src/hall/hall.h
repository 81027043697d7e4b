/* The hall's screen, where guests find each other. */
#pragma once

#include "store/player.h"
#include "ui/screen.h"

#define HALL_NO_KEY "No SSH key, so nothing is kept: ssh-keygen makes you one."

typedef Screen *MenuMaker(Player *player);

/* `menu` is where leaving leads if no screen lies beneath. */
Screen *hall_screen(Player *player, MenuMaker *menu);
bool hall_is(const Screen *screen);

/* One line for the menu: who the guest is, or what they are waiting for. */
void hall_draw_line(Rect line);
