/* A riddle in play: solitaire's moves and score, with pencil marks and hints that give reasons. */
#pragma once

#include "rules/puzzle.h"
#include "rules/riddle_deal.h"

extern const Rules riddle_rules;

/* The settings that deal it. They hold its cards, which follow from its code, because a save is
 * read at every move and drawing them again would take longer than the frame. */
SettingText riddle_settings(RiddleDeal deal);

/* A move is one of solitaire's, or one of these plus a place. A mark made twice is rubbed out. */
enum { MOVE_MARK_IN = 'a', MOVE_MARK_OUT = 'A' };

typedef struct {
    Mix in, out;
} Marks;

typedef enum {
    HINT_NONE,
    HINT_WRONG_MOVE,
    HINT_WRONG_MARK,
    HINT_STEP,
    HINT_ALL_DECIDED,
} HintKind;

/* All that a hint says, as things stood when it was given. */
typedef struct {
    HintKind kind;
    int place;
    bool is_in;
    Figures figures; /* that a step adds up */
    Figures showing; /* on the canvas */
    Mix settled;     /* toggled or marked out, and so not on the canvas */
    Mix waiting;     /* marked in, but not yet toggled */
} Hint;

typedef struct {
    RiddleDeal deal;
    Riddle riddle;
    int length;
    char moves[PUZZLE_MAX_MOVES + 1];

    /* Kept in step with `moves`. */
    Puzzle puzzle; /* holds the moves that count */
    Marks marks;
    Hint hint; /* the last one, until a toggle or a mark */
} RiddlePlay;

void riddle_start(RiddlePlay *play, const Riddle *riddle);

/* False, with nothing changed, for a move that cannot be made now. A hint pencils in what it
 * finds, and one that calls for a toggle is not followed by another until the player has acted. */
bool riddle_play(RiddlePlay *play, char move);

/* The hint for a player who has toggled and marked these cards, and has not yet won. */
Hint riddle_hint(const Riddle *riddle, Mix toggled, Marks marks);

/* The whole argument: a step for each card, each card that is in being toggled after its step. */
void riddle_argue(const Riddle *riddle, Hint steps[PLACES]);

/* Whether following the hint takes a toggle. */
bool hint_wants_toggle(const Hint *hint);
