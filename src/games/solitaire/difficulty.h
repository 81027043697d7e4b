/* Easy, Ladder, Hard, or a count of cards, and a twist. The ladder stands at the player's rung. */
#pragma once

#include "rules/secret.h"
#include "setup/field.h"
#include "store/stats.h"

/* What the history says of solitaire. */

extern const Section solitaire_sections[];

/* How many cards the ladder stands at. */
int solitaire_rung(const History *history);
void solitaire_summarise(const History *history, GPtrArray *lines);

extern const Field difficulty_field, twist_field;

/* For a choice of `difficulty_field`. */
Level difficulty_level(Player *player, int choice);

/* The level of the puzzle that follows one of `level`. */
Level difficulty_after(Player *player, Level level);

/* The level must be one that the twist has. */
SettingText difficulty_settings(Level level, Twist twist);

const char *difficulty_name(Level level);

/* A popup of the choices of `difficulty_field` that the twist has. */
Screen *difficulty_screen(Player *player, Level current, Twist twist, OnChoice *on_choice,
                          void *asker);
