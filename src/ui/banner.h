/* A word in large letters made of half blocks. */
#pragma once

#include "term/text.h"

enum { BANNER_ROWS = 3 };

/* False where the terminal's blocks would leave gaps or garbage. */
bool banner_can_show(void);

/* Whether it can show, and has every letter of the word, and needs no more than `width`. */
bool banner_fits(const char *word, int width);

/* Centres the word across the top of `area`. */
void banner_draw(Rect area, Style style, const char *word);
