/* A cup's pairings and standings, which follow from its list of games alone. Players are numbered
 * from 0 as they arrive, and keep their numbers when they leave. */
#pragma once

#include "rules/rules.h"

enum { CUP_PLAYERS = MOST_SEATS };

typedef struct {
    int round;          /* from 0 */
    int players[SEATS]; /* the first starts. The second is NOBODY in a bye, and in a run of Rush */
    Fate fates[SEATS];  /* of a game for two. One that is void counts as not played */
    int score;          /* of a run */
} CupGame;

typedef struct {
    int players;
    bool adds_scores; /* as in Rush, where everyone has a run in each round */
    const CupGame *games;
    int length;
} Cup;

/* Writes the games of `round` for those present, the leaders' first and any bye last, and returns
 * how many. `games` has room for one for each player.
 *
 * Nobody has a second bye while another has had none, and the round has as few rematches as that
 * allows. Then it keeps each player's starts even, and brings equal scores together. */
int cup_pair(const Cup *cup, int round, const bool *present, CupGame *games);

typedef struct {
    int player;
    int rank;     /* from 1, and shared by those who are level on both counts below */
    int halves;   /* twice the points, or in Rush twice the scores */
    int tiebreak; /* in quarters: the points of rivals beaten, and half those of rivals drawn with
                   */
} CupStanding;

/* Writes a row for each player, the best first. A win or a bye is a point and a draw a half, and
 * missing the first round earns a half. */
void cup_standings(const Cup *cup, CupStanding *table);
