/* Whole riddles on a pty: the board, the table, marks, pointing, hints and the walk-through. */
#include <string.h>

#include "rules/riddle_deal.h"
#include "store/photo/photo.h"
#include "support/game.h"
#include "support/suite.h"
#include "ui/layout.h"

/* The owl is on card 7 alone, and shows. */
#define FIRST WORDS("--riddle=1")
#define FOURTH WORDS("--riddle", "--grade", "4", "--seed", "3")

static const char *const grades[GRADES] = {"1", "2", "3", "4"};
static const Size sizes[GRADES] = {{80, 24}, {160, 50}, {80, 24}, {60, 20}};

static void wait_for_moves(Terminal *game, int moves)
{
    g_autofree char *text = g_strdup_printf("Moves %d ", moves);
    terminal_wait(game, text);
}

/* The first group of `pattern` on the screen, with its rows run together. */
static char *read_screen(const Terminal *game, const char *pattern)
{
    g_autofree char *text = terminal_text(game);
    g_autoptr(GRegex) spaces = g_regex_new("\\s+", 0, 0, NULL);
    g_autofree char *flowed = g_regex_replace_literal(spaces, text, -1, 0, " ", 0, NULL);
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, flowed, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

static bool screen_matches(Terminal *game, const void *pattern)
{
    g_autofree char *found = read_screen(game, pattern);
    return found;
}

static bool differs_from(Terminal *game, const void *before)
{
    g_autofree char *text = terminal_text(game);
    return !g_str_equal(text, before);
}

static char *wait_for_match(Terminal *game, const char *pattern)
{
    terminal_wait_until(game, screen_matches, pattern, pattern);
    return read_screen(game, pattern);
}

TEST_EACH(the_board_shows_the_exported_cards_and_the_win_shows_the_scene, GRADES)
{
    const char *const *flags = WORDS("--riddle", "--grade", grades[_i], "--seed", grades[_i]);
    g_autofree Answer *answer = ask_answer(flags);
    g_autoptr(Terminal) game = terminal_play(sizes[_i].width, sizes[_i].height, flags);
    terminal_wait(game, "Optimal 3-6");
    wait_for_board(game, answer);
    terminal_press(game, answer->wrong, "Moves 1");
    card_toggle(&answer->canvas, &answer->cards[answer->wrong[0] - '1']);
    wait_for_board(game, answer);
    terminal_press(game, "u", "Moves 2");
    terminal_press(game, answer->solution, " Great ");

    static const char *const scenes[GRADES] = {"sea", "space", "harbour", "winter"};
    g_autofree char *path = g_strdup_printf(SOURCE_DIR "/data/scenes/%s/scene.png", scenes[_i]);
    ck_assert(photo_load(path, &answer->canvas, NULL));
    terminal_wait_picture(game, gallery_feature(window_of(game), mix_count(answer->mix)).featured,
                          &answer->canvas);
    terminal_quit(game);
}

/* Reads the table's rows, and tries every mix against them. */
static Mix solve_from_table(Terminal *game)
{
    g_autofree char *rows =
        wait_for_match(game, "mark ((?:(?:▶ )?[a-z]+ (?:[■·] ){8}(?:shows|no) ){9})");
    g_auto(GStrv) words = g_strsplit(rows + strlen("▶ "), " ", -1);
    int found = 0, solutions = 0;
    for (int mix = 0; mix <= ALL_PLACES; mix++) {
        int faults = 0;
        for (char **row = words; **row; row += PLACES + 2) {
            int count = g_str_equal(row[PLACES + 1], "shows");
            for (int place = 0; place < PLACES; place++)
                count += mix_has(mix, place) && g_str_equal(row[1 + place], "■");
            faults += count % 2;
        }
        solutions += !faults;
        found = faults ? found : mix;
    }
    ck_assert_int_eq(solutions, 1);
    return found;
}

TEST_EACH(the_table_alone_is_enough_without_colour, GRADES)
{
    g_autoptr(Terminal) game =
        terminal_play(60, 20, WORDS("--grade", grades[_i], "--seed", "11", "--color", "none"));
    terminal_press(game, "b", "A lone");
    Mix mix = solve_from_table(game);
    for (int place = 0; place < PLACES; place++)
        terminal_send(game, mix_has(mix, place) ? " " RIGHT : RIGHT);
    terminal_wait(game, " Perfect ");
}

TEST(the_table_adds_up_the_figures_that_are_chosen)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, FOURTH);
    terminal_send(game, "ba" DOWN "a");
    g_free(wait_for_match(game, "(sum · · ■ ■ · · · ■ odd)"));
    terminal_click_text(game, "lighthouse");
    terminal_click_text(game, "village");
    g_free(wait_for_match(game, "(sum · · · · · · · ■ even)"));
    terminal_send(game, "x8v3");
    g_free(wait_for_match(game, "(moon · · \\+ · · ■ · □ no)"));
    terminal_wait(game, "Moves 0");
}

