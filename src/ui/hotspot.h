/* What a click does. Whatever draws a thing marks it here, so the two cannot drift apart. */
#pragma once

#include "term/rect.h"
#include "ui/keymap.h"

void hotspots_clear(void);
void hotspot_add(Rect rect, Action action, int value);

/* `rect` shows this `part` of a card. A click's value is its pixel, as y * CARD_WIDTH + x. */
void hotspot_add_picture(Rect rect, Action action, Rect part);

/* The last one added there, or ACTION_NONE. */
Command hotspot_at(int x, int y);

/* Whether a click somewhere would do this. */
bool hotspots_offer(Action action);
