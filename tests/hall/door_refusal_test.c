/* What a hall's guest cannot do, and each limit's refusal. */
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "host/home.h"
#include "hosts/host.h"
#include "hosts/server.h"
#include "support/suite.h"
#include "wire/wire.h"

#define HARD "--hard", "--theme", "zion", "--seed", "7"

static const char *const refused[][2] = {
    {"touch made", "runs the game and nothing else"},
    {"sh -c 'touch made'", "runs the game and nothing else"},
    {"who", "runs the game and nothing else"},
    {"ban Ada", "runs the game and nothing else"},
    {"top ; touch made", "usage: top"},
    {"name '", "open quote"},
    {"--version ; touch made", "is not an option"},
    {"--seed \"$(touch made)\"", "not '$(touch made)'"},
    {"--export made", "Unknown option --export"},
    {"--daily --solve", "Unknown option --solve"},
    {"--player other", "Unknown option --player"},
    {"--theme ..", "a theme's name"},
};

TEST(a_guest_runs_the_game_and_nothing_else)
{
    host_start(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++)
        guest_expect("key", WORDS(refused[i][0]), 2, refused[i][1]);
    ck_assert(!g_file_test(host_path("made"), G_FILE_TEST_EXISTS));
    host_stop();
}

static Result *run_client(const char *program, const char *const *arguments)
{
    g_auto(GStrv) command = guest_command(program, "key", arguments);
    return run_command((const char *const *)command);
}

static void expect_client_fails(const char *program, const char *const *arguments, const char *why)
{
    g_autoptr(Result) result = run_client(program, arguments);
    ck_assert_msg(result->status != 0 && strstr(result->err, why), "%.900s", result->err);
}

TEST(there_is_no_file_transfer_and_no_forwarding)
{
    host_start(NULL);
    write_file(host_path("kept"), "text");
    expect_client_fails("sftp", WORDS("hall:kept", scratch_path("got")),
                        "subsystem request failed");
    expect_client_fails("ssh", WORDS("hall", "scp -f kept"), "runs the game and nothing else");
    int port, listener = loopback_socket(&port);
    ck_assert_int_eq(listen(listener, 1), 0);
    g_autofree char *target = g_strdup_printf("127.0.0.1:%d", port);
    g_autofree char *back = g_strconcat("127.0.0.1:0:", target, NULL);
    expect_client_fails("ssh", WORDS("-W", target, "hall"), "administratively prohibited");
    expect_client_fails("ssh", WORDS("-oExitOnForwardFailure=yes", "-NR", back, "hall"),
                        "forwarding failed");
    ck_assert_int_eq(accept(listener, NULL, NULL), -1);
    close(listener);
    host_stop();
}

TEST(a_guest_describes_a_terminal_and_chooses_no_path)
{
    host_start(NULL);
    g_autoptr(Result) themes =
        run_client("ssh", WORDS("-oSetEnv IMAGENIM_DATA=none", "hall", "--", "--list-themes"));
    ck_assert_ptr_nonnull(strstr(themes->out, "zion"));
    g_autofree Answer *answer = ask_answer(WORDS(HARD));
    g_setenv("TERM", "../v/vt100", TRUE);
    g_setenv("LANG", "../locale/POSIX", TRUE);
    g_autoptr(Terminal) guest = guest_open("key", WORDS(HARD));
    wait_for_board(guest, answer);
    host_stop();
}

static Terminal *open_game(const char *key)
{
    Terminal *guest = guest_open(key, WORDS(HARD));
    terminal_wait(guest, "Moves 0");
    return guest;
}

TEST_EACH(a_full_hall_or_a_busy_address_is_told_so_until_a_guest_leaves, 2)
{
    static const char *const limits[][2] = {
        {"--guests=2", "the hall is full, at 2"},
        {"--connections=2", "your address is at its limit of 2"}};
    host_start(WORDS(limits[_i][0]));
    g_autoptr(Terminal) first = open_game("one"), second = open_game(NULL);
    guest_expect("three", WORDS("help"), 255, limits[_i][1]);
    host_wait_log(limits[_i][1]);
    terminal_quit(first);
    host_wait_processes(3);
    guest_expect("three", WORDS("help"), 0, "duel WORD");
    terminal_press(second, "1", "Moves 1");
    host_stop();
}

TEST(an_address_makes_only_so_many_accounts_and_reading_makes_none)
{
    host_start(WORDS("--new-accounts=1"));
    guest_expect("two", WORDS("top"), 0, "Duel ratings");
    guest_expect("two", WORDS("--daily"), 1, "add -t");
    for (const char *const *flag = WORDS("--help", "--version", "--stats", "--list-themes"); *flag;
         flag++) {
        g_autoptr(Terminal) reader = guest_open("two", WORDS(*flag));
        ck_assert_int_eq(terminal_wait_exit(reader), 0);
    }
    admin_expect(WORDS("accounts"), 0, "0 accounts");
    guest_name("one", "Ada");
    g_autoptr(Terminal) refused_guest = guest_open("two", WORDS(HARD));
    terminal_wait(refused_guest, "too many new accounts");
    guest_expect("two", WORDS("top"), 0, "Duel ratings");
    g_autoptr(Terminal) known = open_game("one"), keyless = open_game(NULL);
    host_stop();
}

