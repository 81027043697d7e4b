/* Rush: as many cards as the clock allows. A run is its seed and its timed moves. Every time is in
 * milliseconds since the clock started. Released seeds must keep their puzzles. */
#pragma once

#include "engine/deal.h"

enum {
    RUSH_MS = 180000,
    RUSH_MISS_MS = 10000,
    RUSH_MAX_MOVES = 999, /* the last of them ends the run */
    RUSH_THEMES = 4,
};

/* The puzzles count from 0. */
Deal rush_deal(uint64_t seed, int puzzle);

/* All that a player may know during a run: no seed, and no later puzzle. */
typedef struct {
    int puzzle;
    Deal deal;
    Mix made, missed; /* the right and the wrong toggles in this puzzle */
    int dealt_at;
    int score, misses;
    int combo, best_combo;
    int moved_at;
    int gained; /* what the last move did to the clock */
    int ends_at;
} RushState;

typedef struct {
    int at;
    int place;
} RushMove;

typedef struct {
    uint64_t seed;
    int length;
    RushMove moves[RUSH_MAX_MOVES];
    RushState state; /* kept in step with `moves` */
} Rush;

void rush_start(Rush *rush, uint64_t seed);

/* False, with nothing changed, for a toggle that counts neither way: one that is too late, or of
 * a card that was already tried. */
bool rush_play(Rush *rush, int place, int at);

/* Ends the run early. The moves do not record this. */
void rush_leave(Rush *rush, int at);

/* The run as it stood at that time, for a pace, a recording or a replay. */
RushState rush_state_at(const Rush *rush, int at);

int rush_time_left(const RushState *state, int at);
bool rush_is_over(const RushState *state, int at);
Mix rush_canvas(const RushState *state);

/* Right toggles in a hundred, rounded down; 0 before the first. */
int rush_accuracy(const RushState *state);

typedef struct {
    int combo;
    int ms;
} RushBonus;

/* The next bonus above `combo`; all zeroes after the last. */
RushBonus rush_next_bonus(int combo);

typedef struct {
    int puzzle;
    Mix missed;
    int ms; /* on screen, and lost to misses */
} RushCost;

/* Of a run that is over, the costliest puzzles first. Returns how many, up to `most`. */
int rush_costs(const Rush *rush, RushCost *costs, int most);

/* The moves as they are stored and sent: "1840:3 2710:8", each a time and a card. */
typedef struct {
    char text[RUSH_MAX_MOVES * sizeof "9999999:8"];
} RushText;

RushText rush_text(const Rush *rush);

/* Starts the run and plays `text`. False unless every move of it counts. */
bool rush_read(Rush *rush, uint64_t seed, const char *text);
