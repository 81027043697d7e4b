/* The display screen's switches, its memory, and the offer of real pixels. */
#include <string.h>

#include "support/game.h"
#include "support/suite.h"

#define DEAL "--hard", "--theme", "zion", "--seed", "7"
#define XTERM "\033[>41;379;0c\033[?64;1;22c"
#define XTERM_WITH_SIXEL "\033[>41;379;0c\033[?64;4;22c"
#define OFFER "This terminal has real pixels"

static Terminal *play_in(const char *answers, const char *flag)
{
    Terminal *game = terminal_play(80, 24, WORDS(DEAL, flag));
    game->is_mute = true;
    terminal_wait(game, "Moves 0");
    terminal_send(game, answers);
    return game;
}

/* Rows read "Colour ‹ 256 ›". */
static bool has_row(Terminal *game, const void *pattern)
{
    g_autofree char *screen = terminal_text(game);
    return g_regex_match_simple(pattern, screen, 0, 0);
}

static void expect_switches(Terminal *game, const char *keys, const char *colour,
                            const char *graphics)
{
    g_autofree char *rows = g_strdup_printf("Colour\\W+%s .*\n.*Graphics\\W+%s ", colour, graphics);
    terminal_send(game, keys);
    terminal_wait_until(game, has_row, rows, rows);
}

static bool has_indexed_picture(Terminal *game, const void *unused G_GNUC_UNUSED)
{
    for (int at = 0; at < 80 * 24; at++) {
        VTermScreenCell cell = terminal_cell(game, at % 80, at / 80);
        if (cell.chars[0] == L'▌' && VTERM_COLOR_IS_INDEXED(&cell.bg))
            return true;
    }
    return false;
}

TEST(the_switches_change_the_picture_at_once)
{
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autoptr(Terminal) game = play_in(XTERM, NULL);
    expect_switches(game, "g", "auto: truecolor", "half");
    terminal_wait(game, "terminal-features");
    ck_assert(!terminal_shows(game, "▌"));
    terminal_press(game, RIGHT, "▌");
    ck_assert(!has_indexed_picture(game, NULL));
    expect_switches(game, UP RIGHT RIGHT, "256", "quad");
    terminal_wait_until(game, has_indexed_picture, NULL, "256 colours");
    terminal_press(game, RIGHT RIGHT, "▒");
    terminal_wait(game, "pictures are shades");
    terminal_send(game, RIGHT DOWN LEFT ESCAPE);
    wait_for_board(game, answer);
}

TEST(a_choice_is_kept_for_that_kind_of_terminal_alone)
{
    g_autoptr(Terminal) first = play_in(XTERM, NULL);
    expect_switches(first, "g" RIGHT UP RIGHT RIGHT, "256", "quad");
    terminal_quit(first);
    g_autoptr(Terminal) other = play_in("\033[>65;7000;1c", NULL);
    expect_switches(other, "g", "auto: truecolor", "half");
    g_autoptr(Terminal) overridden = play_in(XTERM, "--graphics=cells");
    expect_switches(overridden, "g", "256", "cells");
    g_autoptr(Terminal) same = play_in(XTERM, NULL);
    expect_switches(same, "g", "256", "quad");
    g_setenv("NO_COLOR", "1", TRUE);
    g_autoptr(Terminal) plain = play_in(XTERM, NULL);
    expect_switches(plain, "g", "auto: none", "quad");
}

TEST(a_mode_that_the_terminal_gives_no_sign_of_comes_with_a_warning)
{
    g_autoptr(Terminal) game = play_in(XTERM, NULL);
    terminal_press(game, "g" RIGHT RIGHT RIGHT RIGHT, "No picture?");
}

static const struct {
    const char *variable, *value, *answers, *offer;
} evidence[] = {
    {"TERM", "xterm-256color", XTERM_WITH_SIXEL, "pick sixel"},
    {"TERM", "xterm-kitty", "", "pick kitty"},
    {"TERM", "xterm-256color", "\033[>1;4000;26c", "pick kitty"},
    {"LC_TERMINAL", "iTerm2", "", "pick iterm"},
};

static void expect_no_offer(const char *answers, const char *flag)
{
    g_autoptr(Terminal) game = play_in(answers, flag);
    terminal_press(game, "1", "Moves 1");
    terminal_quit(game);
    ck_assert_ptr_null(strstr(game->received->str, "pixels"));
}

TEST_EACH(pixels_are_offered_once, G_N_ELEMENTS(evidence))
{
    g_setenv(evidence[_i].variable, evidence[_i].value, TRUE);
    expect_no_offer(evidence[_i].answers, "--graphics=half");
    g_autoptr(Terminal) game = play_in(evidence[_i].answers, NULL);
    terminal_wait(game, OFFER);
    terminal_wait(game, evidence[_i].offer);
    terminal_press(game, "1", "Moves 1");
    terminal_wait_gone(game, OFFER);
    terminal_quit(game);
    expect_no_offer(evidence[_i].answers, NULL);
}

TEST(pixels_are_not_offered_without_evidence_or_colour)
{
    expect_no_offer(XTERM, NULL);
    expect_no_offer(XTERM_WITH_SIXEL, "--color=none");
}

/* The replies of tmux 3.5a, which are the same in every terminal. */
TEST(sixel_is_not_offered_on_tmuxs_word)
{
    expect_no_offer("\033[>84;0;0c\033[?1;2;4c", NULL);
}

TEST(a_window_opened_from_tmux_is_not_taken_for_it)
{
    g_setenv("TMUX", "/tmp/tmux-1000/default,1,0", TRUE);
    g_autoptr(Terminal) game = play_in(XTERM_WITH_SIXEL, NULL);
    terminal_wait(game, "pick sixel");
}

static bool has_sent(Terminal *game, const void *bytes)
{
    return strstr(game->received->str, bytes);
}

TEST(a_terminal_that_answers_nothing_still_gets_kitty_pictures)
{
    g_autoptr(Terminal) game = play_in("", "--graphics=kitty");
    terminal_wait_until(game, has_sent, "\033_Ga=p", "a picture");
}

TEST_EACH(without_colour_black_is_all_ink_on_a_light_background, 2)
{
    g_setenv("COLORFGBG", _i ? "0;15" : "15;0", TRUE);
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autoptr(Terminal) game =
        play_in(_i ? "" : "\033]11;rgb:fdfd/f6f6/e3e3\033\\", "--color=none");
    terminal_press(game, "e", "Explor");
    terminal_press(game, answer->solution, "██████████████████████████████");
}

TEST(the_smallest_window_has_room_for_what_to_set_in_tmux_and_mosh)
{
    g_setenv("TERM", "tmux-256color", TRUE);
    g_autoptr(Terminal) game = terminal_play(60, 20, WORDS(DEAL, "--graphics=kitty"));
    terminal_wait(game, "using half blocks");
    terminal_press(game, "g", "tmux does not pass them on.");
    terminal_wait(game, "set -s set-clipboard on");
    terminal_wait(game, "mosh before 1.4");
    terminal_wait(game, "256.");
}
