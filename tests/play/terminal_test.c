/* The game plays in whatever terminal, locale and window it finds. */
#include <string.h>
#include <sys/ioctl.h>

#include "support/game.h"
#include "support/suite.h"

#define HARD WORDS("--hard", "--theme", "zion", "--seed", "7")

static const char *const settings[][2] = {
    {"TERM", "xterm-256color"}, {"TERM", "xterm-ghostty"},
    {"TERM", "xterm-kitty"},    {"TERM", "no-such-thing"},
    {"TERM", "xterm"},          {"TERM", ""},
    {"LC_CTYPE", "C.UTF-8"},    {"LC_CTYPE", "UTF-8"},
    {"LANG", "xx_YY.UTF-8"},    {"LANG", ""},
    {"COLUMNS", "30"},
};

TEST_EACH(pictures_are_exact_half_blocks_whatever_the_host_lacks, G_N_ELEMENTS(settings))
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_unsetenv("LANG");
    g_setenv(settings[_i][0], settings[_i][1], TRUE);
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    wait_for_board(game, answer);
    terminal_press(game, answer->solution, " Perfect ");
    terminal_quit(game);
    ck_assert(terminal_is_restored(game, NULL));
}

TEST(the_c_locale_gets_only_ascii)
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_setenv("LC_ALL", "C", TRUE);
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    terminal_wait(game, "Moves 0");
    terminal_press(game, "?", "David Maynard");
    terminal_press(game, "g", "Without UTF-8");
    terminal_press(game, ESCAPE, "David Maynard");
    terminal_send(game, ESCAPE);
    terminal_wait_gone(game, "David Maynard");
    terminal_press(game, answer->solution, " Perfect ");
    terminal_quit(game);
    ck_assert(g_str_is_ascii(game->received->str));
    ck_assert_ptr_null(strstr(game->received->str, "M-"));
}

TEST(a_dumb_terminal_is_refused_in_one_line)
{
    g_setenv("TERM", "dumb", TRUE);
    g_autoptr(Terminal) game = terminal_play(100, 24, HARD);
    ck_assert_int_eq(terminal_wait_exit(game), 1);
    ck_assert(terminal_shows(game, "cannot place its cursor"));
    ck_assert_ptr_null(strchr(game->received->str, '\033'));
    ck_assert(terminal_is_restored(game, NULL));
}

TEST(a_vt100_plays_without_colour_or_questions)
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_setenv("TERM", "vt100", TRUE);
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    terminal_wait(game, "Moves 0");
    terminal_press(game, answer->solution, " Perfect ");
    terminal_quit(game);
    ck_assert(
        !g_regex_match_simple("\033\\[(>?c|16t|[34][0-8][0-9;]*m)", game->received->str, 0, 0));
    ck_assert(terminal_is_restored(game, NULL));
}

TEST(a_terminal_that_answers_nothing_gets_its_board)
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    game->is_mute = true;
    wait_for_board(game, answer);
    terminal_press(game, "1", "Moves 1");
}

TEST(no_string_is_sent_unasked)
{
    g_setenv("TERM", "xterm-kitty", TRUE);
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    terminal_wait(game, "Moves 0");
    terminal_press(game, "\033[?62;4c1\f", "Moves 1");
    terminal_quit(game);
    ck_assert(!g_regex_match_simple("\033[]P_^X]", game->received->str, 0, 0));
}

TEST(two_hundred_resizes_leave_the_same_game_whole)
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Terminal) game = terminal_play(100, 30, HARD);
    terminal_wait(game, "Moves 0");
    terminal_press(game, "5", "Moves 1");
    /* Only the kernel is told: libvterm 0.1 does not itself survive such resizing. */
    for (int round = 0; round < 200; round++) {
        struct winsize size = {round % 10 ? g_rand_int_range(random, 1, 31) : 1,
                               round % 10 ? g_rand_int_range(random, 1, 101) : 1, 0, 0};
        ioctl(game->pty, TIOCSWINSZ, &size);
        terminal_send(game, "#");
        terminal_wait_read(game);
    }
    terminal_resize(game, 120, 40);
    card_toggle(&answer->canvas, &answer->cards[4]);
    wait_for_board(game, answer);
    terminal_wait(game, "Moves 1");
    terminal_quit(game);
}

TEST(ctrl_l_mends_a_spoilt_screen)
{
    static const char scribble[] = "\033[2J\033[12;1HBroadcast message";
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    wait_for_board(game, answer);
    vterm_input_write(game->emulator, scribble, strlen(scribble));
    terminal_press(game, "\f", "Moves 0");
    wait_for_board(game, answer);
    ck_assert(!terminal_shows(game, "Broad"));
}