/* The admin's command, where a door that skipped its greeting would send it. */
TEST(only_the_admins_own_socket_takes_the_admins_commands)
{
    host_start(NULL);
    guest_name("key", "Ada");
    ck_assert_int_eq(chdir(host_path("")), 0);
    for (int is_admin = false; is_admin <= true; is_admin++) {
        int caller = home_connect(is_admin ? HOME_ADMIN_SOCKET : HOME_DOOR_SOCKET), status;
        g_free(wire_command(caller, WORDS("ban", "Ada"), &status));
        close(caller);
        ck_assert_int_eq(status, !is_admin);
        guest_expect("key", WORDS("name"), is_admin, is_admin ? "banned" : "You are Ada");
    }
    host_stop();
}

TEST(a_client_that_asks_for_nothing_is_dropped)
{
    host_start(WORDS("--login-time=2"));
    int silent = host_connect();
    host_wait_log("no game was asked for within 2 s");
    host_wait_processes(1);
    close(silent);
    g_autoptr(Result) idle = run_client("ssh", WORDS("-N", "hall"));
    ck_assert_int_eq(idle->status, 255);
    host_stop();
}

TEST(a_caller_that_speaks_no_ssh_harms_nobody)
{
    host_start(NULL);
    g_autoptr(Terminal) guest = open_game("key");
    static const char *const greetings[] = {"", "GET / HTTP/1.0\r\n\r\n",
                                            "SSH-2.0-x\r\n\377\377\377\377\377\377\377\377"};
    for (size_t i = 0; i < G_N_ELEMENTS(greetings); i++) {
        int caller = host_connect();
        send(caller, greetings[i], strlen(greetings[i]), MSG_NOSIGNAL);
        shutdown(caller, SHUT_WR);
        for (char byte; read(caller, &byte, 1) > 0;)
            continue;
        close(caller);
    }
    host_wait_processes(3);
    terminal_press(guest, "1", "Moves 1");
    host_stop();
}

TEST(a_command_a_name_and_a_window_have_their_sizes)
{
    host_start(NULL);
    g_autofree char *longest = g_strdup_printf("%-512s", "help");
    g_autofree char *longer = g_strconcat(longest, " ", NULL), *name = g_strnfill(200, 'a');
    guest_expect("key", WORDS(longest), 0, "duel WORD");
    guest_expect("key", WORDS(longer), 2, "longer than 512 bytes");
    guest_expect("key", WORDS("name", name), 1, "too long: a name");
    g_autoptr(Terminal) wide = guest_open_sized(1001, 24, "key", NULL);
    terminal_wait(wide, "over 1000 columns or 500 rows");
    g_autoptr(Terminal) tall = guest_open_sized(80, 501, "key", NULL);
    terminal_wait(tall, "over 1000 columns or 500 rows");
    host_stop();
}

/* Each file takes a whole block, and all of them together far more than the limit. */
TEST(twenty_years_of_three_dailies_fit_and_a_full_account_is_told_so)
{
    enum { DAILIES = 3 * 7305, SAVE_BYTES = 500, LINE_BYTES = 120 };
    host_start(NULL);
    guest_name("key", "Ada");
    g_autoptr(Terminal) first = open_game("key");
    terminal_press(first, "1", "Moves 1");
    terminal_quit(first);
    g_autofree char *home = only_file_in(host_path("accounts"));
    g_autofree char *bulk = g_build_filename(home, "bulk", NULL);
    g_autofree char *text = g_strnfill(SAVE_BYTES, 'x');
    write_file(bulk, text);
    for (int i = 0; i < DAILIES; i++) {
        g_autofree char *name = g_strdup_printf("%s-%d", bulk, i);
        ck_assert_int_eq(link(bulk, name), 0);
    }
    g_autofree char *history = g_build_filename(home, "history", NULL);
    write_file(history, "");
    ck_assert_int_eq(truncate(history, (off_t)DAILIES * LINE_BYTES), 0);
    g_autoptr(Terminal) second = guest_open("key", WORDS("--continue"));
    terminal_wait(second, "Moves 1");
    terminal_press(second, "1", "Moves 2");
    terminal_quit(second);

    ck_assert_int_eq(truncate(history, 64 << 20), 0);
    g_autoptr(Terminal) third = guest_open("key", WORDS("--continue"));
    terminal_wait(third, "Moves 2");
    terminal_send(third, "1");
    terminal_wait(third, "Moves 3");
    terminal_wait(third, "Cannot save: your account is at its limit");
    ck_assert_ptr_nonnull(strstr(third->received->str, "at its limit of 64 MiB"));
    host_wait_log("full Ada: accounts/");
    host_stop();
}

/* An ssh that cannot write sends no keys, so the first frame alone must fill every buffer. */
TEST(a_guest_who_stops_reading_is_dropped_and_holds_up_nobody)
{
    host_start(WORDS("--stall=1"));
    g_autoptr(Terminal) other = open_game("one");
    g_autoptr(Terminal) deaf = guest_open_sized(1000, 300, "two", WORDS(HARD));
    deaf->is_deaf = true;
    host_wait_log("stopped reading");
    terminal_press(other, "1", "Moves 1");
    host_wait_processes(3);
    host_stop();
}

TEST(a_guest_who_floods_is_dropped_and_holds_up_nobody)
{
    host_start(NULL);
    g_autoptr(Terminal) other = open_game("one");
    g_auto(GStrv) ssh = guest_command("ssh", "two", WORDS("-Ctt", "hall", "--", HARD));
    g_autofree char *words = g_strjoinv("' '", ssh);
    g_autofree char *script = g_strdup_printf("exec '%s' </dev/zero >/dev/null", words);
    g_autoptr(Terminal) flooder = terminal_run(80, 24, WORDS("sh", "-c", script));
    terminal_press(other, "1", "Moves 1");
    host_wait_log("flooded");
    terminal_press(other, "1", "Moves 2");
    host_wait_processes(3);
    host_stop();
}
