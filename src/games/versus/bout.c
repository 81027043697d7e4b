/* What a viewer does to a match on screen: look, pencil, replay, and ask for a move. */
#include "games/versus/bout.h"

#include "ui/notice.h"

enum { REPLAY_PAUSE = 3 * G_USEC_PER_SEC / 2 };

void bout_begin(Bout *bout, const Match *seen)
{
    bout->match = *seen;
    bout->suspects[0] = bout->suspects[1] = 0;
    bout->is_pencilling = false;
    bout->step = bout_round(bout)->length;
    bout->step_at = 0;
}

void bout_show(Bout *bout, const Match *seen)
{
    if (seen->current != bout->match.current) {
        bout_begin(bout, seen);
        return;
    }
    if (bout->step == bout_round(bout)->length)
        bout->step = seen->rounds[seen->current].length;
    bout->match = *seen;
    bout->is_pencilling &= !bout_is_revealed(bout);
}

static void show_step(Bout *bout, int step, bool runs_on)
{
    int length = bout_round(bout)->length;
    bout->step = CLAMP(step, 0, length);
    bout->step_at = runs_on && step < length ? g_get_monotonic_time() + REPLAY_PAUSE : 0;
}

static void act_in_replay(Bout *bout, Command command)
{
    if (command.action == ACTION_REPLAY)
        show_step(bout, 0, true);
    else if (command.action == ACTION_STEP)
        show_step(bout, bout->step + direction_step(command.value), false);
    else if (command.action == ACTION_TAB)
        show_step(bout, command.value, false);
    else if (bout->step_at && g_get_monotonic_time() >= bout->step_at)
        show_step(bout, bout->step + 1, true);
}

/* Pencilling the same card again rubs it out. */
static void pencil(Bout *bout, int place)
{
    int seat = bout_keyboard_seat(bout);
    if (place == bout_round(bout)->targets[seat])
        notice_post("That card is your own target.");
    else
        bout->suspects[seat] = bout->suspects[seat] == mix_of(place) ? 0 : mix_of(place);
    bout->is_pencilling = false;
}

static char call(const Bout *bout)
{
    const Round *round = bout_round(bout);
    if (round->rules != RULES_DUEL || round_reach(round, bout_keyboard_seat(bout)) >= SHORTEST_CALL)
        return MOVE_CALL;
    notice_post("A call needs a reach of 2.");
    return 0;
}

char bout_act(Bout *bout, Command command)
{
    if (bout_is_revealed(bout)) {
        act_in_replay(bout, command);
        return 0;
    }
    if (command.action == ACTION_SUSPECT || command.action == ACTION_BACK) {
        bout->is_pencilling = command.action == ACTION_SUSPECT && !bout->is_pencilling;
        return 0;
    }
    if (command.action == ACTION_CALL)
        return call(bout);
    int place = board_act(&bout->board, command);
    if (place < 0 || bout->role == VIEWER_WATCHES)
        return 0;
    if (!bout->is_pencilling)
        return (char)('1' + place);
    pencil(bout, place);
    return 0;
}

const Action *bout_keys(const Bout *bout, const Action *keys)
{
    static const Action pencilling[] = {ACTION_TOGGLE,  ACTION_SELECT, ACTION_TOGGLE_SELECTED,
                                        ACTION_SUSPECT, ACTION_BACK,   ACTION_NONE};
    return bout->is_pencilling ? pencilling : keys;
}
