/* Solitaire and Explore. */
#pragma once

#include "rules/puzzle.h"
#include "store/player.h"
#include "ui/screen.h"

/* Each takes `hand`. `daily` is a day or 0. Later puzzles are dealt from `next_seed` onward. */
Screen *solitaire_begin(Player *player, Hand *hand, const Puzzle *puzzle, uint32_t daily,
                        uint64_t next_seed);
Screen *solitaire_resume(Player *player, Hand *hand, Attempt *attempt);

extern const Action solitaire_keys[];
