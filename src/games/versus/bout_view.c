/* Draws an open round on the board. */
#include "games/versus/bout_view.h"

#include "games/seats.h"
#include "games/versus/replay_view.h"
#include "games/versus/trail.h"
#include "ui/hints.h"
#include "ui/layout.h"

enum { WORDS_WIDTH = 27, WIDEST_TRAIL = 64, ADVICE_ROWS = 2, ROOMY_WIDTH = 72 };

static bool is_viewers_turn(const Bout *bout)
{
    return bout->role == VIEWER_PLAYS && bout->viewer == bout_round(bout)->turn;
}

static bool is_hinted(const Bout *bout, Action action)
{
    const Round *round = bout_round(bout);
    if (bout->is_pencilling)
        return action == ACTION_BACK;
    if (action == ACTION_CALL)
        return round_offers_call(round) && round->turn == bout_keyboard_seat(bout);
    if (action == ACTION_TOGGLE)
        return bout->role != VIEWER_WATCHES && round->turns_taken < SEATS;
    return true;
}

/* The card that was toggled last, as a player numbers it, or 0. */
static int last_toggle(const Round *round)
{
    return round->length ? MAX(0, g_ascii_digit_value(round->moves[round->length - 1])) : 0;
}

static char *call_words(const Bout *bout)
{
    const Round *round = bout_round(bout);
    const char *mover = bout_name(bout, round->turn);
    if (round->rules == RULES_DUEL) {
        int left = round_reach(round, round->turn) - round_call_length(round);
        return is_viewers_turn(bout) ? g_strdup_printf("Your turn: a call, %d left", left)
                                     : g_strdup_printf("%s calls: %d left", mover, left);
    }
    if (last_toggle(round))
        return g_strdup_printf("%s toggles %d in a call", mover, last_toggle(round));
    return g_strdup_printf("%s calls: no wrong toggle now", mover);
}

/* What has just happened, if `width` allows, and what is wanted now. */
static char *state_words(const Bout *bout, int width)
{
    const Round *round = bout_round(bout);
    if (bout->is_pencilling)
        return g_strdup("Suspect which card? 1-8");
    if (*bout->remarks.news)
        return g_strdup(bout->remarks.news);
    if (round->calling)
        return call_words(bout);
    g_autofree char *turn = is_viewers_turn(bout)
                                ? g_strdup("Your turn")
                                : g_strdup_printf("%s's turn", bout_name(bout, round->turn));
    g_autofree char *both = g_strdup_printf("%s toggled %d. %s", bout_name(bout, !round->turn),
                                            last_toggle(round), turn);
    return g_strdup(last_toggle(round) && text_width(both) <= width ? both : turn);
}

static Style state_style(const Bout *bout)
{
    if (!bout->is_pencilling && (*bout->remarks.news || bout_round(bout)->calling))
        return STYLE_BAD;
    return bout->is_pencilling || is_viewers_turn(bout) ? STYLE_ACCENT : STYLE_PLAIN;
}

static void add_progress(Panel *panel, const Bout *bout)
{
    const Round *round = bout_round(bout);
    bool is_duel = round->rules == RULES_DUEL;
    if (*bout->remarks.clock)
        panel_add(panel, bout->remarks.is_hurried ? STYLE_ALARM : STYLE_BRIGHT, "%s",
                  bout->remarks.clock);
    if (round->calling && !is_duel)
        panel_add(panel, STYLE_BAD, "Calling!");
    else if (!is_duel || round->turns_taken >= ROUND_MAX_TURNS * 3 / 4)
        panel_add(panel, STYLE_PLAIN, "Turn %d/%d", round->turns_taken + 1, ROUND_MAX_TURNS);
}

static Panel describe(const Bout *bout, Rect window)
{
    const Round *round = bout_round(bout);
    Panel panel = {.heading = bout->heading};
    panel_add(&panel, STYLE_PLAIN, "Round %d/%d", bout->match.current + 1, MATCH_ROUNDS);
    panel_add_gap(&panel);
    for (int seat = 0; seat < SEATS; seat++) {
        panel_add(&panel, seat_style(seat), "%s%s", seat == round->turn ? "▶" : " ",
                  bout_name(bout, seat));
        panel_add_score(&panel, match_score(&bout->match, seat));
    }
    panel_add_gap(&panel);
    add_progress(&panel, bout);
    if (bout->role == VIEWER_PLAYS)
        panel_add(&panel, STYLE_ACCENT, "%s %d",
                  window.width < ROOMY_WIDTH ? "Target" : "Your target: card",
                  round->targets[bout->viewer] + 1);
    if (bout->remarks.watchers && window.width >= ROOMY_WIDTH)
        panel_add(&panel, STYLE_DIM, "%d watching", bout->remarks.watchers);
    if (round->rules == RULES_DUEL) {
        panel.own_rows = SEATS + (bout->advice ? ADVICE_ROWS : 0);
    } else {
        g_autofree char *words = state_words(bout, window.width * 3 / 5);
        g_strlcpy(panel.corner, words, sizeof panel.corner);
    }
    return panel;
}

/* The trail on the left; on the right the state, over the hints if the board left them no room. */
static void draw_duel_rows(const Bout *bout, const Action *hints, Rect rows, Rect window)
{
    Rect trail = rows;
    trail.width = MIN(WIDEST_TRAIL, MIN(rows.width / 2 + 1, rows.width - WORDS_WIDTH - 1));
    Rect words = rect_after(rows, trail.width + 1);
    g_autofree char *state = state_words(bout, words.width);
    trail_draw(bout, trail);
    text_put_right(words, state_style(bout), state);
    bool has_column = !bout->board.comparing && look_chosen().layout == LAYOUT_RING;
    if (*bout->remarks.talk)
        text_put_right(rect_row(words, 1), STYLE_BRIGHT, bout->remarks.talk);
    else if (rect_bottom(rows) == window.height && !has_column)
        hints_row(rect_row(words, 1), hints);
}

static void mark_cards(Bout *bout)
{
    const Round *round = bout_round(bout);
    Board *board = &bout->board;
    board->canvas = round->canvas;
    board->toggled = round->canvas ^ round->start;
    int last = last_toggle(round);
    board->pointed = last > 0 ? mix_of(last - 1) : 0;
    board->target = bout->role == VIEWER_PLAYS ? mix_of(round->targets[bout->viewer]) : 0;
    for (int place = 0; place < PLACES; place++)
        board->marks[place] =
            mix_has(bout->suspects[bout_keyboard_seat(bout)], place) ? MARK_SUSPECT : MARK_NONE;
}

void bout_draw(Bout *bout, const Action *keys, Rect window)
{
    if (bout_is_revealed(bout)) {
        replay_draw(bout, keys, window);
        return;
    }
    Action hints[ACTIONS] = {ACTION_NONE};
    for (int count = 0; *keys; keys++)
        if (is_hinted(bout, *keys))
            hints[count++] = *keys;
    mark_cards(bout);
    Panel panel = describe(bout, window);
    panel.actions = hints;
    Rect rows = board_draw(&bout->board, &panel, window);
    if (bout->advice) {
        Rect advice = {rows.x, rows.y, rows.width, ADVICE_ROWS};
        text_wrap(rect_centred(advice, text_width(bout->advice), ADVICE_ROWS), STYLE_ACCENT,
                  bout->advice);
        rows = rect_below(rows, ADVICE_ROWS);
    }
    if (panel.own_rows)
        draw_duel_rows(bout, hints, rows, window);
}
