/* A match as one viewer has it on screen, wherever its moves come from: the keyboard, the computer,
 * a recording or the referee. It holds no secret, so no drawing of it can show one. */
#pragma once

#include "rules/duel.h"
#include "ui/board.h"

/* For an owner's lists of keys: all that `bout_act` answers, in an open and a revealed round. */
#define DUEL_KEYS ACTION_CALL, ACTION_SUSPECT, BOARD_KEYS
#define REPLAY_KEYS ACTION_STEP, ACTION_REPLAY

typedef enum { VIEWER_PLAYS, VIEWER_SHARES, VIEWER_WATCHES } Role;

enum { BOUT_LINE_BYTES = 256 };

/* What a hall adds to the screen. Each text may be empty. */
typedef struct {
    char ratings[SEATS][32];
    char clock[24];
    bool is_hurried;
    int watchers;
    char news[BOUT_LINE_BYTES];    /* in place of whose turn it is, or under the outcome */
    char talk[BOUT_LINE_BYTES];    /* in place of the key hints */
    char outcome[BOUT_LINE_BYTES]; /* in place of who won the match */
} Remarks;

typedef struct {
    Board board;
    const char *heading;
    Match match; /* as `match_seen_by` leaves it */
    Role role;   /* two who share a keyboard see no target on the board */
    int viewer;  /* the seat of one who plays */

    Mix suspects[SEATS]; /* the card that each seat has pencilled in, if any */
    bool is_pencilling;
    int step;       /* how many of the round's moves are shown */
    gint64 step_at; /* when a running replay wants ACTION_WAKE, or 0 */

    const char *advice; /* a lesson's words, over the trail; or NULL */
    Remarks remarks;
} Bout;

/* Each takes the match as it now stands. A new round starts clean, as a new match does. */
void bout_begin(Bout *bout, const Match *seen);
void bout_show(Bout *bout, const Match *seen);

/* Returns the move that the command asks for, or 0. The owner minds whose turn it is. */
char bout_act(Bout *bout, Command command);

/* The owner's keys, unless a question of the bout's own is open. */
const Action *bout_keys(const Bout *bout, const Action *keys);

static inline const Round *bout_round(const Bout *bout)
{
    return &bout->match.rounds[bout->match.current];
}

/* Both targets are known once a round is over, and all through a recording. */
static inline bool bout_is_revealed(const Bout *bout)
{
    const int *targets = bout_round(bout)->targets;
    return targets[0] != TARGET_HIDDEN && targets[1] != TARGET_HIDDEN;
}

static inline const char *bout_name(const Bout *bout, int seat)
{
    return seat_name(&bout->match.seats, seat);
}

/* The seat that the keyboard speaks for now. */
static inline int bout_keyboard_seat(const Bout *bout)
{
    return bout->role == VIEWER_PLAYS ? bout->viewer : bout_round(bout)->turn;
}
