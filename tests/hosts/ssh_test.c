/* Playing through a real sshd: as the account's owner, as a guest and as a named friend. */
#include <signal.h>
#include <string.h>

#include "hosts/server.h"
#include "support/needs.h"
#include "support/suite.h"

#define HARD "--hard", "--theme", "zion", "--seed", "7"
#define FRIEND(key) "-t", "-i", server_path(key), "friends@host", "--"

TEST(a_game_over_ssh_is_exact_in_colour)
{
    SKIP_FOR(server_lacks());
    server_start();
    g_autofree Answer *answer = ask_answer(WORDS(HARD));
    g_autoptr(Terminal) game = client_open(WORDS("-t", "host", "imagenim", HARD));
    wait_for_board(game, answer);
    terminal_resize(game, 160, 50);
    wait_for_board(game, answer);
    terminal_press(game, answer->solution, " Perfect ");
    terminal_quit(game);
    ck_assert(!game->alternate_screen && !game->mouse);
}

TEST_EACH(without_a_terminal_the_message_says_to_add_one, 2)
{
    SKIP_FOR(server_lacks());
    server_start();
    g_autoptr(Terminal) game = client_open(WORDS(_i ? "play@host" : "host", "imagenim", HARD));
    ck_assert_int_eq(terminal_wait_exit(game), 1);
    ck_assert(terminal_shows(game, "add -t"));
}

TEST(a_guest_needs_no_key_and_no_command)
{
    SKIP_FOR(server_lacks());
    server_start();
    g_autoptr(Terminal) game = client_open(WORDS("-o", "PubkeyAuthentication=no", "play@host"));
    terminal_wait(game, "Stats");
}

TEST_EACH(a_guest_chooses_the_game, 3)
{
    SKIP_FOR(server_lacks());
    const char *const *commands[] = {
        WORDS("-t", "play@host", "--", "--daily=2026-12-28"),
        WORDS("-t", "play@host", "imagenim", "--daily", "2026-12-28"),
        WORDS("-t", "--", "play@host", "--", "--daily='2026-12-28'"),
    };
    server_start();
    g_autofree Answer *answer = ask_answer(WORDS("--daily=2026-12-28"));
    g_autoptr(Terminal) game = client_open(commands[_i]);
    wait_for_board(game, answer);
    terminal_quit(game);
}

TEST(the_snippet_turns_compression_on)
{
    SKIP_FOR(server_lacks());
    server_start();
    g_autoptr(Result) result = client_run("ssh", WORDS("-vC", "play@host", "--", "--version"));
    ck_assert_int_eq(result->status, 0);
    ck_assert_ptr_nonnull(strstr(result->err, "compression: zlib"));
}

static void win_a_game(const char *const *arguments)
{
    g_autofree Answer *answer = ask_answer(WORDS(HARD));
    g_autoptr(Terminal) game = client_open(arguments);
    terminal_wait(game, "Moves 0");
    terminal_press(game, answer->solution, " Perfect ");
    terminal_quit(game);
}

static void leave_a_game(const char *const *arguments, const char *keys, const char *text)
{
    g_autoptr(Terminal) game = client_open(arguments);
    terminal_wait(game, "Moves ");
    terminal_press(game, keys, text);
    terminal_quit(game);
}

static void expect_reply(const char *const *arguments, const char *text)
{
    g_autoptr(Terminal) client = client_open(arguments);
    terminal_wait(client, text);
    terminal_wait_exit(client);
}

TEST(a_nameless_guest_stores_nothing)
{
    SKIP_FOR(server_lacks());
    server_start();
    win_a_game(WORDS("-t", "play@host", "--", HARD));
    g_autoptr(Terminal) game = client_open(WORDS("-t", "play@host", "--", HARD));
    terminal_wait(game, "Moves 0");
    terminal_press(game, "1q", "will be lost");
    terminal_send(game, "y");
    ck_assert_int_eq(terminal_wait_exit(game), 0);
    expect_reply(WORDS("play@host", "--", "--stats"), "Games 0");
    expect_reply(WORDS("-t", "play@host", "--", "--continue"), "no saved game");
    g_autoptr(GDir) home = g_dir_open(server_path("play"), 0, NULL);
    ck_assert_pstr_eq(g_dir_read_name(home), NULL);
}

