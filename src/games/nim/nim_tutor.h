/* The Nim tutor's words. */
#pragma once

#include "rules/nim.h"

/* Whether the position is safe, and why the suggested move is right. `may_swap` is for a player who
 * is about to open against the computer. The caller frees it. */
char *tutor_advice(const NimPosition *position, bool may_swap);

#define TUTOR_CLOSING "The picture game is this same XOR: the canvas is a nim-sum of pixels."
