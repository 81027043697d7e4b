/* Draws a revealed round at any of its moves, with both targets beside the canvas. */
#pragma once

#include "games/versus/bout.h"

void replay_draw(Bout *bout, const Action *keys, Rect window);

/* "Round 2/4  ·  Ann: 1  ·  Bob: 0". The caller frees it. */
char *replay_standing(const Match *match);
