/* After a win: takes the mix apart one card at a time. */
#pragma once

#include "ui/board.h"
#include "ui/screen.h"

/* Borrows the board's table. */
Screen *solution_screen(const Board *board, Mix secret);
