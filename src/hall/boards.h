/* The hall's boards. */
#pragma once

#include "ui/screen.h"
#include "wire/reply.h"

enum { BOARD_WIDTH = 24, BOARD_ROWS = LISTED_PLACES + 1 };

Screen *boards_screen(void);

/* One board as the referee last sent it, in a frame just outside `inside`. */
void boards_draw_one(Rect inside, Ranking ranking);
