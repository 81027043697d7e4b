/* Versus and Duel: two players race to turn one canvas into their own secret card. */
#pragma once

#include "engine/deal.h"
#include "engine/seat.h"

enum { MATCH_ROUNDS = 4, ROUND_MAX_TURNS = 40, SHORTEST_CALL = 2 };

/* What a call may be: not at all, any length, or as long as the caller's reach. */
typedef enum { RULES_NO_CALL, RULES_VERSUS, RULES_DUEL } Rules;

/* Stands for a target that the viewer may not see. */
enum { TARGET_HIDDEN = -1 };

/* A move is one of these, or '1' to '8' for a toggle. Calling twice in a row takes the call back.
 * Time is up only in a duel, when whoever keeps its clock says so. */
enum { MOVE_CALL = 'c', MOVE_TIME_UP = 't' };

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
    Rules rules;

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
Round round_new(Mix start, const int targets[SEATS], int starter, Rules rules);

int round_starter(const Round *round);

/* The turns that a seat has had, which is how long its call may be in a duel. */
int round_reach(const Round *round, int seat);

/* The toggles made so far in a call. */
int round_call_length(const Round *round);

/* Whether the seat on turn may make a call, or take back one that it has not begun. */
bool round_offers_call(const Round *round);

/* False, with nothing changed, for a move that cannot be made now. */
bool round_play(Round *round, char move);

/* The round as it stood after its first `length` moves. */
Round round_after(const Round *round, int length);

/* A seat, or NOBODY for an open or a drawn round. */
int round_winner(const Round *round);

typedef struct {
    Seats seats;
    Level level;
    Round rounds[MATCH_ROUNDS];
    int current; /* stays on a finished round until the players go on */
    bool resigned[SEATS];
} Match;

/* Deals all four rounds from the seats' seed. The seats start in turn. */
Match match_new(const Seats *seats, Level level, Rules rules);

/* All that a seat, or NOBODY for a watcher, may know: no seed, no round to come, and no other
 * seat's target until its round or the match is over. */
Match match_seen_by(const Match *match, int viewer);

/* Goes on from a finished round. False when there is nothing to go on from, or to. */
bool match_next_round(Match *match);

/* Ends the match, lost for `seat` whatever the score. False when it is over already. */
bool match_resign(Match *match, int seat);

int match_score(const Match *match, int seat);
bool match_is_over(const Match *match);
bool match_in_progress(const Match *match);

/* The seat that did not resign, or else the seat with more rounds, or NOBODY. */
int match_leader(const Match *match);
