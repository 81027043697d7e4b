/* Nothing holds the game up: not a terminal that stops reading, nor another game's lock. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/lock.h"
#include "support/game.h"
#include "support/suite.h"

#define HARD "--hard", "--theme", "zion", "--seed", "7"
#define GUEST "--restricted", "--player", "ann"
#define PICTURES (SOURCE_DIR "/data/themes/zion")

/* As a serial line's XOFF does: then the tty takes not one byte. */
static void stop_the_line(const Terminal *game)
{
    int far_end = open(ptsname(game->pty), O_RDWR | O_NOCTTY);
    ck_assert_int_eq(tcflow(far_end, TCOOFF), 0);
    close(far_end);
}

/* Each Ctrl-L calls for a whole frame, far more than a pty holds. */
static Terminal *play_unread(const char *flag)
{
    Terminal *game = terminal_play(160, 50, WORDS(GUEST, HARD, flag));
    terminal_wait(game, "Moves 0");
    game->is_deaf = true;
    for (int move = 0; move < 6; move++) {
        terminal_send(game, "5\f");
        terminal_wait_read(game);
    }
    return game;
}

static bool has_died(Terminal *game, const void *unused G_GNUC_UNUSED)
{
    siginfo_t death = {0};
    return waitid(P_PID, game->pid, &death, WEXITED | WNOHANG | WNOWAIT) == 0 && death.si_pid;
}

static const struct {
    const char *flag, *key;
    int signal;
    bool stops_line;
} endings[] = {
    {.signal = SIGTERM},
    {.signal = SIGHUP},
    {.key = "q"},
    {.flag = "--idle=3"},
    {.flag = "--idle=3", .stops_line = true},
};

TEST_EACH(a_terminal_that_stops_reading_does_not_keep_the_game_from_ending, G_N_ELEMENTS(endings))
{
    g_autoptr(Terminal) game = play_unread(endings[_i].flag);
    if (endings[_i].stops_line)
        stop_the_line(game);
    if (endings[_i].key)
        terminal_send(game, endings[_i].key);
    if (endings[_i].signal)
        kill(game->pid, endings[_i].signal);
    terminal_wait_until(game, has_died, NULL, "the game to end unread");
    game->is_deaf = false;
    ck_assert_int_eq(terminal_wait_exit(game), endings[_i].signal ? 128 + endings[_i].signal : 0);
    ck_assert(endings[_i].stops_line || terminal_is_restored(game, NULL));
    g_autoptr(Terminal) again = terminal_play(80, 24, WORDS(GUEST, "--continue"));
    terminal_wait(again, "Moves 6");
}

TEST(a_terminal_that_reads_again_gets_the_present_board_and_not_every_frame)
{
    g_autofree Answer *answer = ask_answer(WORDS(HARD));
    g_autoptr(Terminal) game = play_unread(NULL);
    game->is_deaf = false;
    terminal_wait(game, "Moves 6");
    wait_for_board(game, answer);
    g_auto(GStrv) frames = g_strsplit(game->received->str, "\033[2J", -1);
    ck_assert_uint_le(g_strv_length(frames) - 1, 3);
}

/* Curses alone writes more here than any pipe or socket holds. */
TEST(the_largest_window_is_painted_where_blanks_must_be_spelt_out)
{
    g_setenv("TERM", "screen-256color", TRUE);
    g_autoptr(Terminal) game = terminal_play(1000, 300, WORDS("--nim"));
    game->is_deaf = true;
    terminal_send(game, "\f");
    terminal_wait_read(game);
    terminal_send(game, "q");
    terminal_wait_until(game, has_died, NULL, "the game to end");
}

static int hold_the_themes(void)
{
    int lock = lock_try(scratch_path(".local/share/imagenim/themes"));
    ck_assert_int_ge(lock, 0);
    return lock;
}

TEST(an_import_says_what_it_waits_for_and_stops_when_told)
{
    hold_the_themes();
    g_autoptr(Terminal) import = terminal_play(100, 24, WORDS("--import", "trip", PICTURES));
    terminal_wait(import, "waiting for another import");
    terminal_send(import, "\003");
    ck_assert_int_eq(terminal_wait_exit(import), 128 + SIGINT);
    ck_assert(terminal_shows(import, "nothing was changed"));
    expect_failure(WORDS("--theme", "trip", "--solve"), 2, "no theme is called");
}

TEST(an_import_goes_on_when_the_other_ends)
{
    int lock = hold_the_themes();
    g_autoptr(Terminal) import = terminal_play(100, 24, WORDS("--import", "trip", PICTURES));
    terminal_wait(import, "waiting for another import");
    close(lock);
    terminal_wait(import, "Imported");
    ck_assert_int_eq(terminal_wait_exit(import), 0);
}
