/* Visiting a hall with the real ssh: keys as accounts, the words after the host, and the log. */
#include <string.h>

#include "hosts/host.h"
#include "support/suite.h"

#define HARD "--hard", "--theme", "zion", "--seed", "7"

TEST_EACH(anyone_reaches_the_menu_with_no_prompt, 4)
{
    static const char *const keys[] = {NULL, "ed25519", "rsa", "ecdsa"};
    host_start(NULL);
    if (keys[_i])
        guest_make_key(keys[_i], keys[_i]);
    g_auto(GStrv) command = guest_command("ssh", keys[_i], WORDS("-C", "hall"));
    g_autoptr(Terminal) guest = terminal_run(80, 24, (const char *const *)command);
    terminal_wait(guest, "Stats");
    host_wait_log(keys[_i] ? "from 127.0.0.1 with SHA256:" : "from 127.0.0.1 with no key");
    host_stop();
    g_autofree char *log = host_log();
    ck_assert(!strstr(log, "private-login") && !strstr(guest->received->str, "private-login"));
}

TEST(a_game_is_exact_in_colour_and_follows_the_window)
{
    host_start(NULL);
    guest_name("key", "Ada");
    g_autofree Answer *answer = ask_answer(WORDS(HARD));
    /* The second game's cards are those that the first decoded. */
    for (int visit = 0; visit < 2; visit++) {
        g_autoptr(Terminal) guest = guest_open("key", WORDS(HARD));
        wait_for_board(guest, answer);
        terminal_resize(guest, 160, 50);
        wait_for_board(guest, answer);
        terminal_press(guest, answer->solution, "Perfect");
        terminal_quit(guest);
        ck_assert(!guest->alternate_screen && !guest->mouse);
    }
    host_wait_log("arrived Ada from");
    host_wait_log("s: quit, status 0");
    host_stop();
}

TEST(compression_is_there_for_the_asking)
{
    host_start(NULL);
    g_auto(GStrv) command = guest_command("ssh", NULL, WORDS("-vC", "hall", "help"));
    g_autoptr(Result) result = run_command((const char *const *)command);
    ck_assert_ptr_nonnull(strstr(result->err, "compression: zlib"));
    ck_assert_ptr_nonnull(strstr(result->out, "duel WORD"));
    host_stop();
}

static void drop_after(const char *key, const char *const *words, const char *keys,
                       const char *text)
{
    g_autoptr(Terminal) guest = guest_open(key, words);
    terminal_wait(guest, "Moves ");
    terminal_press(guest, keys, text);
    guest_drop(guest);
    host_wait_processes(1);
}

static void expect_nothing_saved(const char *key)
{
    g_autoptr(Terminal) guest = guest_open(key, WORDS("--continue"));
    terminal_wait(guest, "no saved game");
}

static int count_accounts_with_files(void)
{
    int count = 0;
    g_autoptr(GDir) accounts = g_dir_open(host_path("accounts"), 0, NULL);
    for (const char *name; (name = g_dir_read_name(accounts));) {
        g_autofree char *path = g_build_filename(host_path("accounts"), name, NULL);
        count += g_file_test(path, G_FILE_TEST_IS_DIR);
    }
    return count;
}

TEST(each_key_keeps_its_own_game_and_no_key_keeps_none)
{
    host_start(NULL);
    drop_after(NULL, WORDS(HARD), "1", "Moves 1");
    expect_nothing_saved(NULL);
    ck_assert_int_eq(count_accounts_with_files(), 0);
    drop_after("one", WORDS(HARD), "111", "Moves 3");
    expect_nothing_saved("two");
    drop_after("two", WORDS(HARD), "11", "Moves 2");
    drop_after("one", WORDS("--continue"), "", "Moves 3");
    drop_after("two", WORDS("--continue"), "", "Moves 2");
    host_wait_log("s: dropped");
    host_stop();
}

/* The client offers the key, is told that it would do, and then cannot sign with it. */
TEST(a_public_key_without_its_private_half_is_no_key)
{
    host_start(NULL);
    drop_after("one", WORDS(HARD), "1", "Moves 1");
    g_autofree char *public = read_file(scratch_path("guests/one.pub"));
    write_file(scratch_path("guests/half"), public);
    expect_nothing_saved("half");
    host_wait_log("with no key");
    host_stop();
}

TEST(an_idle_game_is_saved_and_ended)
{
    host_start(WORDS("--idle", "1"));
    g_autoptr(Terminal) guest = guest_open("key", WORDS(HARD));
    terminal_wait(guest, "left idle; it is saved");
    ck_assert_int_eq(terminal_wait_exit(guest), 0);
    host_stop();
}

TEST(text_needs_no_terminal_and_a_game_says_how_to_get_one)
{
    host_start(NULL);
    guest_expect("key", WORDS("help"), 0, "link CODE");
    guest_expect("key", WORDS("imagenim", "top"), 0, "Duel ratings");
    guest_expect("key", WORDS("--list-themes"), 0, "zion");
    guest_expect("key", WORDS("--daily"), 1, "add -t");
    g_autoptr(Terminal) guest = guest_open("key", WORDS("help"));
    terminal_wait(guest, "\n  race WORD");
    host_stop();
}
