/* A month of one game's dailies. A click comes as ACTION_CLICK, valued by its day. */
#pragma once

#include "store/history.h"
#include "term/rect.h"
#include "ui/keymap.h"

enum { CALENDAR_WIDTH = 28, CALENDAR_ROWS = 9 };

/* As many months as fit side by side, up to that of `selected`, and a line about that day. */
void calendar_draw(Rect area, const History *history, const char *game, uint32_t selected,
                   uint32_t today);

/* The day that lies that way, but none after `today`. */
uint32_t calendar_step(uint32_t day, Direction direction, uint32_t today);
