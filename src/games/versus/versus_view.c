/* Draws versus. Only `draw_target` and `draw_ending` may read the targets. */
#include "games/versus/versus_view.h"

#include "games/cards.h"
#include "games/seats.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/hotspot.h"
#include "ui/layout.h"

enum { ENDING_WIDTH = 54, ENDING_TEXT_ROWS = 9 };

static const Round *round_of(const Versus *game)
{
    return &match_of(game)->rounds[match_of(game)->current];
}

static const char *name_of(const Versus *game, int seat)
{
    return seat_name(&match_of(game)->seats, seat);
}

static char *score_line(const Versus *game)
{
    return g_strdup_printf("%s: %d  ·  %s: %d", name_of(game, 0), match_score(match_of(game), 0),
                           name_of(game, 1), match_score(match_of(game), 1));
}

/* The place that was toggled last, or -1. */
static int last_toggle(const Round *round)
{
    int last = round->length - 1;
    return last < 0 || round->moves[last] == MOVE_CALL ? -1 : round->moves[last] - '1';
}

static Panel describe(const Versus *game)
{
    const Round *round = round_of(game);
    Panel panel = {.heading = game->sitting.hand->theme->title,
                   .actions = screen_keys(&game->sitting.screen)};
    panel_add(&panel, STYLE_PLAIN, "Round %d/%d", match_of(game)->current + 1, MATCH_ROUNDS);
    panel_add_gap(&panel);
    for (int seat = 0; seat < SEATS; seat++) {
        panel_add(&panel, seat_style(seat), "%s%s", seat == round->turn ? "▶" : " ",
                  name_of(game, seat));
        panel_add_score(&panel, match_score(match_of(game), seat));
    }
    panel_add_gap(&panel);
    if (round->calling && round->ending == ROUND_OPEN)
        panel_add(&panel, STYLE_BAD, "Calling!");
    else
        panel_add(&panel, STYLE_PLAIN, "Turn %d/%d", MIN(round->turns_taken + 1, ROUND_MAX_TURNS),
                  ROUND_MAX_TURNS);

    const char *mover = name_of(game, round->turn);
    int last = last_toggle(round) + 1;
    if (round->ending != ROUND_OPEN)
        return panel;
    if (round->calling && last)
        g_snprintf(panel.corner, sizeof panel.corner, "%s toggles %d in a call", mover, last);
    else if (round->calling)
        g_snprintf(panel.corner, sizeof panel.corner, "%s calls: no wrong toggle now", mover);
    else if (last)
        g_snprintf(panel.corner, sizeof panel.corner, "%s toggled %d. %s's turn",
                   name_of(game, !round->turn), last, mover);
    else
        g_snprintf(panel.corner, sizeof panel.corner, "%s's turn", mover);
    return panel;
}

static char *why_it_ended(const Versus *game)
{
    const Round *round = round_of(game);
    const char *mover = name_of(game, round->turn);
    int last = last_toggle(round) + 1;
    switch (round->ending) {
    case ROUND_REACHED:
        return g_strdup_printf("%s toggled %d and made the target.", mover, last);
    case ROUND_GIVEN:
        return g_strdup_printf("%s toggled %d and made the other target.", mover, last);
    case ROUND_CALL_WON:
        return g_strdup_printf("%s called, and read the canvas right.", mover);
    case ROUND_CALL_LOST:
        return g_strdup_printf("%s called, but card %d led away.", mover, last);
    default:
        return g_strdup_printf("Nobody got there in %d turns.", ROUND_MAX_TURNS);
    }
}

static char *verdict(const Versus *game, int winner, const char *what)
{
    return winner == NOBODY ? g_strdup_printf("The %s is a draw", what)
                            : g_strdup_printf("%s wins the %s", name_of(game, winner), what);
}

