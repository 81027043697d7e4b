/* Versus: two players race to turn one canvas into their own secret card. */
#pragma once

#include "engine/deal.h"
#include "engine/seat.h"

enum { MATCH_ROUNDS = 4, ROUND_MAX_TURNS = 40 };

/* A move is this, or '1' to '8' for a toggle. Calling twice in a row takes the call back. */
enum { MOVE_CALL = 'c' };

typedef enum {
    ROUND_OPEN,
    ROUND_REACHED, /* the mover made their own target */
    ROUND_GIVEN,   /* the mover made the other's */
    ROUND_CALL_WON,
    ROUND_CALL_LOST,
    ROUND_DRAWN,
} Ending;

typedef struct {
    Mix start;
    int targets[SEATS];
    bool calls_allowed;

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
Round round_new(Mix start, const int targets[SEATS], int starter, bool calls_allowed);

/* False, with nothing changed, for a move that cannot be made now. */
bool round_play(Round *round, char move);

/* A seat, or NOBODY for an open or a drawn round. */
int round_winner(const Round *round);

typedef struct {
    Seats seats;
    Level level;
    Round rounds[MATCH_ROUNDS];
    int current; /* stays on a finished round until the players go on */
} Match;

/* Deals all four rounds from the seats' seed. The seats start in turn. */
Match match_new(const Seats *seats, Level level, bool calls_allowed);
int match_score(const Match *match, int seat);
bool match_is_over(const Match *match);
bool match_in_progress(const Match *match);

/* The seat with more rounds, or NOBODY. */
int match_leader(const Match *match);
