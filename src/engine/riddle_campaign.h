/* The campaign: a chapter of twelve riddles for each grade. Riddles count from 1. */
#pragma once

#include "engine/riddle_deal.h"

enum {
    CHAPTER_LENGTH = 12,
    CAMPAIGN_LENGTH = GRADES * CHAPTER_LENGTH,
    CHAPTER_LESSONS = 3, /* the first riddles, which open with the chapter's kind of step */
    CAMPAIGN_LEEWAY = 3, /* how many unsolved riddles a player may leave behind */
};

/* A set of the campaign's riddles: bit N is riddle N. */
typedef uint64_t Solved;

RiddleDeal campaign_deal(int number);

/* 0 for a riddle that is not in the campaign. */
int campaign_number(RiddleDeal deal);

/* From 0, within its chapter. */
int campaign_position(int number);

bool campaign_is_open(Solved solved, int number);

/* The first unsolved riddle after `number`, going round from the last to 1; or 0 for none. */
int campaign_next(Solved solved, int number);
