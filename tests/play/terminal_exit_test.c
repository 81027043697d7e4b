/* However the game ends or pauses, it is saved and the terminal is as it was. */
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/game.h"
#include "support/suite.h"

#define HARD WORDS("--hard", "--theme", "zion", "--seed", "7")

static Terminal *play_a_move(void)
{
    Terminal *game = terminal_play(80, 24, HARD);
    terminal_wait(game, "Moves 0");
    terminal_press(game, "5", "Moves 1");
    ck_assert(game->alternate_screen && game->mouse && !game->cursor_visible);
    return game;
}

static void expect_saved(const char *moves)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--continue"));
    terminal_wait(game, moves);
}

static const struct {
    const char *key;
    int signal;
} endings[] = {
    {"q", 0},       {"\003", SIGINT}, {"\034", SIGQUIT}, {NULL, SIGTERM},
    {NULL, SIGHUP}, {NULL, SIGUSR1},  {NULL, SIGVTALRM},
#ifdef SIGPWR
    {NULL, SIGPWR},
#endif
};

TEST_EACH(every_ending_saves_and_restores_the_terminal, G_N_ELEMENTS(endings))
{
    g_autoptr(Terminal) game = play_a_move();
    if (endings[_i].key)
        terminal_send(game, endings[_i].key);
    else
        kill(game->pid, endings[_i].signal);
    ck_assert_int_eq(terminal_wait_exit(game), endings[_i].signal ? 128 + endings[_i].signal : 0);
    ck_assert(terminal_is_restored(game, NULL));
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(game->emulator), &cursor);
    ck_assert(cursor.row == 0 && cursor.col == 0);
    expect_saved("Moves 1");
}

TEST(even_a_crash_restores_the_terminal)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    g_autoptr(Terminal) game = play_a_move();
    kill(game->pid, SIGABRT);
    ck_assert_int_eq(terminal_wait_exit(game), -SIGABRT);
    ck_assert(terminal_is_restored(game, NULL));
}

/* Nothing reads the large frame, so the game may be in the middle of writing it. */
TEST_EACH(a_dropped_connection_saves_and_ends_the_game, 2)
{
    g_autoptr(Terminal) game = play_a_move();
    if (_i)
        terminal_resize(game, 300, 80);
    terminal_send(game, "6");
    terminal_wait_read(game);
    close(game->pty);
    game->pty = -1;
    int status;
    waitpid(game->pid, &status, 0);
    game->pid = 0;
    ck_assert(WIFEXITED(status));
    expect_saved("Moves 2");
}

static bool has_left_and_returned(Terminal *game, const void *unused G_GNUC_UNUSED)
{
    return strstr(game->received->str, "\033[?1049l") && terminal_shows(game, "Moves 1");
}

TEST(ctrl_z_with_no_shell_to_go_to_plays_on)
{
    g_autoptr(Terminal) game = play_a_move();
    terminal_send(game, "\032");
    terminal_wait_until(game, has_left_and_returned, NULL, "the game to return");
    terminal_press(game, "6", "Moves 2");
}

/* Bash mends the tty's modes after a job, so only dash shows whether the game did. */
static Terminal *suspend_under_a_shell(bool in_dash)
{
    g_autofree char *dash = in_dash ? g_find_program_in_path("dash") : NULL;
    g_setenv("PS1", "ready> ", TRUE);
    g_setenv("GAME", GAME_PATH, TRUE);
    g_setenv("LC_MESSAGES", "C", TRUE);
    Terminal *shell = terminal_run(
        80, 24, dash ? WORDS(dash, "-i") : WORDS("bash", "--norc", "--noediting", "-i"));
    terminal_wait(shell, "ready> ");
    terminal_press(shell, "\"$GAME\" --hard --theme zion --seed 7\r", "Moves 0");
    terminal_press(shell, "5", "Moves 1");
    terminal_press(shell, "\032", "Stopped");
    ck_assert(terminal_is_restored(shell, NULL));
    return shell;
}

TEST_EACH(ctrl_z_gives_the_terminal_back_and_fg_takes_it_again, 2)
{
    g_autofree Answer *answer = ask_answer(HARD);
    card_toggle(&answer->canvas, &answer->cards[4]);
    g_autoptr(Terminal) shell = suspend_under_a_shell(_i);
    terminal_resize(shell, 120, 40);
    terminal_send(shell, "fg; echo status $?\r");
    wait_for_board(shell, answer);
    ck_assert(shell->alternate_screen && shell->mouse && !shell->cursor_visible);
    terminal_press(shell, "6", "Moves 2");
    terminal_press(shell, "q", "status 0");
    ck_assert(terminal_is_restored(shell, NULL));
}

TEST(in_the_background_it_leaves_the_terminal_alone)
{
    g_autoptr(Terminal) shell = suspend_under_a_shell(false);
    terminal_press(shell, "bg; wait %1; echo stopped $(($? > 128))\r", "stopped 1");
    ck_assert(terminal_is_restored(shell, NULL));
    terminal_press(shell, "fg\r", "Moves 1");
    terminal_press(shell, "6", "Moves 2");
}

TEST(a_suspended_game_can_be_killed)
{
    g_autoptr(Terminal) shell = suspend_under_a_shell(false);
    /* Bash's own notice of the exit can be lost, so the shell watches the process instead. */
    terminal_press(shell,
                   "p=$(jobs -p); kill %1; while kill -0 $p; do :; done; echo ended $((p > 0))\r",
                   "ended 1");
    ck_assert(terminal_is_restored(shell, NULL));
}
