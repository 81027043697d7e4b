/* The games that a hall offers. Nothing else in wire/ or host/ names one. */
#pragma once

#include "wire/request.h"

typedef struct {
    const Rules *rules;
    const char *word;     /* that a guest types, as in "duel WORD" */
    const char *title;    /* in a list */
    const char *doing;    /* as in "Ann is in a duel" */
    const char *settings; /* the hall's own, which a private room may change */
    bool is_rated;
    unsigned rankings; /* a bit for each Ranking that the score of a run alone goes on */
} HallGame;

/* The first is what a challenge is to. The last has no rules. */
extern const HallGame hall_games[];

/* By the rules' name, and by the guest's word; or NULL. */
const HallGame *hall_game_named(const char *name);
const HallGame *hall_game_of_word(const char *word);

/* Its clock stands while a player is away, and it starts once both seats are taken. Any other game
 * starts after a countdown, and waits for nobody. */
static inline bool hall_game_is_for_two(const HallGame *game)
{
    return game->rules->most_seats == SEATS;
}
