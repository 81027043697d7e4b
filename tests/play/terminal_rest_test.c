/* Between keys the game is at rest, with the screen that it would draw from nothing. */
#include <poll.h>
#include <signal.h>

#include "support/game.h"
#include "support/needs.h"
#include "support/suite.h"

#define HARD WORDS("--hard", "--theme", "zion", "--seed", "7")

#ifdef __linux__
#include <sys/syscall.h>

/* The menu waits until its time to the next daily changes; nothing else has a timeout. */
enum { LONG_MILLISECONDS = 30000 };

/* The kernel lists the call that a process is blocked in: its number, then its arguments. */
static bool waits_for_long(Terminal *game, const void *unused G_GNUC_UNUSED)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/syscall", game->pid);
    g_autofree char *call = read_file(path);
    g_auto(GStrv) words = g_strsplit(call, " ", -1);
    if (g_strv_length(words) <= 3)
        return false;
    gint64 number = g_ascii_strtoll(words[0], NULL, 10);
#ifdef SYS_poll
    if (number == SYS_poll)
        return (guint32)g_ascii_strtoull(words[3], NULL, 16) > LONG_MILLISECONDS;
#endif
    return number == SYS_ppoll && (g_str_equal(words[3], "0x0") || terminal_shows(game, "Next in"));
}
#else
static bool waits_for_long(Terminal *game G_GNUC_UNUSED, const void *unused G_GNUC_UNUSED)
{
    skip_test("Linux's /proc");
}
#endif

static const char *const last_words[] = {"", "1", "?", ESCAPE, "\033[?6", "m"};

TEST_EACH(an_idle_game_never_wakes, G_N_ELEMENTS(last_words))
{
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    terminal_wait(game, "Moves 0");
    kill(game->pid, SIGWINCH);
    terminal_send(game, last_words[_i]);
    terminal_wait_read(game);
    terminal_wait_until(game, waits_for_long, NULL, "a long wait");
}

static bool is_at_rest(Terminal *game, const void *unused G_GNUC_UNUSED)
{
    return waits_for_long(game, NULL) && poll(&(struct pollfd){game->pty, POLLIN, 0}, 1, 0) == 0;
}

/* Returns each cell's character and background, a row to a line. */
static char *press_and_look(Terminal *game, const char *keys)
{
    terminal_send(game, keys);
    terminal_wait_read(game);
    terminal_wait_until(game, is_at_rest, NULL, "the game to rest");
    GString *look = g_string_new(NULL);
    for (int y = 0; y < game->size.height; y++) {
        for (int x = 0; x < game->size.width; x++) {
            VTermScreenCell cell = terminal_cell(game, x, y);
            g_string_append_printf(look, "%x/%x ", MAX(cell.chars[0], ' '),
                                   terminal_rgb(game, cell.bg));
        }
        g_string_append_c(look, '\n');
    }
    return g_string_free(look, FALSE);
}

static const struct {
    Size size;
    const char *flags[4], *keys;
} walks[] = {
    {{60, 20}, {"--hard", "--seed", "7"}, "ee12lj5izl3lz?ll\033dj\033tjjk\033gkl\033mjj"},
    {{120, 40}, {"--easy", "--seed", "3"}, "eei?s   1 \033\033e12"},
    {{80, 24}, {"--nim"}, "jhh\rb3h\r4hhh\r1\rb?\0332h\r"},
    {{80, 24}, {"--versus", "--seed", "4"}, "    1p 2zl3zc12"},
};

/* Curses does not know of the pictures, and its shortcuts could scroll or overwrite them. */
TEST_EACH(no_key_leaves_anything_for_ctrl_l_to_mend, G_N_ELEMENTS(walks))
{
    g_autoptr(Terminal) game =
        terminal_play(walks[_i].size.width, walks[_i].size.height, walks[_i].flags);
    terminal_wait_until(game, is_at_rest, NULL, "the game to start");
    for (const char *key = walks[_i].keys; *key; key++) {
        g_autofree char *patched = press_and_look(game, (char[]){*key, '\0'});
        g_autofree char *redrawn = press_and_look(game, "\f");
        ck_assert_msg(g_str_equal(patched, redrawn), "after key %td", key - walks[_i].keys);
    }
}
