/* What a viewer does to a duel on screen: look, pencil, step back, and ask for a move. */
#include "games/duel/duel_view.h"

#include "games/seats.h"
#include "ui/hints.h"
#include "ui/notice.h"

enum { REPLAY_PAUSE = 3 * G_USEC_PER_SEC / 2 };

void duel_view_begin(DuelView *view, const Duel *seen)
{
    view->duel = *seen;
    view->suspects[0] = view->suspects[1] = 0;
    view->is_pencilling = false;
    view->step = duel_view_round(view)->length;
    view->step_at = 0;
}

void duel_view_show(DuelView *view, const Duel *seen)
{
    if (seen->series.current != view->duel.series.current) {
        duel_view_begin(view, seen);
        return;
    }
    if (view->step == duel_view_round(view)->length)
        view->step = seen->rounds[seen->series.current].length;
    view->duel = *seen;
    view->is_pencilling &= !duel_view_is_revealed(view);
}

static void show_step(DuelView *view, int step, bool runs_on)
{
    int length = duel_view_round(view)->length;
    view->step = CLAMP(step, 0, length);
    view->step_at = runs_on && step < length ? g_get_monotonic_time() + REPLAY_PAUSE : 0;
}

static void act_in_replay(DuelView *view, Command command)
{
    if (command.action == ACTION_REPLAY)
        show_step(view, 0, true);
    else if (command.action == ACTION_STEP)
        show_step(view, view->step + direction_step(command.value), false);
    else if (command.action == ACTION_TAB)
        show_step(view, command.value, false);
    else if (view->step_at && g_get_monotonic_time() >= view->step_at)
        show_step(view, view->step + 1, true);
}

/* Pencilling the same card again rubs it out. */
static void pencil(DuelView *view, int place)
{
    int seat = duel_view_keyboard_seat(view);
    if (place == duel_view_round(view)->targets[seat])
        notice_post("That card is your own target.");
    else
        view->suspects[seat] = view->suspects[seat] == mix_of(place) ? 0 : mix_of(place);
    view->is_pencilling = false;
}

static char call(const DuelView *view)
{
    const Round *round = duel_view_round(view);
    if (round->rules.calls != CALLS_IN_REACH ||
        round_reach(round, duel_view_keyboard_seat(view)) >= SHORTEST_CALL)
        return MOVE_CALL;
    notice_post("A call needs a reach of 2.");
    return 0;
}

static char toggle(const DuelView *view, int place)
{
    const Round *round = duel_view_round(view);
    if (round->turn != duel_view_keyboard_seat(view) || !mix_has(round_resting(round), place))
        return (char)('1' + place);
    g_autofree char *notice = g_strdup_printf("Card %d is resting for this turn.", place + 1);
    notice_post(notice);
    return 0;
}

char duel_view_act(DuelView *view, Command command)
{
    if (duel_view_is_revealed(view)) {
        act_in_replay(view, command);
        return 0;
    }
    if (command.action == ACTION_SUSPECT || command.action == ACTION_BACK) {
        view->is_pencilling = command.action == ACTION_SUSPECT && !view->is_pencilling;
        return 0;
    }
    if (command.action == ACTION_CALL)
        return call(view);
    int place = board_act(&view->board, command);
    if (place < 0 || view->role == VIEWER_WATCHES)
        return 0;
    if (!view->is_pencilling)
        return toggle(view, place);
    pencil(view, place);
    return 0;
}

const Action *duel_view_keys(const DuelView *view, const Action *keys)
{
    static const Action pencilling[] = {ACTION_TOGGLE,  ACTION_SELECT, ACTION_TOGGLE_SELECTED,
                                        ACTION_SUSPECT, ACTION_BACK,   ACTION_NONE};
    return view->is_pencilling ? pencilling : keys;
}

/* ---- The trail. Each move has a column of its own, so the two rows zigzag in time. ---- */

enum { REACH_WIDTH = sizeof " Reach 10" - 1, RULE_WIDTH = 2 };
enum { USUAL_MOVES = 10, SHORTEST_NAME = 8 };

static int widest(const char *first, const char *second)
{
    return MAX(text_width(first), text_width(second));
}

static int names_width(const DuelView *view)
{
    return widest(view->names[0], view->names[1]);
}

static int ratings_width(const DuelView *view)
{
    int width = widest(view->remarks.ratings[0], view->remarks.ratings[1]);
    return width ? width + 1 : 0;
}

static int reach_width(const DuelView *view)
{
    return duel_view_round(view)->rules.calls == CALLS_IN_REACH ? REACH_WIDTH : 1;
}

/* An open round leaves room to grow, so that its moves stay put. */
static int moves_to_plan_for(const DuelView *view)
{
    return MAX(duel_view_round(view)->length, duel_view_round(view)->ending ? 0 : USUAL_MOVES);
}

int trail_width(const DuelView *view)
{
    return names_width(view) + ratings_width(view) + reach_width(view) + RULE_WIDTH +
           2 * moves_to_plan_for(view);
}

static Style move_style(const DuelView *view, int index, int seat)
{
    if (index >= view->step)
        return STYLE_FAINT;
    if (index == view->step - 1)
        return STYLE_SELECTED;
    return g_ascii_isdigit(duel_view_round(view)->moves[index]) ? seat_style(seat) : STYLE_BAD;
}

static void draw_moves(const DuelView *view, Rect rows)
{
    const Round *round = duel_view_round(view);
    Rect rule = {rows.x, rows.y, 1, SEATS};
    rows = rect_after(rows, RULE_WIDTH);
    int pitch = rows.width >= 2 * moves_to_plan_for(view) ? 2 : 1;
    int room = rows.width / pitch, first = MAX(0, view->step - room);
    text_fill(rule, STYLE_FAINT, first > 0 ? "…" : "│");
    for (int index = first; index < MIN(round->length, first + room); index++) {
        /* The seats take turns until one of them calls. */
        int seat = (round_starter(round) + MIN(index, round->turns_taken)) % SEATS;
        Rect cell = {rows.x + (index - first) * pitch, rows.y + seat, 1, 1};
        char move[] = {round->moves[index], '\0'};
        text_put(cell, move_style(view, index, seat), *move == MOVE_TOO_LATE ? "×" : move);
        if (duel_view_is_revealed(view))
            hotspot_add(cell, ACTION_TAB, index + 1);
    }
}

void trail_draw(const DuelView *view, Rect rows)
{
    Round shown = round_after(duel_view_round(view), view->step);
    int moves = MIN(USUAL_MOVES, moves_to_plan_for(view));
    int room = rows.width - reach_width(view) - RULE_WIDTH - moves;
    int names = MIN(names_width(view), MAX(SHORTEST_NAME, room));
    int ratings = names + ratings_width(view) <= room ? ratings_width(view) : 0;
    for (int seat = 0; seat < SEATS; seat++) {
        Rect line = rect_row(rows, seat);
        int reach = round_reach(&shown, seat);
        text_put((Rect){line.x, line.y, names, 1}, seat_style(seat), view->names[seat]);
        if (ratings)
            text_put(rect_after(line, names + 1), STYLE_DIM, view->remarks.ratings[seat]);
        if (shown.rules.calls == CALLS_IN_REACH)
            text_format(rect_after(line, names + ratings + 1),
                        reach < SHORTEST_CALL ? STYLE_DIM : STYLE_BRIGHT, "Reach %d", reach);
    }
    draw_moves(view, rect_after(rows, names + ratings + reach_width(view)));
}
