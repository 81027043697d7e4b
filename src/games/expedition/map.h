/* What stands between a journey's boards and after them: its route, its forks and its end. */
#pragma once

#include "games/expedition/postcard.h"
#include "ui/board.h"

/* A way as the map pictures it: a card of its theme, bent by its twist. */
typedef struct {
    Card card;
    uint64_t stamp;
    char place[96];
} Signpost;

/* `theme` is NULL where it cannot be opened. Never shows the card that is `set_aside`. */
void signpost_paint(Signpost *signpost, const Way *way, const Theme *theme, int set_aside);

/* Each draws the whole window, under the panel's row. A click on a way comes as ACTION_CLICK. */
void map_draw_fork(const Journey *journey, const Signpost signposts[WAYS], int selected,
                   const Panel *panel, Rect window);
void map_draw_won(const Journey *journey, const Postcard *postcard, const char *news,
                  const Panel *panel, Rect window);

/* The board must show the canvas that was left, and its cards' right faces. */
void map_draw_lost(const Journey *journey, const Board *board, const Panel *panel, Rect window);
