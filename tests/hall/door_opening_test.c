/* Opening and closing a hall: its command line, its folder and key, and what it leaves behind. */
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "hosts/host.h"
#include "support/needs.h"
#include "support/suite.h"

#define HARD "--hard", "--theme", "zion", "--seed", "7"

static void expect_no_hall(const char *const *flags, int status, const char *words)
{
    g_autoptr(Result) result = host_admin(flags);
    ck_assert_msg(result->status == status && strstr(result->err, words) && !*result->out,
                  "status %d: %.900s", result->status, result->err);
}

TEST(it_prints_the_command_the_fingerprint_and_that_it_is_on_loopback)
{
    host_start(NULL);
    g_autofree char *command = g_strdup_printf("ssh -C -p %d 127.0.0.1", host_port());
    terminal_wait(host_terminal(), command);
    terminal_wait(host_terminal(), "It listens on loopback");
    g_autoptr(Result) key = run_command(WORDS("ssh-keygen", "-l", "-f", host_path("host-key")));
    g_auto(GStrv) fields = g_strsplit(key->out, " ", -1);
    ck_assert(g_str_has_prefix(fields[1], "SHA256:"));
    terminal_wait(host_terminal(), fields[1]);
    terminal_wait(host_terminal(), "This is a new hall");
    host_stop();
    host_start(NULL);
    ck_assert(!terminal_shows(host_terminal(), "new hall"));
    host_stop();
}

TEST(it_keeps_a_private_folder_in_xdg_state)
{
    g_setenv("XDG_STATE_HOME", scratch_path("state"), TRUE);
    g_autoptr(Terminal) host = terminal_run(200, 24, WORDS(HOST_PATH, "--port", "0"));
    terminal_wait(host, scratch_path("state/imagenim-host"));
    for (const char *const *name =
             WORDS("", "host-key", "hall.db", "referee.socket", "admin.socket");
         *name; name++) {
        g_autofree char *path = g_build_filename(scratch_path("state/imagenim-host"), *name, NULL);
        GStatBuf status;
        ck_assert_int_eq(g_stat(path, &status), 0);
        ck_assert_int_eq(status.st_mode & (S_IRWXG | S_IRWXO), 0);
    }
    terminal_send(host, "\003");
    ck_assert_int_eq(terminal_wait_exit(host), 0);
}

TEST(its_key_lasts_and_a_damaged_one_is_left_alone)
{
    host_start(NULL);
    g_autofree char *first = read_file(host_path("host-key"));
    host_stop();
    host_start(NULL);
    g_autofree char *second = read_file(host_path("host-key"));
    ck_assert_str_eq(first, second);
    host_stop();
    write_file(host_path("host-key"), "damaged");
    expect_no_hall(WORDS("--port", "0"), 1, "host-key is no private key");
    g_autofree char *third = read_file(host_path("host-key"));
    ck_assert_str_eq(third, "damaged");
}

TEST(a_folder_or_a_port_holds_one_hall)
{
    host_start(NULL);
    g_autofree char *port = g_strdup_printf("%d", host_port());
    expect_no_hall(WORDS("--port", "0"), 1, "a hall is already open");
    expect_no_hall(WORDS("--dir", scratch_path("other"), "--port", port), 1, "another --port");
    guest_name("key", "Unharmed");
    host_stop();
}

static const char *const mistakes[][3] = {
    {"--port=65536", NULL, "--port takes a number from 0 to 65535"},
    {"--port=many", NULL, "many"},
    {"--guests=0", NULL, "--guests takes a number from 1"},
    {"--idle=604801", NULL, "--idle takes a number from 1 to 604800"},
    {"--shell", NULL, "Unknown option --shell"},
    {"open", NULL, "see --help"},
    {"who", "--json", "usage: imagenim-host who"},
    {"import", "club", "usage: imagenim-host import NAME [--poster] FILE|DIR..."},
    {"rename", "one", "usage: imagenim-host rename NAME NEW"},
};

TEST_EACH(a_mistake_is_named_and_makes_nothing, G_N_ELEMENTS(mistakes))
{
    expect_no_hall(WORDS(mistakes[_i][0], mistakes[_i][1]), 2, mistakes[_i][2]);
    ck_assert(!g_file_test(host_path(""), G_FILE_TEST_EXISTS));
}

