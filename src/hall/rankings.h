/* The hall's boards. */
#pragma once

#include "ui/screen.h"
#include "wire/reply.h"

enum { RANKING_WIDTH = 24, RANKING_ROWS = LISTED_PLACES + 1 };

Screen *rankings_screen(void);

/* One board as the referee last sent it, in a frame just outside `inside`. */
void rankings_draw_one(Rect inside, Ranking ranking);
