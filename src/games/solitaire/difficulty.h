/* Easy, Ladder, Hard, and 1 to 8 cards. The ladder stands at the player's rung. */
#pragma once

#include "engine/deal.h"
#include "setup/field.h"
#include "store/stats.h"

/* What the history says of solitaire. */

extern const Section solitaire_sections[];

/* How many cards the ladder stands at. */
int solitaire_rung(const History *history);
void solitaire_summarise(const History *history, GPtrArray *lines);

extern const Field difficulty_field;

Level difficulty_chosen(Player *player);

/* The level of the puzzle that follows one of `level`. */
Level difficulty_after(Player *player, Level level);
const char *difficulty_name(Level level);

/* A popup, which makes what is picked `difficulty_chosen`. */
Screen *difficulty_screen(Player *player, Level current, OnChoice *on_choice, void *asker);