TEST(a_nameless_guest_reads_nothing_that_the_account_has_stored)
{
    SKIP_FOR(server_lacks());
    g_mkdir_with_parents(server_path("play"), 0700);
    g_setenv("HOME", server_path("play"), TRUE);
    g_autoptr(Terminal) own = terminal_play(80, 24, WORDS(HARD));
    terminal_wait(own, "Moves 0");
    terminal_press(own, "1", "Moves 1");
    terminal_quit(own);
    ck_assert(g_file_test(server_path("play/.local/state/imagenim"), G_FILE_TEST_IS_DIR));
    server_start();
    expect_reply(WORDS("-t", "play@host", "--", "--continue"), "no saved game");
}

TEST(two_friends_keep_their_saves_and_stats_apart)
{
    SKIP_FOR(server_lacks());
    server_add_friend("one", "--player one");
    server_add_friend("two", "--player two");
    server_start();
    win_a_game(WORDS(FRIEND("one"), HARD));
    expect_reply(WORDS(FRIEND("one"), "--stats"), "Games 1");
    expect_reply(WORDS(FRIEND("two"), "--stats"), "Games 0");
    leave_a_game(WORDS(FRIEND("one"), "--seed", "3"), "111", "Moves 3");
    expect_reply(WORDS(FRIEND("two"), "--continue"), "no saved game");
    expect_reply(WORDS(FRIEND("two"), "--player", "one", "--continue"), "Unknown option --player");
    leave_a_game(WORDS(FRIEND("two"), "--seed", "3"), "1", "Moves 1");
    leave_a_game(WORDS(FRIEND("one"), "--continue"), "", "Moves 3");
    leave_a_game(WORDS(FRIEND("two"), "--continue"), "", "Moves 1");
}

TEST(a_stranger_is_no_friend)
{
    SKIP_FOR(server_lacks());
    server_add_friend("one", "--player one");
    server_start();
    expect_reply(WORDS("friends@host"), "Permission denied (publickey)");
}

TEST(an_idle_game_is_saved_and_ended)
{
    SKIP_FOR(server_lacks());
    server_add_friend("hasty", "--player one --idle 1");
    server_add_friend("patient", "--player one");
    server_start();
    leave_a_game(WORDS(FRIEND("patient"), HARD), "1", "Moves 1");
    /* Typed ahead, so that the move does not race the limit. */
    g_autoptr(Terminal) game = client_open(WORDS(FRIEND("hasty"), "--continue"));
    terminal_press(game, "1", "left idle; it is saved");
    ck_assert_int_eq(terminal_wait_exit(game), 0);
    ck_assert(!game->alternate_screen && !game->mouse);
    leave_a_game(WORDS(FRIEND("patient"), "--continue"), "", "Moves 2");
}

TEST(an_idle_guest_is_promised_no_save)
{
    SKIP_FOR(server_lacks());
    server_add_friend("nameless", "--idle 1");
    server_start();
    expect_reply(WORDS(FRIEND("nameless"), HARD), "left idle, and has ended");
}

TEST(a_dropped_connection_saves_and_ends_the_game)
{
    SKIP_FOR(server_lacks());
    server_add_friend("one", "--player one");
    server_start();
    g_autoptr(Terminal) game = client_open(WORDS(FRIEND("one"), HARD));
    terminal_wait(game, "Moves 0");
    terminal_press(game, "12", "Moves 2");
    ck_assert_int_eq(server_count_games(), 1);
    kill(game->pid, SIGKILL);
    server_wait_for_no_games();
    leave_a_game(WORDS(FRIEND("one"), "--continue"), "", "Moves 2");
}
