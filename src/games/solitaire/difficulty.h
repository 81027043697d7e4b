/* Easy, Ladder, Hard, and 1 to 8 cards. The ladder stands at the player's rung. */
#pragma once

#include "engine/deal.h"
#include "setup/field.h"

extern const Field difficulty_field;

Level difficulty_chosen(Player *player);

/* The level of the puzzle that follows one of `level`. */
Level difficulty_after(Player *player, Level level);
const char *difficulty_name(Level level);

typedef Outcome OnLevel(void *asker, Level level);

/* A popup, which remembers what is picked. */
Screen *difficulty_screen(Player *player, Level current, OnLevel *on_level, void *asker);
