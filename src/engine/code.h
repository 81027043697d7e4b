/* Puzzle codes: a deal in 14 characters. Released codes must keep opening: never change the form.
 */
#pragma once

#include "engine/deal.h"

enum { CODE_LENGTH = 14, CODE_MAX_THEME = 63, CODE_MAX_CARDS = 48 };

typedef struct {
    char text[CODE_LENGTH + 1];
} Code;

/* Empty for a deal whose theme or cards are numbered past the limits. */
Code code_write(const Deal *deal);

/* Ignores letter case, spaces and hyphens, and reads O as 0, I and L as 1, and U as V. Any one or
 * two wrong characters give false. */
bool code_read(const char *text, Deal *deal);

/* Any number below 2^60 as a code, and back. Solitaire's numbers lie below 0xd << 56, and those of
 * riddles start at 0xf << 56. */
Code code_spell(uint64_t number);
bool code_number(const char *text, uint64_t *number);
