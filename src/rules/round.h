/* One round of Duel or of versus. */
#pragma once

#include "rules/rules.h"

enum { ROUND_MAX_TURNS = 40, SHORTEST_CALL = 2 };

/* What a call may be: not at all, any length, or as long as the caller's reach. */
typedef enum { CALLS_NONE, CALLS_FREE, CALLS_IN_REACH } Calls;

typedef struct {
    Calls calls;
    bool rests; /* a card that was just toggled may not be toggled back, except in a call */
} RoundRules;

#define DUEL_ROUND_RULES ((RoundRules){CALLS_IN_REACH, .rests = true})

/* Stands for a target that the viewer may not see. */
enum { TARGET_HIDDEN = -1 };

/* A round's move is one of these, or '1' to '8' for a toggle. Calling twice in a row takes the
 * call back. */
enum { MOVE_CALL = 'c', MOVE_TOO_LATE = 't' };

typedef enum {
    ROUND_OPEN,
    ROUND_REACHED, /* the mover made their own target */
    ROUND_GIVEN,   /* the mover made the other's */
    ROUND_CALL_WON,
    ROUND_CALL_LOST,  /* a toggle of the call led away */
    ROUND_CALL_SHORT, /* the call ran out of reach */
    ROUND_TIME_UP,
    ROUND_DRAWN,
} Ending;

typedef struct {
    Mix start;
    int targets[SEATS];
    RoundRules rules;

    int length;
    char moves[ROUND_MAX_TURNS + 1 + PLACES + 1];

    /* Kept in step with `moves`. */
    Mix canvas;
    int turn; /* the seat to move, or the seat that ended the round */
    int turns_taken;
    bool calling;
    Ending ending;
} Round;

/* Both targets equally far from the start, and neither one toggle away. */
bool round_is_fair(Mix start, int first_target, int second_target);

/* A hidden target ends nothing, so an open round's moves replay without it. */
Round round_new(Mix start, const int targets[SEATS], int starter, RoundRules rules);

int round_starter(const Round *round);

/* The turns that a seat has had, which is how long its call may be in a duel. */
int round_reach(const Round *round, int seat);

/* The toggles made so far in a call. */
int round_call_length(const Round *round);

/* Whether the seat on turn may make a call, or take back one that it has not begun. */
bool round_offers_call(const Round *round);

/* The card that the seat on turn may not toggle now, if any. */
Mix round_resting(const Round *round);

/* False, with nothing changed, for a move that cannot be made now. */
bool round_play(Round *round, char move);

/* The round as it stood after its first `length` moves. */
Round round_after(const Round *round, int length);

/* A seat, or NOBODY for an open or a drawn round. */
int round_winner(const Round *round);
