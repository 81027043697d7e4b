/* Solitaire and Explore. */
#pragma once

#include "store/save.h"
#include "ui/screen.h"

/* Takes `hand`. Later puzzles are dealt from `next_seed` onward. */
Screen *solitaire_screen(Profile *profile, Hand *hand, const Puzzle *puzzle, uint64_t next_seed);

/* The same, for a puzzle that came from `slot`. */
Screen *solitaire_resume(Profile *profile, Hand *hand, const Puzzle *puzzle, Slot slot);

extern const Action solitaire_keys[];
