/* Draws pictures with the kitty graphics protocol. The terminal keeps each, so it is sent once. */
#pragma once

#include "engine/image.h"
#include "term/rect.h"

/* `stamp` stands for the content of `source`. */
void kitty_draw(Image source, uint64_t stamp, Rect rect, Size cell);
void kitty_erase(Rect rect);

/* Frees all that the terminal holds for us. */
void kitty_forget(void);
