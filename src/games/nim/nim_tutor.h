/* The Nim tutor's words. */
#pragma once

#include "rules/nim.h"

/* Whether the position is safe, and why the suggested move is right. The caller frees it. */
char *tutor_advice(const NimPosition *position);

#define TUTOR_CLOSING "The picture game is this same XOR: the canvas is a nim-sum of pixels."
