/* Classic Nim on a pty. */
#include "support/game.h"
#include "support/suite.h"

TEST_EACH(two_players_play_both_forms, 2)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--nim=1,3", _i ? "--misere" : NULL));
    terminal_wait(game, _i ? "last match loses" : "last match wins");
    terminal_press(game, DOWN LEFT LEFT LEFT LEFT RIGHT, "take 2 from row 2?");
    terminal_press(game, "\r", "Player 1 took 2 from row 2.");
    terminal_press(game, "1 ", "Player 2 took 1 from row 1.");
    terminal_press(game, "\r", _i ? "Player 2 wins!" : "Player 1 wins!");
    terminal_press(game, "n", "Player 1's turn");
    terminal_press(game, "s", "Player 2's turn");
}

TEST_EACH(the_hard_computer_wins_a_won_position_in_both_forms, 2)
{
    g_autoptr(Terminal) game = terminal_play(
        80, 24,
        WORDS("--nim=1,1,3", "--computer", "hard", "--computer-first", _i ? "--misere" : NULL));
    terminal_wait(game, _i ? "Computer took 2 from row 3." : "Computer took 3 from row 3.");
    if (_i)
        terminal_press(game, "\r", "Computer took 1");
    terminal_press(game, "\r", "Computer wins!");
    terminal_quit(game);
    expect_output(WORDS("--stats"), "Nim with the computer\n  hard: Won 0, Drawn 0, Lost 1\n");
}

TEST(a_click_lights_matches_and_a_second_takes_them)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--nim=5"));
    terminal_wait(game, "take 1 from row 1?");
    terminal_click(game, 40, 11);
    terminal_wait(game, "take 3 from row 1?");
    terminal_click(game, 40, 11);
    terminal_wait(game, "Player 1 took 3 from row 1.");
}

TEST(the_tutor_shows_binary_and_explains)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--nim=3,4,5"));
    terminal_wait(game, "Classic Nim");
    terminal_press(game, "b", "nim-sum  2 = 010");
    terminal_wait(game, "4 = 100");
    terminal_wait(game, "Unsafe: take 2 from row 1. That leaves 3 XOR 2 = 1");
    terminal_wait(game, "the canvas is a nim-sum of pixels");
    terminal_press(game, LEFT "\r", "Safe for whoever left it");
}

TEST(the_tutor_says_when_the_start_is_lost_and_how_to_swap)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--nim", "--computer", "hard"));
    terminal_wait(game, "Classic Nim");
    terminal_press(game, "b", "This start is already lost");
    ck_assert(terminal_shows(game, "Press s"));
    terminal_press(game, "s", "Unsafe: take");
}

TEST(the_tutor_knows_the_misere_endgame)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--nim=1,1,5", "--misere"));
    terminal_wait(game, "Classic Nim");
    terminal_press(game, "b", "take 4 from row 3. In the misère endgame");
}

TEST(the_largest_game_fits_the_smallest_window)
{
    g_autoptr(Terminal) game = terminal_play(60, 20, WORDS("--nim=31,31,31,31,31,31,31,30"));
    terminal_wait(game, "Classic Nim");
    terminal_press(game, "b8", "take 1 from row 8?");
    terminal_wait(game, "30 = 11110");
    terminal_wait(game, "of pixels.");
}

TEST(a_key_out_of_turn_hurries_the_computer_but_takes_nothing)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--nim=3,5,7", "--computer", "hard"));
    terminal_wait(game, "Classic Nim");
    terminal_send(game, LEFT "\r\rq");
    ck_assert_int_eq(terminal_wait_exit(game), 0);
    g_autofree char *path = only_file_in(state_path("games")), *save = read_file(path);
    ck_assert_ptr_nonnull(strstr(save, "Moves=#258 1/#771\n"));
}
