/* Draws an open round on the board, or the curtain before it. */
#include "games/duel/duel_draw.h"

#include "games/duel/round_end.h"
#include "games/seats.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/layout.h"

enum {
    WORDS_WIDTH = 27,
    WIDEST_TRAIL = 64,
    ADVICE_ROWS = 2,
    USUAL_LINE = 11, /* of the panel, with its gap */
    ROOMY_WIDTH = 72
};

static bool is_viewers_turn(const DuelView *view)
{
    return view->role == VIEWER_PLAYS && view->viewer == duel_view_round(view)->turn;
}

static bool is_hinted(const DuelView *view, Action action)
{
    const Round *round = duel_view_round(view);
    if (view->is_pencilling)
        return action == ACTION_BACK;
    if (action == ACTION_CALL)
        return round_offers_call(round) && round->turn == duel_view_keyboard_seat(view);
    if (action == ACTION_TOGGLE)
        return view->role != VIEWER_WATCHES && round->turns_taken < SEATS;
    return true;
}

/* The card that was toggled last, as a player numbers it, or 0. */
static int last_toggle(const Round *round)
{
    return round->length ? MAX(0, g_ascii_digit_value(round->moves[round->length - 1])) : 0;
}

static char *call_words(const DuelView *view)
{
    const Round *round = duel_view_round(view);
    const char *mover = view->names[round->turn];
    if (round->rules.calls == CALLS_IN_REACH) {
        int left = round_reach(round, round->turn) - round_call_length(round);
        return is_viewers_turn(view) ? g_strdup_printf("Your turn: a call, %d left", left)
                                     : g_strdup_printf("%s calls: %d left", mover, left);
    }
    if (last_toggle(round))
        return g_strdup_printf("%s toggles %d in a call", mover, last_toggle(round));
    return g_strdup_printf("%s calls: no wrong toggle now", mover);
}

/* What has just happened, if `width` allows, and what is wanted now. */
static char *state_words(const DuelView *view, int width)
{
    const Round *round = duel_view_round(view);
    if (view->is_pencilling)
        return g_strdup("Suspect which card? 1-8");
    if (*view->remarks.news)
        return g_strdup(view->remarks.news);
    if (round->calling)
        return call_words(view);
    g_autofree char *turn = is_viewers_turn(view)
                                ? g_strdup("Your turn")
                                : g_strdup_printf("%s's turn", view->names[round->turn]);
    g_autofree char *both =
        g_strdup_printf("%s toggled %d. %s", view->names[!round->turn], last_toggle(round), turn);
    return g_strdup(last_toggle(round) && text_width(both) <= width ? both : turn);
}

static Style state_style(const DuelView *view)
{
    if (!view->is_pencilling && (*view->remarks.news || duel_view_round(view)->calling))
        return STYLE_BAD;
    return view->is_pencilling || is_viewers_turn(view) ? STYLE_ACCENT : STYLE_PLAIN;
}

static void add_progress(Panel *panel, const DuelView *view)
{
    const Round *round = duel_view_round(view);
    bool is_duel = round->rules.calls == CALLS_IN_REACH;
    if (*view->remarks.clock)
        panel_add(panel, view->remarks.is_hurried ? STYLE_ALARM : STYLE_BRIGHT, "%s",
                  view->remarks.clock);
    if (round->calling && !is_duel)
        panel_add(panel, STYLE_BAD, "Calling!");
    else if (!is_duel || round->turns_taken >= ROUND_MAX_TURNS * 3 / 4)
        panel_add(panel, STYLE_PLAIN, "Turn %d/%d", round->turns_taken + 1, ROUND_MAX_TURNS);
}

