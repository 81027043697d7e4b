/* The hall's picture: the canvas of a public game, as a watcher would see it. */
#pragma once

#include "store/player.h"
#include "term/rect.h"

/* Paints what the referee last sent. Returns when to call again, or 0. */
gint64 showcase_follow(Player *player);

/* Lets go of the cards. */
void showcase_close(void);

/* A click on either is ACTION_POINT. The caption takes what rows it can use, and returns the rest.
 */
void showcase_draw_picture(Rect rect);
Rect showcase_draw_caption(Rect area);

/* The room that is shown, or 0. */
int64_t showcase_room(void);
