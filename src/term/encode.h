/* The ways to draw a picture, one for each kind of terminal. */
#pragma once

#include <stdbool.h>

#include "engine/card.h"
#include "term/display.h"
#include "term/rect.h"

/* A pixel mode in `display` draws half blocks here. Leaves the colours set. */
void blocks_draw(Image source, Rect rect, Display display);

/* `cell` and `limit` are in pixels. */
bool sixel_fits(Rect rect, Size cell, Size limit);

/* A picture that does not fit is sent in pieces that do. */
void sixel_draw(Image source, Rect rect, Size cell, Size limit);

/* `stamp` stands for the content of `source`. */
void kitty_draw(Image source, uint64_t stamp, Rect rect, Size cell);
void kitty_erase(Rect rect);

/* Frees all that the terminal holds for us. */
void kitty_forget(void);

void iterm_draw(Image source, Rect rect, Size cell);

/* `source` at another size. Good until the next call. */
Image scratch_resample(Image source, int width, int height);
Image scratch_resample_inked(Image source, int width, int height);
