/* Reads terminal output, to check that the game and its peers really drew what was timed. */
#pragma once

#include <glib.h>

#include "term/frame.h"

enum { CELL_WIDTH = 8, CELL_HEIGHT = 16 };

/* The pictures of the first frame in `output`, without its text. Empty if it has none. */
GString *drawn_by_game(const GString *output);

/* Fails unless `output` holds just `count` pictures of `cells`, as text, sixel or kitty. */
void drawn_expect(const char *who, const GString *output, int count, Size cells);

/* The same for the canvas and eight cards. */
void drawn_expect_board(const GString *output, Size window);
