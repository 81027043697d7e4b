/* What every game for two has in common: rounds, whose turn it is, the turn's clock, resigning
 * and the score. It begins such a game's state and its view.
 *
 * Its settings are "rounds", and "clock" in seconds for a turn; with no clock, nothing is due. */
#pragma once

#include "rules/rules.h"

enum { MOST_ROUNDS = 4, SHORTEST_CLOCK = 5, LONGEST_CLOCK = 600, BETWEEN_ROUNDS_MS = 10000 };

/* Goes on to the next round. On a clock both seats must say so, or the pause must run out. */
enum { MOVE_READY = 'n' };

typedef struct {
    int rounds, clock_ms;

    int current;     /* stays on a finished round until the players go on */
    bool is_between; /* that round is finished */
    int turn;
    int turns_taken; /* in this round. Each seat's first has twice the time, to read the board in */
    int since;       /* when this turn or this pause began */
    int step;
    int scores[SEATS];
    bool has_moved[SEATS], is_ready[SEATS], has_resigned[SEATS];
    bool is_abandoned;
} Series;

bool series_deal(Series *series, const char *settings, int usual_rounds, int starter);

/* Whether the move is one for the round itself: by the seat on turn, or that seat's clock. */
bool series_awaits(const Series *series, Move move);

/* After such a move, which may do neither. `winner` is a seat or NOBODY. */
void series_pass_turn(Series *series, Move move);
void series_end_round(Series *series, Move move, int winner);

/* Any other move. If it begins a round, `current` has gone up, and `next_starter` is on turn. */
bool series_play(Series *series, Move move, int next_starter);

bool series_is_over(const Series *series);

/* The seat that did not resign, or else the seat with more rounds, or NOBODY. */
int series_leader(const Series *series);

/* When this turn or pause runs out, on the match's clock; 0 where none does. */
int series_deadline(const Series *series);

/* For the Rules of a game whose state begins with a Series. */
SeatResult series_result(const void *state, int seat);
bool series_due(const void *state, Move *next);
