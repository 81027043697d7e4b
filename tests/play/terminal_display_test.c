/* The display screen's switches, its memory, and the offer of real pixels. */
#include <string.h>

#include "play/graphics_terminal.h"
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
    const char *variable, *value, *answers;
} evidence[] = {
    {"TERM", "xterm-256color", XTERM_WITH_SIXEL},
    {"TERM", "xterm-kitty", ""},
    {"TERM", "xterm-256color", "\033[>1;4000;26c"},
    {"LC_TERMINAL", "iTerm2", ""},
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
    terminal_press(game, "1", "Moves 1");
    terminal_wait_gone(game, OFFER);
    terminal_quit(game);
    expect_no_offer(evidence[_i].answers, NULL);
}

TEST(the_display_screen_takes_pixels_with_one_key_and_keeps_them)
{
    g_autoptr(Terminal) game = play_in(XTERM_WITH_SIXEL, NULL);
    terminal_wait(game, OFFER);
    terminal_press(game, "g", "half blocks");
    expect_switches(game, "p", "auto: truecolor", "sixel");
    terminal_quit(game);
    g_autoptr(Terminal) later = play_in(XTERM_WITH_SIXEL, NULL);
    expect_switches(later, "g", "auto: truecolor", "sixel");
}

static bool has_pixel_pictures(Terminal *game, const void *count)
{
    return pixels_count_in(window_of(game)) == *(const int *)count;
}

static const Size first_windows[] = {{80, 24}, {60, 20}, {40, 30}};

static Terminal *welcome_in_kitty(Size window)
{
    g_setenv("TERM", "xterm-kitty", TRUE);
    Terminal *game = terminal_play(window.width, window.height, WORDS(NULL));
    pixels_attach(game, (Size){8, 16});
    terminal_wait(game, "half blocks");
    terminal_wait_until(game, has_pixel_pictures, &(int){1}, "one picture in pixels");
    ck_assert(terminal_shows(game, "real pixels") && terminal_shows(game, "▀"));
    return game;
}

TEST_EACH(the_first_screen_shows_both_and_one_key_takes_pixels, G_N_ELEMENTS(first_windows))
{
    g_autoptr(Terminal) game = welcome_in_kitty(first_windows[_i]);
    terminal_send(game, "p");
    terminal_wait_gone(game, "half blocks");
    ck_assert(terminal_shows(game, "Welcome"));
    terminal_press(game, "\r", "starts black");
    terminal_wait_until(game, has_pixel_pictures, &(int){2}, "the canvas and a card in pixels");
}

TEST(enter_keeps_half_blocks_and_ends_the_offer)
{
    g_autoptr(Terminal) game = welcome_in_kitty(first_windows[0]);
    terminal_press(game, "\r", "starts black");
    terminal_wait_until(game, has_pixel_pictures, &(int){0}, "no picture in pixels");
    terminal_press(game, "m", "Daily");
    ck_assert(!terminal_shows(game, "real pixels"));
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
    terminal_wait(game, OFFER);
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
