/* What a guest cannot do through a real sshd. The owner can, which shows that each probe works. */
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "hosts/server.h"
#include "support/needs.h"
#include "support/suite.h"

#define GAME "imagenim", "--hard", "--theme", "zion", "--seed", "7"
#define CONTROL_Z "\032"
#define AS(account) "-i", server_path("key"), "-o", logins[account]

enum { PLAY, FRIENDS, OWNER, ACCOUNTS, GUEST_ACCOUNTS = OWNER };
static const char *const logins[ACCOUNTS] = {"User=play", "User=friends", "User=owner"};
static const char *const homes[ACCOUNTS] = {"play", "friends", "owner"};

static void start_with_a_friend(void)
{
    server_add_friend("key", "--player one");
    server_start();
}

static const char *in_home(int account, const char *name)
{
    g_autofree char *path = g_build_filename(homes[account], name, NULL);
    return server_path(path);
}

static bool exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

/* A command starts in its account's home, where any of these that ran would make `made`. */
static const char *const refused[][2] = {
    {"--theme ../bin/data/themes/zion", "a theme's name"},
    {"--theme=/", "a theme's name"},
    {"--theme ..", "a theme's name"},
    {"--versus --theme ./photos", "a theme's name"},
    {"--theme photos", "no theme is called"},
    {"--import made photos", "Unknown option --import"},
    {"--remove-theme zion", "Unknown option --remove-theme"},
    {"--export made", "Unknown option --export"},
    {"--daily --solve", "Unknown option --solve"},
    {"--poster", "Unknown option --poster"},
    {"--player two", "Unknown option --player"},
    {"--idle 9999", "Unknown option --idle"},
    {"--restricted=no", "Unknown option --restricted"},
    {"--sol", "Unknown option --sol"},
    {"--exp=made", "Unknown option --exp"},
    {"--imagenim-solve", "Unknown option --imagenim-solve"},
    {"-s", "Unknown option -s"},
    {"--hard -- --solve", "is not an option"},
    {"touch made", "is not an option"},
    {"--version ; touch made", "is not an option"},
    {"--version && touch made", "is not an option"},
    {"--version | tee made", "is not an option"},
    {"--version >made", "is not an option"},
    {"--version\ntouch made", "is not an option"},
    {"--seed \"$(touch made)\"", "not '$(touch made)'"},
    {"--seed \"`touch made`\"", "not '`touch made`'"},
    {"--seed $HOME", "not '$HOME'"},
    {"--seed '\033[2J'", "not '?[2J'"},
    {"--seed '", "open quote"},
};

TEST_EACH(a_guest_gives_game_options_and_nothing_else, GUEST_ACCOUNTS)
{
    SKIP_FOR(server_lacks());
    g_mkdir_with_parents(in_home(_i, "photos"), 0700);
    start_with_a_friend();
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autoptr(Result) result = client_run("ssh", WORDS(AS(_i), "host", "--", refused[i][0]));
        ck_assert_msg(result->status == 2 && strstr(result->err, refused[i][1]) && !*result->out,
                      "%s: status %d, %.900s", refused[i][0], result->status, result->err);
        ck_assert(!exists(in_home(_i, "made")));
    }
}

TEST_EACH(help_offers_a_guest_only_what_is_allowed, ACCOUNTS)
{
    SKIP_FOR(server_lacks());
    start_with_a_friend();
    g_autoptr(Result) help = client_run("ssh", WORDS(AS(_i), "host", "imagenim", "--help"));
    ck_assert_ptr_nonnull(strstr(help->out, "--theme NAME"));
    for (const char *const *word = WORDS("DIR", "folder", "--solve", "--player"); *word; word++)
        ck_assert_msg((strstr(help->out, *word) != NULL) == (_i == OWNER), "%s", *word);
}

static bool has_left_the_screen(Terminal *game, const void *unused G_GNUC_UNUSED)
{
    return strstr(game->received->str, "\033[?1049l");
}

TEST_EACH(only_the_owner_suspends, ACCOUNTS)
{
    SKIP_FOR(server_lacks());
    start_with_a_friend();
    g_autoptr(Terminal) game = client_open(WORDS(AS(_i), "-t", "host", GAME));
    terminal_wait(game, "Moves 0");
    terminal_send(game, CONTROL_Z);
    if (_i == OWNER) {
        terminal_wait_until(game, has_left_the_screen, NULL, "the game to step aside");
        return;
    }
    terminal_press(game, "1", "Moves 1");
    terminal_press(game, "1", "Moves 2");
    ck_assert(!has_left_the_screen(game, NULL));
}

static void import_a_theme(int account)
{
    g_free(ask_answer(WORDS("--seed", "1")));
    g_setenv("HOME", in_home(account, ""), TRUE);
    expect_output(WORDS("--import", "mine", scratch_path("answer")), "Imported");
}

