/* Gives a test's terminal real pixels, as unforgiving as the protocols allow: text spoils a sixel
 * or iTerm2 picture but never removes it, and a kitty picture stays until it is deleted. */
#pragma once

#include "support/terminal.h"

/* For one terminal in a test, before its first wait. It answers with this size of cell. */
void pixels_attach(Terminal *terminal, Size cell);

/* Whether an unspoilt picture fills exactly `rect`, within `tolerance` levels of `card`. The error
 * is remembered, so `card` must not change between calls. */
bool pixels_show(const Terminal *terminal, Rect rect, const Card *card, double tolerance);

/* How many pictures are on the screen, wholly or partly, inside `rect`. */
int pixels_count_in(Rect rect);

/* How many pictures have been sent, and how many kitty still holds in memory. */
int pixels_count_sent(void);
int pixels_count_held(void);

/* A change of font. */
void pixels_set_cell(Size cell);
