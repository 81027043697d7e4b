/* The Album: the postcards that a player has uncovered, and the gaps that remain. */
#pragma once

#include "games/expedition/postcard.h"
#include "ui/screen.h"

Outcome album_open(Player *player);

/* As large as the window allows, over a line of `words` and the keys. A click does `on_click`. */
void postcard_draw(const Postcard *postcard, const char *words, const Action *keys, Action on_click,
                   Rect window);