TEST_EACH(only_the_owner_browses_photos_or_removes_a_theme, ACCOUNTS)
{
    SKIP_FOR(server_lacks());
    import_a_theme(_i);
    start_with_a_friend();
    g_autoptr(Terminal) game = client_open(WORDS(AS(_i), "-t", "host", "imagenim --theme mine"));
    terminal_wait(game, "Moves 0");
    terminal_press(game, "t", "imported, 9 cards");
    if (_i == OWNER) {
        terminal_wait(game, "Your own photos");
        terminal_press(game, "x", "Remove this theme?");
        return;
    }
    /* The imported theme is the last, so the row below it would be the browser. */
    terminal_press(game, "xy" DOWN "\r", "Moves 0");
    terminal_quit(game);
    ck_assert_ptr_null(strstr(game->received->str, "Your own photos"));
    expect_output(WORDS("--list-themes"), "mine");
}

TEST_EACH(only_the_owner_copies_files, ACCOUNTS)
{
    SKIP_FOR(server_lacks());
    write_file(in_home(_i, "kept"), "text");
    start_with_a_friend();
    const char *fetched = scratch_path("fetched"), *copied = scratch_path("copied");
    result_free(client_run("sftp", WORDS(AS(_i), "host:kept", fetched)));
    result_free(client_run("scp", WORDS(AS(_i), "host:kept", copied)));
    g_autoptr(Result) old_scp = client_run("ssh", WORDS(AS(_i), "host", "scp -t ."));
    ck_assert_int_eq(exists(fetched), _i == OWNER);
    ck_assert_int_eq(exists(copied), _i == OWNER);
    ck_assert_int_eq(strstr(old_scp->err, "Unknown option -t") == NULL, _i == OWNER);
}

static bool is_called(Terminal *client G_GNUC_UNUSED, const void *listener)
{
    int call = accept(*(const int *)listener, NULL, NULL);
    return call >= 0 && close(call) == 0;
}

TEST_EACH(only_the_owner_forwards, ACCOUNTS)
{
    SKIP_FOR(server_lacks());
    start_with_a_friend();
    int port, listener = loopback_socket(&port);
    ck_assert_int_eq(listen(listener, 1), 0);
    g_autofree char *target = g_strdup_printf("127.0.0.1:%d", port);
    g_autofree char *back = g_strconcat("127.0.0.1:0:", target, NULL);
    g_autoptr(Terminal) outward = client_open(WORDS(AS(_i), "-W", target, "host"));
    g_autoptr(Terminal) inward = client_open(WORDS(AS(_i), "-N", "-R", back, "host"));
    terminal_wait(inward, _i == OWNER ? "Allocated port" : "forwarding failed");
    if (_i == OWNER) {
        terminal_wait_until(outward, is_called, &listener, "the forwarded call");
    } else {
        terminal_wait(outward, "administratively prohibited");
        ck_assert(!is_called(outward, &listener));
    }
    close(listener);
}

TEST_EACH(only_the_owner_forwards_a_display_or_an_agent, ACCOUNTS)
{
    SKIP_FOR(server_lacks());
    SKIP_FOR(first_absent(WORDS("ssh-agent")));
    server_ignore("DisableForwarding yes");
    start_with_a_friend();
    g_autoptr(Terminal) agent =
        terminal_run(200, 24, WORDS("ssh-agent", "-D", "-a", scratch_path("agent")));
    terminal_wait(agent, "Agent pid");
    g_autofree char *offer = g_strconcat("IdentityAgent=", scratch_path("agent"), NULL);
    g_setenv("DISPLAY", scratch_path("no-display:0"), TRUE);
    g_autoptr(Terminal) game =
        client_open(WORDS(AS(_i), "-tAY", "-o", offer, "-o", "XAuthLocation=none", "host",
                          _i == OWNER ? server_path("bin/imagenim") : "imagenim", "--hard"));
    terminal_wait(game, "Moves 0");
    ck_assert_int_eq(server_game_has_variable("DISPLAY"), _i == OWNER);
    ck_assert_int_eq(server_game_has_variable("SSH_AUTH_SOCK"), _i == OWNER);
}

TEST_EACH(only_the_owner_chooses_the_data_folder_or_runs_an_rc_file, ACCOUNTS)
{
    SKIP_FOR(server_lacks());
    write_file(in_home(_i, ".ssh/rc"), "touch made\n");
    start_with_a_friend();
    g_autoptr(Result) themes = client_run(
        "ssh", WORDS(AS(_i), "-o", "SetEnv IMAGENIM_DATA=none", "host", "imagenim --list-themes"));
    ck_assert_int_eq(themes->status, 0);
    ck_assert_int_eq(strstr(themes->out, "zion") == NULL, _i == OWNER);
    ck_assert_int_eq(exists(in_home(_i, "made")), _i == OWNER);
}

TEST(a_path_as_terminal_or_locale_is_only_an_unknown_name)
{
    SKIP_FOR(server_lacks());
    server_start();
    g_autofree Answer *answer = ask_answer(WORDS("--seed", "3"));
    g_setenv("TERM", "../v/vt100", TRUE);
    g_setenv("LANG", "../locale/POSIX", TRUE);
    g_autoptr(Terminal) game = client_open(WORDS("-t", "play@host", "--", "--seed", "3"));
    wait_for_board(game, answer);
}