/* Turns its pages up to the last. */
static void read_explanation(Terminal *game)
{
    do {
        g_autofree char *before = terminal_text(game);
        terminal_send(game, "i");
        terminal_wait_until(game, differs_from, before, "the next page");
    } while (screen_matches(game, "(… (Press i|Tap hint))"));
}

TEST_EACH(a_hint_points_then_explains_for_nothing_and_the_board_stays_still, 4)
{
    static const Size windows[] = {{80, 24}, {60, 20}, {40, 30}, {160, 50}};
    g_autofree Answer *answer = ask_answer(WORDS("--riddle=40"));
    g_autoptr(Terminal) game =
        terminal_play(windows[_i].width, windows[_i].height, WORDS("--riddle=40"));
    wait_for_board(game, answer);
    GridLayout layout = layout_grid(window_of(game));
    terminal_press(game, "i", ": look at the");
    for (int page = 0; page < 2; page++) {
        if (page)
            read_explanation(game);
        for (int place = 0; place < PLACES; place++)
            ck_assert_int_eq(terminal_cell(game,
                                           layout.tabs[place].x + (layout.tabs[place].width > 1),
                                           layout.tabs[place].y)
                                 .chars[0],
                             '1' + place);
        ck_assert(terminal_shows(game, "q quit") || terminal_shows(game, " more "));
        ck_assert(terminal_shows(game, "Moves 2"));
    }
    ck_assert(screen_matches(game, "(so \\d is (in|out)\\.)"));
}

TEST_EACH(following_the_hints_solves_it, GRADES)
{
    g_autoptr(Terminal) game =
        terminal_play(sizes[_i].width, sizes[_i].height, WORDS("--grade", grades[_i], "--seed=5"));
    g_autofree Answer *answer = ask_answer(WORDS("--grade", grades[_i], "--seed=5"));
    Mix decided = 0;
    for (int moves = 0; answer->mix & ~decided;) {
        terminal_send(game, "i");
        wait_for_moves(game, moves += 2);
        g_autofree char *pattern =
            g_strdup_printf("([^0 %s] is (in|out)): look", mix_text(decided).text);
        g_autofree char *verdict = wait_for_match(game, pattern);
        ck_assert(terminal_shows(game, "Optimal 3-6"));
        decided |= mix_of(*verdict - '1');
        if (!g_str_has_suffix(verdict, "in")) {
            read_explanation(game);
            continue;
        }
        terminal_send(game, (char[]){*verdict, '\0'});
        wait_for_moves(game, ++moves);
    }
    terminal_wait(game, " Solved ");
}

TEST(a_hint_names_a_wrong_move_and_then_a_wrong_mark)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, FOURTH);
    terminal_press(game, "8i", "Toggling 8 was a wrong move");
    terminal_press(game, "8v8i", "Your mark on 8 was wrong: it is out.");
    terminal_wait(game, "Moves 6");
}

TEST(a_hint_that_was_put_away_comes_back_for_nothing)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, FOURTH);
    terminal_press(game, "i", "8 is out: look");
    terminal_send(game, ESCAPE);
    terminal_wait_gone(game, "8 is out: look");
    terminal_press(game, "i", "8 is out: look");
    terminal_press(game, "p", "It shows.");
    terminal_press(game, "i", "8 is out: look");
    ck_assert(terminal_shows(game, "Moves 2 "));
}

TEST(marks_are_free_and_saved)
{
    g_autofree Answer *answer = ask_answer(FOURTH);
    g_autoptr(Terminal) game = terminal_play(80, 24, FOURTH);
    terminal_press(game, "x", "Mark which card out?");
    terminal_send(game, "2v5x3x3" UP UP "vv");
    terminal_press(game, "b", "sum");
    terminal_quit(game);
    g_autoptr(Terminal) again = terminal_play(60, 20, WORDS("--continue"));
    terminal_send(again, "b");
    g_free(wait_for_match(again, "(mark in out in ▶ cloud)"));
    terminal_press(again, answer->solution, " Perfect ");
}

TEST(links_are_free_saved_and_rubbed_out)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, FOURTH);
    terminal_wait(game, "Moves 0");
    terminal_press(game, "w5", "5 goes with which card?");
    terminal_press(game, "3", "=3");
    terminal_press(game, "o54", "≠3");
    terminal_quit(game);
    g_autoptr(Terminal) again = terminal_play(60, 20, WORDS("--continue"));
    terminal_wait(again, "Moves 0");
    terminal_send(again, "b");
    g_free(wait_for_match(again, "(mark ≠3 =3 ▶ cloud)"));
    terminal_send(again, "w53");
    g_free(wait_for_match(again, "(mark ≠4 ▶ cloud)"));
}