/* The caller frees it. NULL where there is none. */
static char *advice_for(const DuelView *view, Rect window)
{
    enum { ROOMY_HEIGHT = 34 };
    static const char full[] =
        "Take turns toggling one card. Leave your secret card ★ alone on the canvas to win the "
        "round; leave your rival's, and you lose it. The card that they toggled last rests. Once "
        "you have a Reach of 2, c calls: you get that many toggles in a row, and they must go "
        "straight to your card.";
    static const char brief[] = "Take turns toggling a card. Leave your ★ alone on the canvas to "
                                "win; leave theirs, and you lose.";
    if (!view->shows_rules)
        return g_strdup(view->advice);
    bool is_roomy = window.height >= ROOMY_HEIGHT && window.width >= ROOMY_WIDTH;
    return g_strconcat(is_roomy ? full : brief,
                       layout_is_upright(window) ? " Press s to learn more."
                                                 : " Press s for a lesson.",
                       view->clock_waits ? " The clock waits." : "", NULL);
}

static Panel describe(const DuelView *view, Rect window)
{
    const Round *round = duel_view_round(view);
    Panel panel = {.heading = view->heading};
    panel_add(&panel, STYLE_PLAIN, "Round %d/%d", view->duel.series.current + 1,
              view->duel.series.rounds);
    panel_add_gap(&panel);
    for (int seat = 0; seat < SEATS; seat++) {
        panel_add(&panel, seat_style(seat), "%s%s", seat == round->turn ? "▶" : " ",
                  view->names[seat]);
        panel_add_score(&panel, view->duel.series.scores[seat]);
    }
    panel_add_gap(&panel);
    add_progress(&panel, view);
    if (view->role == VIEWER_PLAYS)
        panel_add(&panel, STYLE_ACCENT, "%s %d",
                  window.width < ROOMY_WIDTH ? "Target" : "Your target: card",
                  round->targets[view->viewer] + 1);
    if (view->remarks.is_unrated)
        panel_add(&panel, STYLE_DIM, "Unrated");
    if (view->remarks.watchers && window.width >= MAX(ROOMY_WIDTH, panel.count * USUAL_LINE))
        panel_add(&panel, STYLE_DIM, "%d watching", view->remarks.watchers);
    if (*view->remarks.talk && layout_is_upright(window))
        panel_add(&panel, STYLE_BRIGHT, "%s", view->remarks.talk);
    if (round->rules.calls == CALLS_IN_REACH) {
        panel.own_rows = SEATS + layout_is_upright(window);
    } else if (layout_is_upright(window)) {
        panel.own_rows = 1;
    } else {
        g_autofree char *words = state_words(view, window.width * 3 / 5);
        g_strlcpy(panel.corner, words, sizeof panel.corner);
        panel.note = view->advice;
        panel.note_style = STYLE_ACCENT;
    }
    return panel;
}

/* The trail on the left; on the right the state, over the hints if the board left them no room. */
static void draw_duel_rows(const DuelView *view, const Action *hints, Rect rows, Rect window)
{
    Rect trail = rows;
    trail.width = MIN(WIDEST_TRAIL, MIN(rows.width / 2 + 1, rows.width - WORDS_WIDTH - 1));
    Rect words = rect_after(rows, trail.width + 1);
    g_autofree char *state = state_words(view, words.width);
    trail_draw(view, trail);
    text_put_right(words, state_style(view), state);
    bool has_column = !view->board.comparing && look_chosen().layout == LAYOUT_RING;
    if (*view->remarks.talk)
        text_put_right(rect_row(words, 1), STYLE_BRIGHT, view->remarks.talk);
    else if (rect_bottom(rows) == window.height && !has_column)
        hints_row(rect_row(words, 1), hints);
}

/* The state, over the trail. */
static void draw_upright_rows(const DuelView *view, Rect rows)
{
    g_autofree char *state = state_words(view, rows.width);
    text_centre(rows, state_style(view), state);
    if (duel_view_round(view)->rules.calls == CALLS_IN_REACH)
        trail_draw(view, rect_below(rows, 1));
}

