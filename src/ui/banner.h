/* A word in large letters made of half blocks. */
#pragma once

#include "term/text.h"

enum { BANNER_ROWS = 3 };

/* False where the terminal's blocks would leave gaps or garbage. */
bool banner_can_show(void);

/* Centres the word across the top of `area`. It has the letters of the title and the ratings. */
void banner_draw(Rect area, Style style, const char *word);
