/* What a seed or a date deals. Released seeds must keep their puzzles: never change a draw. */
#pragma once

#include "engine/mix.h"

enum { EASY_CARDS = 2, HARD_FEWEST = 3, LADDER_BOTTOM = 2, LADDER_TOP = 6 };

typedef enum { LEVEL_EASY, LEVEL_HARD, LEVEL_FIXED, LEVEL_LADDER } LevelKind;

typedef struct {
    LevelKind kind;
    int cards; /* for LEVEL_FIXED and LEVEL_LADDER */
} Level;

/* Puts 0 to `count` - 1 into `order`: the eight places first, then the stand-ins for any card
 * that proves unusable. */
void deal_order(uint64_t seed, int count, int *order);

Mix deal_mix(Rng *rng, Level level);

/* The solitaire mix of a seed. */
Mix deal_first_mix(uint64_t seed, Level level);

/* A whole puzzle on a built-in theme, with no need of a seed. */
typedef struct {
    int theme;         /* the theme's number, from 1 */
    int cards[PLACES]; /* each place's card within the theme, from 0 */
    Mix mix;
    bool count_is_secret;
} Deal;

/* The level that a deal is shown and continued at. */
Level deal_level(const Deal *deal);

/* Day 1 is Monday 0001-01-01. */
Deal deal_daily(uint32_t day);
