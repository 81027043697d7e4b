/* What a guest can start from the hall's screen. Each row of `hall_games` makes its own offers. */
#pragma once

#include "games/game.h"
#include "wire/hall_games.h"

typedef struct Offer Offer;

struct Offer {
    char label[24];
    const char *note;
    Outcome (*choose)(Offer *offer); /* NULL for the one that leaves the hall's screen */
    const HallGame *game;            /* may be NULL */
    Player *player;
    bool starts_a_group;
};

/* Of Offer. */
GArray *offers_new(Player *player);

/* While the guest waits, the first two are "Play alone" and "Stop waiting". */
Offer *offer_at(GArray *offers, int index);
