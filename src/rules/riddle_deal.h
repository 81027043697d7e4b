/* Which riddle a seed, a date or a code names. Released riddles must stay: never change a draw. */
#pragma once

#include "engine/code.h"
#include "rules/riddle.h"

enum { RIDDLE_FEWEST = 3, RIDDLE_MOST = 6, RIDDLE_MAX_SCENE = 63 };

/* Seeds and dates keep to the first scenes, so that adding one changes no riddle. */
enum { DEALT_SCENES = 6 };

typedef struct {
    int scene; /* its number, from 1 */
    int grade;
    uint32_t draw;
} RiddleDeal;

/* A riddle of the deal's grade. It has one solution, which needs a step of that grade and cannot
 * be found by always toggling the card that leaves the fewest figures. */
Riddle riddle_draw(RiddleDeal deal);

RiddleDeal riddle_of_seed(uint64_t seed, int grade);

/* Day 1 is Monday 0001-01-01. */
RiddleDeal riddle_of_day(uint32_t day);

bool riddle_deals_match(RiddleDeal a, RiddleDeal b);

/* No riddle's code is also a solitaire puzzle's. */
Code riddle_code_write(RiddleDeal deal);
bool riddle_code_read(const char *text, RiddleDeal *deal);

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
