/* Whole games of solitaire on a pty. */
#include <string.h>

#include "support/game.h"
#include "support/suite.h"
#include "ui/layout.h"

#define HARD WORDS("--hard", "--theme", "zion", "--seed", "7")
#define EASY WORDS("--seed", "3")

TEST_EACH(rates_a_game_by_its_detours, 4)
{
    static const char *const ratings[] = {" Perfect ", " Great ", " Good ", " Solved "};
    g_autofree Answer *answer = ask_answer(EASY);
    g_autoptr(Terminal) game = terminal_play(80, 24, EASY);
    terminal_wait(game, "Optimal 2");
    for (int key = 0; key < 2 * _i; key++)
        terminal_send(game, answer->wrong);
    terminal_press(game, answer->solution, ratings[_i]);
    g_autofree char *score = g_strdup_printf("Moves %d  Optimal 2", 2 + 2 * _i);
    g_autofree char *mix = g_strdup_printf("The mix: %s", mix_text(answer->mix).text);
    terminal_wait(game, score);
    terminal_wait(game, mix);
    terminal_quit(game);
}

TEST(hard_keeps_its_count_secret_until_the_end)
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    terminal_wait(game, "Zion National");
    terminal_wait(game, "Hard");
    terminal_wait(game, "Optimal 3-8");
    g_autofree char *optimal = g_strdup_printf("Optimal %d ", mix_count(answer->mix));
    terminal_press(game, answer->solution, optimal);
    terminal_wait_gone(game, "3-8");
}

static const Size sizes[] = {{80, 24}, {60, 20}, {160, 50}, {300, 80}, {500, 150}};

TEST_EACH(the_screen_shows_the_exported_pictures_exactly, G_N_ELEMENTS(sizes))
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(Terminal) game = terminal_play(sizes[_i].width, sizes[_i].height, HARD);
    wait_for_board(game, answer);
    terminal_press(game, "5", "Moves 1");
    card_toggle(&answer->canvas, &answer->cards[4]);
    wait_for_board(game, answer);
}

TEST(pictures_come_back_whole_after_every_popup_and_view)
{
    static const char *const trips[][2] = {{"?", " Help "},
                                           {"d", " Difficulty "},
                                           {"t", "Bryce Canyon"},
                                           {"g", "Graphics"},
                                           {"z", "▶1"}};
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    for (size_t i = 0; i < G_N_ELEMENTS(trips); i++) {
        wait_for_board(game, answer);
        terminal_press(game, trips[i][0], trips[i][1]);
        terminal_send(game, ESCAPE);
        terminal_wait_gone(game, trips[i][1]);
    }
    wait_for_board(game, answer);
}

TEST(arrows_and_hjkl_select_and_space_and_enter_toggle)
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    wait_for_board(game, answer);
    terminal_press(game, DOWN RIGHT " ", "Moves 1");
    terminal_press(game, "jhhh\r", "Moves 2");
    card_toggle(&answer->canvas, &answer->cards[3]);
    card_toggle(&answer->canvas, &answer->cards[4]);
    wait_for_board(game, answer);
    Rect card = layout_grid(window_of(game)).cards[4];
    ck_assert_int_eq(terminal_cell(game, rect_right(card), card.y).chars[0], L'┃');
    ck_assert_int_eq(terminal_cell(game, card.x - 1, card.y + 1).chars[0], L'●');
}

TEST(a_selected_card_shows_its_title)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--daily=2026-12-28"));
    terminal_wait(game, "Moves 0");
    terminal_press(game, RIGHT, "2 Lavender Rows");
}

TEST(the_mouse_plays_a_whole_game)
{
    g_autofree Answer *answer = ask_answer(EASY);
    g_autoptr(Terminal) game = terminal_play(120, 40, EASY);
    terminal_wait(game, "Moves 0");
    GridLayout layout = layout_grid(window_of(game));
    terminal_click(game, layout.canvas.x + 3, layout.canvas.y + 3);
    for (const char *key = answer->solution; *key; key++)
        terminal_click(game, rect_right(layout.cards[*key - '1']) - 1,
                       rect_bottom(layout.cards[*key - '1']) - 1);
    terminal_wait(game, " Perfect ");
    /* Only the whole row of key hints has this one, and drawing it moves the rest. */
    terminal_wait(game, "g display");
    terminal_click_text(game, "n new  s");
    terminal_wait(game, "Moves 0");
}

