/* Draws a bout: the board while a target is secret, and the replay once neither is. */
#pragma once

#include "games/versus/bout.h"

/* Of `keys`, only those that would do something now are hinted. */
void bout_draw(Bout *bout, const Action *keys, Rect window);