static void mark_cards(DuelView *view)
{
    const Round *round = duel_view_round(view);
    Board *board = &view->board;
    board->canvas = round->canvas;
    board->toggled = round->canvas ^ round->start;
    int last = last_toggle(round);
    board->pointed = last > 0 ? mix_of(last - 1) : 0;
    board->target = view->role == VIEWER_PLAYS ? mix_of(round->targets[view->viewer]) : 0;
    for (int place = 0; place < PLACES; place++)
        board->marks[place] = mix_has(round_resting(round), place) ? MARK_RESTING
                              : mix_has(view->suspects[duel_view_keyboard_seat(view)], place)
                                  ? MARK_SUSPECT
                                  : MARK_NONE;
}

void duel_draw(DuelView *view, const Action *keys, Rect window)
{
    if (duel_view_is_revealed(view)) {
        round_end_draw(view, keys, window);
        return;
    }
    Action hints[ACTIONS] = {ACTION_NONE};
    for (int count = 0; *keys; keys++)
        if (is_hinted(view, *keys))
            hints[count++] = *keys;
    mark_cards(view);
    Panel panel = describe(view, window);
    panel.actions = hints;
    g_autofree char *words = panel.note ? NULL : advice_for(view, window);
    g_autofree char *advice = words ? hints_reword(words, hints) : NULL;
    int advice_rows =
        advice ? MAX(ADVICE_ROWS, text_wrapped_height(advice, layout_note_width(window))) : 0;
    panel.own_rows += advice_rows;
    Rect rows = board_draw(&view->board, &panel, window);
    if (advice)
        text_block((Rect){rows.x, rows.y, rows.width, advice_rows}, STYLE_ACCENT, advice);
    rows = rect_below(rows, advice_rows);
    if (layout_is_upright(window))
        draw_upright_rows(view, rows);
    else if (panel.own_rows)
        draw_duel_rows(view, hints, rows, window);
}

/* ---- The curtain ---- */

static void draw_target(const Board *board, int target, Rect picture, Rect caption)
{
    g_autofree char *label =
        g_strdup_printf("Your target: card %d, %s", target + 1, board->titles[target]);
    board_draw_card(board, target, picture);
    text_block(caption, STYLE_BRIGHT, label);
}

static void draw_card_back(const DuelView *view, int other, Rect picture, Rect caption, Rect window)
{
    g_autofree char *invitation =
        g_strdup_printf("  %s shows your target  ",
                        layout_is_upright(window) ? "A tap" : keymap_binding(ACTION_GO_ON)->shown);
    g_autofree char *warning = g_strdup_printf("%s, look away.", view->names[other]);
    text_fill(picture, STYLE_FAINT, "░");
    hotspot_add(picture, ACTION_GO_ON, 0);
    Rect label = rect_centred(picture, text_width(invitation), 3);
    text_fill(label, STYLE_PLAIN, " ");
    text_put(rect_row(label, 1), STYLE_BRIGHT, invitation);
    text_centre(caption, seat_style(other), warning);
}

void curtain_draw(const Curtain *curtain, const DuelView *view, const Action *keys, Rect window)
{
    g_autofree char *standing = round_standing(view, window.width);
    g_autofree char *turn = g_strdup_printf("%s's turn", view->names[duel_view_round(view)->turn]);
    g_autofree char *owner = g_strdup_printf("For %s only", view->names[curtain->seat]);
    Rect picture = layout_picture((Rect){1, 3, window.width - 2, MIN(window.height - 7, 30)});
    picture.y += (window.height - 7 - picture.height) / 2;
    Rect caption = {0, rect_bottom(picture) + 1, window.width, 2};
    text_centre(window, STYLE_DIM, standing);
    text_centre(rect_row(window, 1), STYLE_DIM, turn);
    box_frame(picture, window, LINE_THICK, seat_style(curtain->seat));
    box_label(picture, seat_style(curtain->seat), owner);
    if (curtain->is_lifted)
        draw_target(&view->board, curtain->target, picture, caption);
    else
        draw_card_back(view, !curtain->seat, picture, caption, window);
    /* A click shows on the card and hides on the hint, so a double click never shows the next. */
    hints_footer(rect_row(window, window.height - 1), curtain->is_lifted ? keys : keys + 1);
}
