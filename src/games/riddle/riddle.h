/* The screen on which a riddle is played. Each way in fails only with an error. */
#pragma once

#include "rules/riddle_deal.h"
#include "setup/field.h"

/* Its choices count from grade 1. */
extern const Field grade_field;

/* For the help. */
extern const Action riddle_keys[];

/* `daily` is a day or 0. A riddle of the campaign that was begun goes on where it was left. */
Screen *riddle_begin(Player *player, RiddleDeal deal, uint32_t daily, uint64_t next_seed,
                     GError **error);
Screen *riddle_resume(Player *player, Attempt *attempt, GError **error);
Screen *riddle_open_number(Player *player, int number, GError **error);

/* The player's unfinished game of this riddle, or NULL. The caller unrefs it. */
Attempt *riddle_find_begun(Player *player, RiddleDeal deal);
