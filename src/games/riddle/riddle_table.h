/* A riddle as a table of figures against cards, which needs no colour. */
#pragma once

#include "games/riddle/position.h"
#include "ui/board.h"

enum { NO_FIGURE = -1 };

/* In place of `board_draw`. The last row adds up the figures that are spoken of. A click on a
 * card's number comes as ACTION_TOGGLE, on its mark as ACTION_CLICK, and on a row as ACTION_TAB. */
void riddle_table_draw(const Position *position, const char *const names[FIGURES], int cursor,
                       const Board *board, const Panel *panel, Rect window);
