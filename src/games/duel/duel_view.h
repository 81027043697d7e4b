/* A duel as one viewer has it on screen. It holds no secret, so no drawing of it can show one. */
#pragma once

#include "games/remarks.h"
#include "rules/duel.h"
#include "ui/board.h"

/* For an owner's lists of keys: all that `duel_view_act` answers, in an open and a revealed round.
 */
#define DUEL_KEYS ACTION_CALL, ACTION_SUSPECT, BOARD_KEYS
#define REPLAY_KEYS ACTION_STEP, ACTION_REPLAY

typedef enum { VIEWER_PLAYS, VIEWER_SHARES, VIEWER_WATCHES } Role;

typedef struct {
    Board board;
    const char *heading;
    Duel duel; /* as the rules show it */
    const char *names[SEATS];
    Role role;  /* two who share a keyboard see no target on the board */
    int viewer; /* the seat of one who plays */

    Mix suspects[SEATS]; /* the card that each seat has pencilled in, if any */
    bool is_pencilling;
    int step;       /* how many of the round's moves are shown */
    gint64 step_at; /* when a running replay wants ACTION_WAKE, or 0 */

    const char *advice; /* a lesson's words, or versus's rule; or NULL */
    bool shows_rules;   /* in their place, to a newcomer */
    bool clock_waits;   /* for that newcomer */
    Remarks remarks;
} DuelView;

/* Each takes the match as it now stands. A new round starts clean, as a new match does. */
void duel_view_begin(DuelView *view, const Duel *seen);
void duel_view_show(DuelView *view, const Duel *seen);

/* Returns the move that the command asks for, or 0. The owner minds whose turn it is. */
char duel_view_act(DuelView *view, Command command);

/* The owner's keys, unless a question of this view's own is open. */
const Action *duel_view_keys(const DuelView *view, const Action *keys);

static inline const Round *duel_view_round(const DuelView *view)
{
    return duel_round(&view->duel);
}

/* Both targets are known once a round is over, and all through a recording. */
static inline bool duel_view_is_revealed(const DuelView *view)
{
    const int *targets = duel_view_round(view)->targets;
    return targets[0] != TARGET_HIDDEN && targets[1] != TARGET_HIDDEN;
}

/* The seat that the keyboard speaks for now. */
static inline int duel_view_keyboard_seat(const DuelView *view)
{
    return view->role == VIEWER_PLAYS ? view->viewer : duel_view_round(view)->turn;
}

/* The trail is a round's moves in order, on a row for each seat, after that seat's name and reach.
 * These are the columns that the whole of it would like. */
int trail_width(const DuelView *view);

/* Moves after the view's step are faint. Where room runs out, those up to the step stay. */
void trail_draw(const DuelView *view, Rect rows);
