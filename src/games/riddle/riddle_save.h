/* A riddle on the shelf. */
#pragma once

#include "rules/riddle_deal.h"
#include "rules/riddle_play.h"
#include "store/attempt.h"

typedef struct {
    RiddleDeal deal;
    RiddlePlay play;
} DealtRiddle;

/* A record's level is one of these, and its score is its number in the campaign, or 0. */
extern const char *const grade_words[GRADES + 1];

extern const SaveForm riddle_form;

/* The caller frees it. */
DealtRiddle *dealt_riddle_new(RiddleDeal deal);
