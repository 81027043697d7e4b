/* The games that a hall offers. Nothing else in wire/ or host/ names one. */
#pragma once

#include "wire/request.h"

typedef struct {
    const Rules *rules;
    const char *word;     /* that a guest types, as in "duel WORD" */
    const char *title;    /* in a list */
    const char *noun;     /* as in "Ann wants a duel" */
    const char *doing;    /* as in "Ann is in a duel" */
    const char *note;     /* a sentence for the hall's screen */
    const char *settings; /* the hall's own, which a private room may change */
    const char *choices;  /* the keys that it may give, besides "theme" and "unrated" */
    bool is_rated;
    unsigned rankings; /* a bit for each Ranking that the score of a run alone goes on */
} HallGame;

/* The first is what a challenge is to. The last has no rules. */
extern const HallGame hall_games[];

/* By the rules' name, and by the guest's word; or NULL. */
const HallGame *hall_game_named(const char *name);
const HallGame *hall_game_of_word(const char *word);

/* Valid UTF-8, with nothing in it that a terminal would act on. */
bool text_is_plain(const char *text);

/* Whether a guest may choose these settings for it. They may be any bytes. */
bool hall_game_takes(const HallGame *game, const char *chosen);

/* Its clock stands while a player is away, and it starts once both seats are taken. Any other game
 * starts after a countdown, and waits for nobody. */
static inline bool hall_game_is_for_two(const HallGame *game)
{
    return game->rules->most_seats == SEATS;
}
