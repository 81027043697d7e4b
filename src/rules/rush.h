/* Rush: as many cards as the clock allows. Each seat has a run of its own through the same puzzles,
 * and a move is '1' to '8'. Released seeds must keep their puzzles. */
#pragma once

#include "rules/rules.h"

extern const Rules rush_rules;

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

/* Ends the run early. */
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

/* What everyone may know of a seat's run. */
typedef struct {
    int score, misses, combo, puzzle;
    int ends_at;
} Lane;

typedef struct {
    /* A seat's own board. A watcher has none, since a leader's would give away what the others have
     * yet to solve, and sees the last puzzle that nobody has still to clear. */
    RushState state;
    Deal next;   /* the cards to load ahead, with no mix */
    int cleared; /* how many puzzles those are */
    Deal last_cleared;

    Lane lanes[MOST_SEATS];
    Rush run; /* the seed and the seat's run, once they are revealed */
} RushView;
