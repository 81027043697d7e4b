/* Solitaire and Explore. */
#pragma once

#include "games/link.h"

/* Takes a link to the shelf. Later puzzles are dealt from `next_seed` onward. Unless it
 * `teaches`, a twist that is new to the player gets only a line of explanation. */
Screen *solitaire_screen(Link *link, uint64_t next_seed, bool teaches);

extern const Action solitaire_keys[];
