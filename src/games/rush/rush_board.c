/* Draws a run, alone or in a race. */
#include "games/rush/rush_board.h"

#include "term/frame.h"
#include "term/session.h"
#include "ui/box.h"
#include "ui/hints.h"

enum {
    SECOND_MS = 1000,
    NEWS_MS = 1500,
    HURRY_MS = 20000,
    DOUBLE_TAP_MS = 500,
    LANE_ROWS = 2,
    TALL_WINDOW = 36,
};

ClockText rush_clock_text(int ms)
{
    ClockText clock;
    int seconds = (MAX(ms, 0) + SECOND_MS - 1) / SECOND_MS;
    g_snprintf(clock.text, sizeof clock.text, "%d:%02d", seconds / 60, seconds % 60);
    return clock;
}

gint64 rush_next_tick(int at)
{
    int into_second = (at % SECOND_MS + SECOND_MS) % SECOND_MS;
    return g_get_monotonic_time() + (SECOND_MS - into_second) * G_TIME_SPAN_MILLISECOND;
}

static Style clock_style(int left)
{
    return left <= HURRY_MS ? STYLE_ALARM : STYLE_ACCENT;
}

static Panel describe(const RushBoard *view, const Hand *hand)
{
    const RushState *state = view->state;
    int left = rush_time_left(state, view->at);
    Panel panel = {.heading = view->cover ? "Rush" : hand->theme->title, .actions = view->keys};
    panel_add(&panel, STYLE_BRIGHT, "Score %d", state->score);
    panel_add(&panel, clock_style(left), "Time %s", rush_clock_text(left).text);
    panel_add_gap(&panel);
    if (!view->cover) {
        int goal = rush_next_bonus(state->combo).combo;
        if (goal)
            panel_add(&panel, STYLE_PLAIN, "Combo %d/%d", state->combo, goal);
        else
            panel_add(&panel, STYLE_GOOD, "Combo %d", state->combo);
        panel_add(&panel, STYLE_PLAIN, "Find %d", mix_count(rush_canvas(state)));
    }
    if (state->gained && view->at < state->moved_at + NEWS_MS)
        panel_add(&panel, state->gained > 0 ? STYLE_TOGGLED : STYLE_ALARM, " %+d s ",
                  state->gained / SECOND_MS);
    if (view->remark)
        panel_add(&panel, STYLE_GOOD, "%s", view->remark);
    return panel;
}

/* In a large window the panel is far from where the eyes are. */
static void draw_clock_on_canvas(const RushBoard *view, Rect window)
{
    int left = rush_time_left(view->state, view->at);
    g_autofree char *label = g_strconcat("canvas · ", rush_clock_text(left).text, NULL);
    box_label(frame_widest_picture(window), clock_style(left), label);
}

void rush_board_draw(const RushBoard *view, Supply *supply, Rect window)
{
    Board *board = &supply->board;
    board->cover = view->cover;
    board->canvas = rush_canvas(view->state);
    board->toggled = view->state->made;
    for (int place = 0; place < PLACES; place++)
        board->marks[place] = mix_has(view->state->missed, place) ? MARK_WRONG : MARK_NONE;
    Panel panel = describe(view, supply->hand);
    panel.own_rows = MIN(view->lanes->count, LANE_ROWS << (window.height >= TALL_WINDOW));
    bool adds_hints = view->needs_hints && !layout_is_upright(window) &&
                      !layout_wide(window, 1, false).foot.status.height;
    panel.own_rows += adds_hints;
    Rect rows = board_draw(board, &panel, window);
    if (window.height >= TALL_WINDOW && !view->cover && !board->comparing)
        draw_clock_on_canvas(view, window);
    if (view->cover && keymap_lists(view->keys, ACTION_START) && layout_is_upright(window))
        hotspot_add(layout_grid(window).canvas, ACTION_START, 0);
    rows.height -= adds_hints;
    lanes_draw(view->lanes, rows, 1);
    if (adds_hints)
        hints_footer(rect_row(rows, rows.height), view->keys);
}

int rush_board_act(Supply *supply, int at, Command command)
{
    /* The key that starts the clock also toggles, and may be pressed twice. */
    bool is_stutter = command.action == ACTION_TOGGLE_SELECTED && at < DOUBLE_TAP_MS;
    if (is_stutter || fence_is_up())
        return -1;
    return board_act(&supply->board, command);
}
