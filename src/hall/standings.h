/* A cup's two lists: its players in order, and the games of a round. */
#pragma once

#include "ui/list.h"
#include "wire/reply.h"

/* The latest view of the guest's cup. */
typedef struct {
    const CupView *view;
    const CupPairing *games;
    int game_count;
    int you; /* a player, or NOBODY */
} CupNews;

CupNews cup_news(void);

const char *cup_name(const CupNews *cup, int player);

/* A game of the latest round that `player` is in, or NULL. */
const CupPairing *cup_game_of(const CupNews *cup, int player);

/* The games of a round, counted from 0, follow each other. Returns how many there are. */
int cup_round_games(const CupNews *cup, int round, const CupPairing **first);

/* The rows from `list`'s first, in as many columns as fit. With no list, the leaders and you. */
void standings_draw(const CupNews *cup, List *list, Rect area);

/* `list` counts the round's games, and a click's value is one of them. */
void pairings_draw(const CupNews *cup, int round, List *list, Rect area);