TEST(the_manual_has_every_option_of_the_help)
{
    g_autoptr(Result) help = host_admin(WORDS("--help"));
    g_autofree char *manual = read_file(SOURCE_DIR "/man/imagenim-host.6");
    g_auto(GStrv) options = g_strsplit(help->out, "\n  --", -1);
    ck_assert_int_gt(g_strv_length(options), 2);
    for (char **option = options + 1; *option; option++) {
        g_autofree char *entry = g_strdup_printf("Fl -%.*s", (int)strcspn(*option, "= "), *option);
        ck_assert_msg(strstr(manual, entry), "%s", entry);
    }
}

TEST_EACH(however_it_ends_guests_are_seen_out_and_their_moves_kept, 2)
{
    host_start(NULL);
    g_autoptr(Terminal) guest = guest_open("key", WORDS(HARD));
    terminal_wait(guest, "Moves 0");
    terminal_press(guest, "12", "Moves 2");
    int silent = host_connect();
    host_wait_processes(4);
    g_autoptr(GArray) processes = host_processes();
    kill(host_terminal()->pid, _i ? SIGKILL : SIGTERM);
    terminal_wait(guest, "as it does for a restart");
    terminal_wait(guest, "Come back in a moment; any game of yours is kept.");
    ck_assert_int_eq(terminal_wait_exit(guest), 1);
    ck_assert(!guest->alternate_screen && !guest->mouse && guest->cursor_visible);
    host_wait_ended(processes);
    (_i ? host_kill : host_stop)();
    close(silent);
    host_start(NULL);
    g_autoptr(Terminal) again = guest_open("key", WORDS("--continue"));
    terminal_wait(again, "Moves 2");
    host_stop();
}

enum { LISTENER, DOOR, GAME };

TEST_EACH(a_killed_door_or_game_takes_the_other_with_it_and_no_more, 2)
{
    host_start(NULL);
    g_autoptr(Terminal) guest = guest_open("key", WORDS(HARD));
    terminal_wait(guest, "Moves 0");
    g_autoptr(GArray) processes = host_processes();
    ck_assert_int_eq(processes->len, GAME + 1);
    kill(g_array_index(processes, GPid, DOOR + _i), SIGKILL);
    ck_assert_int_ne(terminal_wait_exit(guest), 0);
    host_wait_ended(g_array_remove_index(processes, LISTENER));
    guest_name("key", "Unharmed");
    host_stop();
}

static gint64 eagerness_to_die(const GArray *processes, int which)
{
    g_autofree char *path =
        g_strdup_printf("/proc/%d/oom_score", g_array_index(processes, GPid, which));
    g_autofree char *score = read_file(path);
    return g_ascii_strtoll(score, NULL, 10);
}

TEST(where_memory_runs_out_a_game_goes_first_and_its_guest_is_told)
{
    SKIP_FOR(g_file_test("/proc/self/oom_score", G_FILE_TEST_EXISTS) ? NULL : "Linux");
    host_start(NULL);
    g_autoptr(Terminal) guest = guest_open("key", WORDS(HARD));
    terminal_wait(guest, "Moves 0");
    g_autoptr(GArray) processes = host_processes();
    g_array_append_val(processes, host_terminal()->pid);
    for (int other = LISTENER; other < (int)processes->len; other++)
        ck_assert(other == GAME ||
                  eagerness_to_die(processes, other) + 100 < eagerness_to_die(processes, GAME));
    kill(g_array_index(processes, GPid, GAME), SIGKILL);
    terminal_wait(guest, "the host ended your game");
    ck_assert(!guest->alternate_screen && !guest->mouse && guest->cursor_visible);
    g_autofree char *unit = read_file(SOURCE_DIR "/data/systemd/imagenim-host.service.in");
    ck_assert_ptr_nonnull(strstr(unit, "\nOOMPolicy=continue\n"));
    host_stop();
}

TEST(a_killed_listener_closes_the_hall)
{
    host_start(NULL);
    g_autoptr(Terminal) guest = guest_open("key", WORDS(HARD));
    terminal_wait(guest, "Moves 0");
    g_autoptr(GArray) processes = host_processes();
    kill(g_array_index(processes, GPid, LISTENER), SIGKILL);
    terminal_wait(guest, "the hall has closed");
    ck_assert_int_eq(terminal_wait_exit(host_terminal()), 1);
    host_wait_ended(processes);
}