TEST(undo_is_a_move)
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    terminal_wait(game, "Moves 0");
    terminal_press(game, "u12uuu", "Moves 4");
    wait_for_board(game, answer);
}

TEST(explore_has_no_endgame_and_leaving_it_restarts)
{
    g_autofree Answer *answer = ask_answer(EASY);
    g_autofree Card *black = g_new0(Card, 1);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--explore", "--seed", "3"));
    terminal_wait(game, "Explore");
    terminal_press(game, answer->solution, "Moves 2");
    Rect canvas = layout_grid(window_of(game)).canvas;
    terminal_wait_picture(game, canvas, black);
    ck_assert(!terminal_shows(game, "Perfect"));
    ck_assert_int_eq(terminal_cell(game, rect_right(canvas), canvas.y).chars[0], L'│');
    terminal_press(game, "e", "Moves 0");
    wait_for_board(game, answer);
    terminal_press(game, answer->solution, "a replay");
}

static const char *const restarting[] = {"r", "e"};

TEST_EACH(a_key_that_would_end_the_first_try_asks_first, G_N_ELEMENTS(restarting))
{
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    terminal_wait(game, "Moves 0");
    terminal_press(game, "1", "Moves 1");
    terminal_press(game, restarting[_i], "Give up this game?");
    terminal_press(game, "n2", "Moves 2");
    terminal_press(game, restarting[_i], "Give up this game?");
    terminal_press(game, "y", *restarting[_i] == 'e' ? "Explore" : "Moves 0");
}

static const char *const dealing[] = {"n", "d\r", "t\r"};

TEST_EACH(a_new_deal_asks_nothing_and_leaves_the_last_on_the_shelf, G_N_ELEMENTS(dealing))
{
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    terminal_wait(game, "Moves 0");
    terminal_press(game, "1", "Moves 1");
    terminal_press(game, dealing[_i], "Moves 0");
    terminal_press(game, "m\r\r", "Moves 1");
}

TEST(difficulty_and_theme_change_the_deal)
{
    g_autofree Answer *next = ask_answer(WORDS("--hard", "--theme", "bryce", "--seed", "5"));
    g_autoptr(Terminal) game = terminal_play(80, 24, EASY);
    terminal_wait(game, "Easy");
    terminal_press(game, "d" DOWN DOWN "\r", "Optimal 3-8");
    terminal_press(game, "t", "Sunsets & Skies");
    terminal_send(game, DOWN "\r");
    wait_for_board(game, next);
}

TEST(resizing_redraws_and_a_small_window_says_what_it_needs)
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    wait_for_board(game, answer);
    terminal_resize(game, 59, 29);
    terminal_wait(game, "needs 60x20 or 40x30");
    terminal_send(game, "1");
    terminal_wait_read(game);
    terminal_resize(game, 160, 50);
    wait_for_board(game, answer);
    terminal_wait(game, "Moves 0");
}

TEST(the_compare_view_enlarges_and_goes_on_playing)
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    CompareLayout layout = layout_compare(window_of(game), 0);
    terminal_wait(game, "Moves 0");
    terminal_send(game, "z" RIGHT RIGHT);
    terminal_wait_picture(game, layout.card, &answer->cards[2]);
    terminal_wait_picture(game, layout.canvas, &answer->canvas);
    terminal_press(game, " ", "Moves 1");
    card_toggle(&answer->canvas, &answer->cards[2]);
    terminal_wait_picture(game, layout.canvas, &answer->canvas);
}

TEST(a_hint_names_a_needed_card_reveals_the_count_and_costs_two)
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    terminal_wait(game, "Moves 0");
    terminal_press(game, "ii", "Hint: card ");
    g_autofree char *screen = terminal_text(game);
    ck_assert_ptr_nonnull(
        strchr(answer->solution, strstr(screen, "Hint: card ")[strlen("Hint: card ")]));
    ck_assert(strstr(screen, "Moves 2 ") && !strstr(screen, "3-8"));
    terminal_press(game, answer->solution, " Great ");
}

TEST(help_lists_the_keys_and_credits_the_designer)
{
    g_autoptr(Terminal) game = terminal_play(60, 20, EASY);
    terminal_wait(game, "Moves 0");
    terminal_press(game, "?", "David Maynard");
    ck_assert(terminal_shows(game, "u      undo") && terminal_shows(game, "e      explore"));
    terminal_click_text(game, "Versus");
    terminal_wait(game, "peek at your target");
}
