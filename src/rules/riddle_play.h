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

/* "3 goes with 5, and 4 is the opposite": linked cards form a group, in which some are flipped. */
typedef struct {
    Mix others[PLACES]; /* of each card's group */
    Mix flipped;
} Links;

enum { MOVE_LINK = 0x100 };

/* The move that links two cards. Made again, it rubs `second` out of the group. */
static inline int link_move(int first, int second, bool is_opposite)
{
    return MOVE_LINK + (is_opposite * PLACES + first) * PLACES + second;
}

/* The number of the first card of this one's group, negated if the two are opposite. 0 for that
 * first card itself, and for one with no link. */
int links_partner(const Links *links, int place);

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
    int length;    /* of all its moves */
    Puzzle puzzle; /* holds the moves that count */
    Marks marks;
    Links links;
    Hint hint; /* the last one, until a toggle or a mark */
} RiddlePlay;

void riddle_start(RiddlePlay *play, const Riddle *riddle);

/* False, with nothing changed, for a move that cannot be made now. A hint pencils in what it
 * finds, and one that calls for a toggle is not followed by another until the player has acted. */
bool riddle_play(RiddlePlay *play, int move);

/* The hint for a player who has toggled and marked these cards, and has not yet won. */
Hint riddle_hint(const Riddle *riddle, Mix toggled, Marks marks);

/* The whole argument: a step for each card, each card that is in being toggled after its step. */
void riddle_argue(const Riddle *riddle, Hint steps[PLACES]);

/* Whether following the hint takes a toggle. */
bool hint_wants_toggle(const Hint *hint);