TEST(a_code_opens_the_players_own_unfinished_riddle)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, FOURTH);
    g_autofree char *code = wait_for_match(game, "Code (\\w{14})");
    terminal_press(game, "8", "Moves 1");
    terminal_quit(game);
    g_autoptr(Terminal) again = terminal_play(80, 24, WORDS("--code", code));
    terminal_wait(again, "Moves 1");
}

static int red_cells(const Terminal *game, Rect rect)
{
    int count = 0;
    for (int y = rect.y; y < rect_bottom(rect); y++)
        for (int x = rect.x; x < rect_right(rect); x++)
            count += terminal_rgb(game, terminal_cell(game, x, y).bg) == 0xff3030;
    return count;
}

TEST(only_an_absent_figure_is_struck_out)
{
    g_autoptr(Terminal) game = terminal_play(160, 50, FOURTH);
    terminal_wait(game, "Moves 0");
    terminal_press(game, "p", "It shows.");
    ck_assert_int_eq(red_cells(game, layout_grid(window_of(game)).canvas), 0);
    terminal_press(game, "p", "It does not show.");
    ck_assert_int_gt(red_cells(game, layout_grid(window_of(game)).canvas), 10);
}

static bool lights_cards(Terminal *game, const void *wanted)
{
    GridLayout layout = layout_wide(window_of(game), 1, false);
    Mix lit = 0;
    for (int place = 0; place < PLACES; place++) {
        Rect card = layout.cards[place];
        int x = layout.tabs[place].x - 1;
        lit |= (terminal_cell(game, x, rect_bottom(card) - 1).chars[0] == L'║') << place;
    }
    return g_str_equal(mix_text(lit).text, wanted);
}

TEST(pointing_lights_the_cards_that_carry_a_figure)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, FOURTH);
    terminal_press(game, "p", "The cloud is on cards 4 and 6. It shows.");
    terminal_wait_until(game, lights_cards, "4 6", "the cloud's cards");
    terminal_press(game, "p", "The moon is on cards 3, 6 and 8. It does not show.");
    Rect canvas = layout_grid(window_of(game)).canvas;
    terminal_click(game, rect_right(canvas) - 2, rect_bottom(canvas) - 2);
    terminal_wait(game, "The buoy is on cards 4, 5, 7 and 8.");
    terminal_wait_until(game, lights_cards, "4 5 7 8", "the buoy's cards");
    terminal_send(game, ESCAPE);
    terminal_wait_until(game, lights_cards, "", "no cards");
}

TEST(the_first_riddle_works_its_first_steps_for_nothing)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, FIRST);
    terminal_wait(game, "The owl shows, so 7 is in. Press 7.");
    terminal_press(game, "7", "so 2 is out. Press x,");
    terminal_press(game, "x2", "so 4 is in. Press 4.");
    terminal_press(game, "4", " settled, the ");
    terminal_wait(game, "Moves 2 ");
}

TEST(after_a_win_the_argument_decides_every_card)
{
    g_autofree Answer *answer = ask_answer(FOURTH);
    g_autoptr(Terminal) game = terminal_play(80, 24, FOURTH);
    terminal_press(game, answer->solution, " Perfect ");
    Mix decided = 0, in = 0;
    for (int step = 1; step <= PLACES; step++) {
        g_autofree char *heading = g_strdup_printf("Step %d of 8", step);
        g_autofree char *pattern =
            g_strdup_printf("so ([^0 %s] is (in|out))\\.", mix_text(decided).text);
        terminal_press(game, step == 1 ? "s" : RIGHT, heading);
        g_autofree char *verdict = wait_for_match(game, pattern);
        decided |= mix_of(*verdict - '1');
        in |= g_str_has_suffix(verdict, "in") << (*verdict - '1');
    }
    ck_assert_int_eq(in, answer->mix);
    terminal_press(game, "b", "sum");
    terminal_press(game, ESCAPE, " Perfect ");
}

TEST(the_share_line_opens_the_same_riddle_and_the_next_is_the_next_seed)
{
    g_autofree Answer *answer = ask_answer(FOURTH);
    g_autofree Answer *next = ask_answer(WORDS("--grade=4", "--seed=4"));
    g_autoptr(Terminal) game = terminal_play(80, 24, FOURTH);
    terminal_press(game, answer->solution, " Perfect ");
    terminal_send(game, "n");
    wait_for_board(game, next);
    terminal_press(game, "d" UP "\r", "Grade 3  Moves 0");
    terminal_quit(game);
    g_autofree char *line = wait_for_match(game, "(imagenim riddle \\w{14} Perfect)");
    g_autofree Answer *shared = ask_answer(WORDS("--code", line));
    ck_assert(memcmp(shared, answer, sizeof *answer) == 0);
}
