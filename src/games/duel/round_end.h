/* Draws a revealed round at any of its moves, with both targets beside the canvas. */
#pragma once

#include "games/duel/duel_view.h"

void round_end_draw(DuelView *view, const Action *keys, Rect window);

/* "Round 2/4  ·  Ann: 1  ·  Bob: 0". The caller frees it. */
char *round_standing(const DuelView *view, int width);
