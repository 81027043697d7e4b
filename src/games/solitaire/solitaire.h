/* Solitaire and Explore. */
#pragma once

#include "games/link.h"

/* Takes a link to the shelf. Later puzzles are dealt from `next_seed` onward. */
Screen *solitaire_screen(Link *link, uint64_t next_seed);

extern const Action solitaire_keys[];