static void draw_ending(const Versus *game, Rect window)
{
    const Round *round = round_of(game);
    int rows = MIN(layout_grid(window).canvas.height, window.height - 3 - ENDING_TEXT_ROWS);
    int width = MAX(ENDING_WIDTH, 2 * layout_picture_width(rows) + 8);
    g_autofree char *title = verdict(game, round_winner(round), "round");
    g_autofree char *why = why_it_ended(game);
    g_autofree char *score = score_line(game);
    Rect area = box_popup(board_stage(&game->board, window), width, rows + ENDING_TEXT_ROWS, title);
    text_centre(rect_row(area, 1), STYLE_PLAIN, why);
    for (int seat = 0; seat < SEATS; seat++) {
        Rect half = {area.x + seat * area.width / 2, area.y + 3, area.width / 2, rows};
        g_autofree char *label =
            g_strdup_printf("Card %d: %s", round->targets[seat] + 1, name_of(game, seat));
        board_draw_card(&game->board, round->targets[seat], layout_picture(half));
        text_centre(rect_row(half, rows), seat_style(seat), label);
    }
    area = rect_below(area, rows + 5);
    text_centre(area, STYLE_BRIGHT, score);
    if (match_is_over(match_of(game))) {
        g_autofree char *outcome = verdict(game, match_leader(match_of(game)), "match");
        text_centre(rect_row(area, 1), STYLE_ACCENT, outcome);
    }
    hints_row(rect_row(area, 3), screen_keys(&game->sitting.screen));
}

static void draw_target(const Versus *game, Rect picture)
{
    int target = round_of(game)->targets[game->viewer];
    g_autofree char *label =
        g_strdup_printf("Your target: card %d, %s", target + 1, game->board.titles[target]);
    board_draw_card(&game->board, target, picture);
    text_centre((Rect){0, rect_bottom(picture) + 1, 2 * picture.x + picture.width, 1}, STYLE_BRIGHT,
                label);
}

static void draw_card_back(const Versus *game, Rect picture)
{
    g_autofree char *invitation =
        g_strdup_printf("  %s shows your target  ", keymap_binding(ACTION_GO_ON)->shown);
    text_fill(picture, STYLE_FAINT, "░");
    hotspot_add(picture, ACTION_GO_ON, 0);
    Rect label = rect_centred(picture, text_width(invitation), 3);
    text_fill(label, STYLE_PLAIN, " ");
    text_put(rect_row(label, 1), STYLE_BRIGHT, invitation);
    if (versus_has_computer(game))
        return;
    g_autofree char *warning = g_strdup_printf("%s, look away.", name_of(game, !game->viewer));
    text_centre(rect_row(picture, picture.height + 1), seat_style(!game->viewer), warning);
}

static void draw_hand_over(const Versus *game, Rect window)
{
    g_autofree char *score = score_line(game);
    g_autofree char *heading =
        g_strdup_printf("Round %d/%d  ·  %s  ·  %s's turn", match_of(game)->current + 1,
                        MATCH_ROUNDS, score, name_of(game, round_of(game)->turn));
    g_autofree char *owner = g_strdup_printf("For %s only", name_of(game, game->viewer));
    Rect picture = layout_picture((Rect){1, 3, window.width - 2, MIN(window.height - 7, 30)});
    picture.y += (window.height - 7 - picture.height) / 2;
    text_centre(window, STYLE_DIM, heading);
    box_frame(picture, window, LINE_THICK, seat_style(game->viewer));
    box_label(picture, seat_style(game->viewer), owner);
    if (game->stage == SHOWING_TARGET)
        draw_target(game, picture);
    else
        draw_card_back(game, picture);
    /* A click shows on the card and hides on the hint, so a double click never shows the next. */
    const Action *keys = screen_keys(&game->sitting.screen);
    hints_footer(rect_row(window, window.height - 1),
                 game->stage == HANDING_OVER ? keys + 1 : keys);
}

void versus_draw(Screen *screen, Rect window)
{
    Versus *game = (Versus *)screen;
    if (game->stage != ON_THE_BOARD) {
        draw_hand_over(game, window);
        return;
    }
    const Round *round = round_of(game);
    cards_advise_on_photos(game->sitting.hand, window, &game->advised);
    game->board.canvas = round->canvas;
    game->board.toggled = round->canvas ^ round->start;
    int last = last_toggle(round);
    game->board.pointed = last < 0 ? 0 : mix_of(last);
    Panel panel = describe(game);
    board_draw(&game->board, &panel, window);
    if (round->ending != ROUND_OPEN)
        draw_ending(game, window);
}
