/* The hall's screen, where guests find each other. */
#pragma once

#include "store/player.h"
#include "ui/screen.h"

#define HALL_NO_KEY "No SSH key, so nothing is kept: ssh-keygen makes you one."

typedef Screen *MenuMaker(Player *player);

/* `menu` is where leaving leads if no screen lies beneath. */
Screen *hall_screen(Player *player, MenuMaker *menu);
bool hall_is(const Screen *screen);

/* For the menu too. Outside a hall they draw nothing. The name goes at the line's right end. */
void hall_draw_name(Rect line);

/* What the guest is waiting for, or how to be remembered. False if there is nothing to say. */
bool hall_draw_reminder(Rect line);
