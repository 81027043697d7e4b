/* The game inside real tmux and GNU screen, each on a private socket and ending with its client. */
#include <string.h>

#include "support/game.h"
#include "support/needs.h"
#include "support/suite.h"

#define HARD "--hard", "--theme", "zion", "--seed", "7"

static Terminal *run_in_tmux(const char *setting, const char *const *command)
{
    g_autofree char *settings =
        g_strconcat("set -g status off\nset -g destroy-unattached on\n", setting, "\n", NULL);
    write_file(scratch_path("tmux.conf"), settings);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "tmux", "-S", scratch_path("socket"), "-f",
                            scratch_path("tmux.conf"), "new-session", NULL);
    g_strv_builder_addv(builder, (const char **)command);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    return terminal_run(80, 24, (const char *const *)words);
}

static Terminal *play_in_tmux(const char *setting)
{
    return run_in_tmux(setting, WORDS((GAME_PATH), HARD));
}

static char *recommended_tmux_setting(const char *opening)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(HARD));
    terminal_wait(game, "Moves 0");
    terminal_press(game, "g", ":RGB");
    terminal_wait(game, "set-clipboard on");
    g_autofree char *screen = terminal_text(game);
    const char *start = strstr(screen, opening);
    ck_assert_ptr_nonnull(start);
    return g_strndup(start, strstr(start, "  ") - start);
}

static bool has_24_bit_colour(const char *bytes)
{
    return strstr(bytes, "38;2;") || strstr(bytes, "48;2;");
}

static void win_and_quit(Terminal *game)
{
    g_autofree Answer *answer = ask_answer(WORDS(HARD));
    terminal_wait(game, "Moves 0");
    terminal_wait(game, "▀");
    terminal_press(game, answer->solution, " Perfect ");
    terminal_quit(game);
}

TEST(tmux_is_exact_with_the_setting_that_the_display_screen_gives)
{
    SKIP_FOR(first_absent(WORDS("tmux")));
    g_autofree Answer *answer = ask_answer(WORDS(HARD));
    g_autofree char *setting = recommended_tmux_setting("set -as");
    g_autoptr(Terminal) game = play_in_tmux(setting);
    wait_for_board(game, answer);
    terminal_press(game, "5", "Moves 1");
    card_toggle(&answer->canvas, &answer->cards[4]);
    wait_for_board(game, answer);
    terminal_resize(game, 120, 40);
    wait_for_board(game, answer);
    terminal_quit(game);
}

TEST_EACH(y_copies_through_tmux_only_with_the_setting_that_the_display_screen_gives, 2)
{
    SKIP_FOR(first_absent(WORDS("tmux")));
    g_autofree Answer *answer = ask_answer(WORDS(HARD));
    g_autofree char *setting = recommended_tmux_setting("set -s set-clipboard");
    g_autoptr(Terminal) game = play_in_tmux(_i ? setting : "");
    terminal_wait(game, "Moves 0");
    terminal_press(game, answer->solution, "copy");
    terminal_press(game, "y", "Copied");
    terminal_quit(game);
    ck_assert_int_eq(strstr(game->received->str, "\033]52;") != NULL, _i);
}

TEST(tmux_without_that_setting_plays_in_fewer_colours)
{
    SKIP_FOR(first_absent(WORDS("tmux")));
    g_autoptr(Terminal) game = play_in_tmux("");
    win_and_quit(game);
    ck_assert(!has_24_bit_colour(game->received->str));
    ck_assert_ptr_nonnull(strstr(game->received->str, "48;5;"));
}

/* The last is what a game sees across ssh from a tmux that calls itself xterm. */
static const char *const blocked[][2] = {{"kitty", "TERM=tmux-256color"},
                                         {"iterm", "TERM=screen-256color"},
                                         {"kitty", "TERM=xterm-256color"}};

TEST_EACH(pixels_that_tmux_would_swallow_become_half_blocks_with_a_reason, G_N_ELEMENTS(blocked))
{
    SKIP_FOR(first_absent(WORDS("tmux")));
    g_autofree Answer *answer = ask_answer(WORDS(HARD));
    g_autoptr(Terminal) game = run_in_tmux("set -as terminal-features ,*:RGB",
                                           WORDS("env", "-u", "TMUX", blocked[_i][1], (GAME_PATH),
                                                 HARD, "--graphics", blocked[_i][0]));
    wait_for_board(game, answer);
    g_autofree char *reason = g_strdup_printf("tmux does not pass on %s pictures", blocked[_i][0]);
    terminal_wait(game, reason);
    g_autoptr(Result) title = run_command(WORDS("tmux", "-S", scratch_path("socket"), "display",
                                                "-p", "#{==:#{pane_title},#{host}}"));
    ck_assert_str_eq(title->out, "1\n");
    terminal_quit(game);
}

TEST(gnu_screen_gets_half_blocks_with_a_reason)
{
    SKIP_FOR(first_absent(WORDS("screen")));
    SKIP_FOR(g_str_equal(g_get_user_name(), "nobody") ? "a user other than nobody" : NULL);
    write_file(scratch_path("screenrc"), "autodetach off\n");
    g_setenv("SCREENDIR", scratch_path("sockets"), TRUE);
    g_setenv("SYSSCREENRC", "/dev/null", TRUE);
    g_autoptr(Terminal) game =
        terminal_run(80, 24,
                     WORDS("screen", "-U", "-ln", "-c", scratch_path("screenrc"), (GAME_PATH), HARD,
                           "--graphics=sixel"));
    terminal_wait(game, "screen does not pass on sixel pictures");
    win_and_quit(game);
}

/* The second is what a game sees across ssh from inside screen. */
static const char *const screen_environments[] = {"COLORTERM=truecolor", "--unset=STY"};

/* Screen passes on no 24-bit colour whatever it is sent, so the evidence is its own log. */
TEST_EACH(gnu_screen_is_sent_256_colours, G_N_ELEMENTS(screen_environments))
{
    SKIP_FOR(first_absent(WORDS("screen")));
    /* Screen reserves that name, and refuses its settings. */
    SKIP_FOR(g_str_equal(g_get_user_name(), "nobody") ? "a user other than nobody" : NULL);
    g_autofree char *settings =
        g_strdup_printf("autodetach off\nlogfile %s\ndeflog on\n", scratch_path("log"));
    write_file(scratch_path("screenrc"), settings);
    g_setenv("SCREENDIR", scratch_path("sockets"), TRUE);
    g_setenv("SYSSCREENRC", "/dev/null", TRUE);
    g_autoptr(Terminal) game =
        terminal_run(80, 24,
                     WORDS("screen", "-U", "-ln", "-c", scratch_path("screenrc"), "env",
                           screen_environments[_i], (GAME_PATH), HARD));
    win_and_quit(game);
    g_autofree char *sent = read_file(scratch_path("log"));
    ck_assert(!has_24_bit_colour(sent));
    ck_assert_ptr_nonnull(strstr(sent, "48;5;"));
}
