/* Twisted solitaire and pencil marks on a pty. */
#include <string.h>

#include "support/game.h"
#include "support/suite.h"
#include "ui/layout.h"

static const char *const twists[] = {"mirror", "turn", "prism", "dominoes"};

#define SEEDED(twist) WORDS("--twist", twist, "--mix", "4", "--seed", "7")

static char *keys_for(const char *twist)
{
    g_autoptr(Result) solved =
        run_game(WORDS("--twist", twist, "--mix", "4", "--seed", "7", "--solve"));
    return keys_of_solution(solved->out);
}

static char *code_on(const Terminal *game)
{
    g_autofree char *text = terminal_text(game);
    return g_strndup(strstr(text, "Code ") + strlen("Code "), 14);
}

/* These pin the draws that seeds and codes rest on. */
static const char *const pinned[][2] = {{"1 3 4m 7m\n", "20SWYKEAMYWEQ9"},
                                        {"2 3 5f 6m\n", "A00MHSZR4F1T01"},
                                        {"3b 4r 6g 8r\n", "QVKKBQW1KS1ZRY"},
                                        {"2 3 4 8\n", "2AXHAWAME8G1TK"}};

TEST_EACH(a_seed_and_its_code_keep_their_puzzle, G_N_ELEMENTS(twists))
{
    expect_output(WORDS("--twist", twists[_i], "--mix", "4", "--seed", "7", "--solve"),
                  pinned[_i][0]);
    expect_output(WORDS("--code", pinned[_i][1], "--solve"), pinned[_i][0]);
}

TEST_EACH(the_printed_solution_is_perfect_and_is_taught_and_counted, G_N_ELEMENTS(twists))
{
    g_autofree char *keys = keys_for(twists[_i]);
    g_autoptr(Terminal) game = terminal_play(80, 24, SEEDED(twists[_i]));
    terminal_wait(game, "Optimal 4");
    terminal_press(game, keys, " Perfect ");
    terminal_wait(game, pinned[_i][1]);
    g_autofree char *mix = g_strchomp(g_strconcat("The mix: ", pinned[_i][0], NULL));
    terminal_wait(game, mix);
    terminal_press(game, "s", "Solution 1/4");
    terminal_press(game, RIGHT RIGHT RIGHT, "Solution 4/4");
    terminal_quit(game);
    g_autofree char *row = g_strdup_printf("By twist\n  %s: Perfect 1,", twists[_i]);
    expect_output(WORDS("--stats"), row);
}

TEST(the_board_shows_the_canvas_that_is_exported)
{
    g_autofree Answer *answer = ask_answer(SEEDED("dominoes"));
    g_autoptr(Terminal) game = terminal_play(160, 50, SEEDED("dominoes"));
    wait_for_board(game, answer);
}

TEST(turning_is_free_works_by_mouse_and_is_saved)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, SEEDED("turn"));
    terminal_wait(game, "Moves 0");
    terminal_press(game, "o3", "3m");
    terminal_press(game, "oo", "3f");
    terminal_click_text(game, "↻");
    terminal_wait(game, "1m");
    terminal_press(game, "3u", "Moves 2");
    terminal_quit(game);
    g_autoptr(Terminal) again = terminal_play(80, 24, WORDS("--continue"));
    terminal_wait(again, "3f");
    terminal_press(again, "i", "Hint: card ");
}

static const char *const lessons[][2] = {{"o33o22", "Lesson: Mirror"},
                                         {"o3o33o1o1o11", "Lesson: Turn"},
                                         {"o334o2o22", "Lesson: Prism"},
                                         {"314", "Lesson: Dominoes"}};

TEST_EACH(a_twist_teaches_itself_the_first_time_only, G_N_ELEMENTS(twists))
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--twist", twists[_i]));
    terminal_wait(game, lessons[_i][1]);
    terminal_press(game, lessons[_i][0], "Cleared");
    terminal_press(game, " ", "Moves 0");
    terminal_quit(game);
    g_autoptr(Terminal) again = terminal_play(80, 24, WORDS("--twist", twists[_i]));
    terminal_wait(again, "Moves 0");
    terminal_press(again, "1", "Moves 1");
}

TEST(refuses_what_no_twist_has)
{
    expect_failure(WORDS("--twist", "spin"), 2, "mirror");
    expect_failure(WORDS("--twist", "dominoes", "--mix", "6"), 2, "longer than 5");
    expect_failure(WORDS("--twist", "prism", "--daily"), 2, "do not go together");
}

TEST_EACH(the_difficulties_are_those_that_differ, G_N_ELEMENTS(twists))
{
    bool is_chain = g_str_equal(twists[_i], "dominoes");
    g_autoptr(Terminal) game = terminal_play(80, 24, SEEDED(twists[_i]));
    terminal_wait(game, "Optimal 4");
    terminal_press(game, "d", "5 cards");
    ck_assert(!terminal_shows(game, "Ladder") && terminal_shows(game, "Hard"));
    ck_assert(terminal_shows(game, "6 cards") != is_chain);
    ck_assert(terminal_shows(game, "8 cards") != is_chain);
    g_autofree char *text = terminal_text(game);
    const char *list = strstr(text, "Easy");
    ck_assert_ptr_eq(strstr(list, "4 cards"), g_strrstr(list, "4 cards"));
    terminal_press(game, is_chain ? DOWN DOWN DOWN DOWN "\r" : DOWN "\r", "Optimal 5");
}

TEST(the_form_shows_the_difficulty_that_it_deals)
{
    g_autoptr(Terminal) game = play_menu(80, 24);
    terminal_click_text(game, "Solitaire");
    terminal_wait(game, "Difficulty");
    terminal_press(game, DOWN DOWN LEFT, "8 cards");
    terminal_press(game, DOWN LEFT, "Dominoes");
    ck_assert(terminal_shows(game, "Easy"));
    terminal_press(game, LEFT, "8 cards");
    terminal_press(game, RIGHT UP RIGHT, "Hard");
    terminal_press(game, LEFT LEFT, "5 cards");
    terminal_press(game, UP UP "\r", "Lesson: Dominoes");
    terminal_press(game, ESCAPE, "Optimal 5");

    /* The form's twist does not bind another game. */
    g_autoptr(Terminal) plain = terminal_play(80, 24, WORDS("--mix", "7"));
    terminal_wait(plain, "Optimal 7");
    terminal_press(plain, "d" DOWN "\r", "Optimal 8");
}

TEST(a_pencil_mark_costs_no_move)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--seed", "3", "--mix", "5"));
    terminal_wait(game, "Moves 0");
    terminal_press(game, "x", "Mark out which card?");
    terminal_press(game, "3v4z", "4+");
    ck_assert(terminal_shows(game, "3-") && terminal_shows(game, "Moves 0"));
}

TEST(a_code_opens_the_game_that_was_left_and_keeps_its_first_try)
{
    const char *const *flags = WORDS("--seed", "3", "--mix", "5");
    g_autofree Answer *answer = ask_answer(flags);
    g_autoptr(Terminal) first = terminal_play(80, 24, flags);
    terminal_wait(first, "Code ");
    g_autofree char *code = code_on(first);
    terminal_press(first, answer->wrong, "Moves 1");
    terminal_quit(first);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--code", code));
    terminal_wait(game, "Your own game, at move 1.");
    terminal_send(game, answer->wrong);
    terminal_press(game, answer->solution, " Great ");
    terminal_quit(game);
    expect_output(WORDS("--stats"), "Games 1\nFirst tries 1\n");
}
