/* Tells the two apart by what the Esc did, and in doubt makes no move. */
#include "ui/alt.h"

static bool escape_closed_nothing, is_typing_ahead;

static bool is_a_move(Action action)
{
    static const Action moves[] = {ACTION_TOGGLE, ACTION_TOGGLE_SELECTED,
                                   ACTION_UNDO,   ACTION_HINT,
                                   ACTION_CALL,   ACTION_GO_ON,
                                   ACTION_ROW,    ACTION_TAKE,
                                   ACTION_START,  ACTION_NONE};
    const Action *move = moves;
    while (*move && *move != action)
        move++;
    return *move;
}

bool alt_was_held(Event event, Action action)
{
    if (event.after_escape && (escape_closed_nothing || (is_a_move(action) && !is_typing_ahead)))
        return true;
    bool is_escape = event.key == PRESS_ESCAPE;
    escape_closed_nothing = is_escape && (!action || action == ACTION_UNCOMPARE);
    is_typing_ahead |= !is_escape && !event.after_escape;
    return false;
}

void alt_note_frame(void)
{
    is_typing_ahead = false;
}
