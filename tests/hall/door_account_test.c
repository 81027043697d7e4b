/* Accounts through the real ssh and the admin's commands, with the saves that go with them. */
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <string.h>

#include "hosts/host.h"
#include "support/suite.h"
#include "support/tamper.h"

#define HARD "--hard", "--theme", "zion", "--seed", "7"

static Terminal *make_two_moves(const char *key)
{
    Terminal *guest = guest_open(key, WORDS(HARD));
    terminal_wait(guest, "Moves 0");
    terminal_press(guest, "12", "Moves 2");
    return guest;
}

static void expect_to_continue(const char *key, const char *text)
{
    g_autoptr(Terminal) guest = guest_open(key, WORDS("--continue"));
    terminal_wait(guest, text);
}

TEST(the_admin_sees_and_renames_a_guest_whose_saves_stay)
{
    host_start(NULL);
    admin_expect(WORDS("who"), 0, "0 guests are on");
    guest_name("key", "Ada");
    g_autoptr(Terminal) guest = make_two_moves("key");
    admin_expect(WORDS("who"), 0, "Ada ");
    admin_expect(WORDS("rename", "ada", "Zoë"), 0, "Ada is now Zoë");
    admin_expect(WORDS("rename", "Ada", "Eve"), 1, "no account has that name");
    admin_expect(WORDS("who"), 0, "Zoë ");
    terminal_quit(guest);
    expect_to_continue("key", "Moves 2");
    host_stop();
    admin_expect(WORDS("who"), 1, "is not open");
    admin_expect(WORDS("--dir", scratch_path("none"), "who"), 1, "cannot find a hall");
}

TEST(the_admin_counts_addresses_and_kicks_guests_and_each_act_is_logged)
{
    host_start(NULL);
    guest_name("key", "Ada");
    g_autoptr(Terminal) guest = make_two_moves("key");
    admin_expect(WORDS("status"), 0, "guests  1");
    admin_expect(WORDS("status", "--json"), 0, "\"guests\": 1,");
    admin_expect(WORDS("accounts"), 0, "Ada ");
    admin_expect(WORDS("say", "Tea", "is up"), 0, "Said to 1 guest");
    terminal_wait(guest, "Tea is up");
    admin_expect(WORDS("kick", "Ada"), 0, "Ada is shown out");
    terminal_wait(guest, "you were kicked out");
    ck_assert(!guest->alternate_screen && !terminal_shows(guest, "restart"));
    expect_to_continue("key", "Moves 2");
    host_wait_log("the admin said: Tea is up");
    host_wait_log("the admin kicked Ada");
    host_stop();
}

TEST(a_ban_ends_the_visit_and_outlasts_a_restart)
{
    host_start(NULL);
    guest_name("key", "Ada");
    g_autoptr(Terminal) guest = make_two_moves("key");
    admin_expect(WORDS("ban", "Ada"), 0, "Ada is banned");
    terminal_wait(guest, "is banned from the hall");
    ck_assert(!guest->alternate_screen && !guest->mouse);
    host_kill();
    host_start(NULL);
    guest_expect("key", WORDS("top"), 1, "banned");
    admin_expect(WORDS("unban", "Ada"), 0, "no longer banned");
    expect_to_continue("key", "Moves 2");
    host_stop();
}

TEST(a_backup_of_an_open_hall_opens_with_its_key_names_and_saves)
{
    host_start(NULL);
    guest_name("key", "Ada");
    g_autoptr(Terminal) guest = make_two_moves("key");
    admin_expect(WORDS("backup", scratch_path("copy")), 0, "Backed up");
    admin_expect(WORDS("backup", scratch_path("copy")), 1, "needs a new folder");
    admin_expect(WORDS("backup", host_path("accounts/copy")), 1, "among the accounts");
    admin_expect(WORDS("backup", host_path("accounts-copy")), 0, "Backed up");
    terminal_press(guest, "1", "Moves 3");
    guest_name("key", "Later");
    host_stop();
    /* Guests trust only the key in the first folder. */
    host_start(WORDS("--dir", scratch_path("copy")));
    guest_expect("key", WORDS("name"), 0, "You are Ada");
    expect_to_continue("key", "Moves 2");
    host_stop();
}

/* The draft that a kill leaves has another name. */
TEST(a_backup_that_is_killed_at_any_step_is_whole_or_absent)
{
    host_start(NULL);
    guest_name("key", "Ada");
    g_autoptr(Terminal) guest = make_two_moves("key");
    write_file(host_path("hall.ini"), "[Hall]\nMembers=keys/all\na mistake");
    write_file(host_path("keys/all"), "# none");
    host_stop();
    Tamper *tamper = tamper_start();
    int steps = 0;
    for (; !g_file_test(scratch_path("copy"), G_FILE_TEST_EXISTS); steps++) {
        ck_assert_int_lt(steps, 100);
        tamper->steps_to_live = steps + 1;
        g_autoptr(Result) killed = host_admin(WORDS("backup", scratch_path("copy")));
        ck_assert_msg(killed->status != 0, "it never waited for the folder's new name");
    }
    tamper_stop();
    g_autoptr(Result) files = run_command(WORDS("find", scratch_path("copy")));
    g_auto(GStrv) names = g_strsplit(g_strchomp(files->out), "\n", -1);
    ck_assert_int_gt(steps, g_strv_length(names)); /* each was synced first */
    g_autofree char *members = read_file(scratch_path("copy/keys/all"));
    ck_assert_str_eq(members, "# none");
    ck_assert_int_eq(g_unlink(scratch_path("copy/hall.ini")), 0);
    host_start(WORDS("--dir", scratch_path("copy")));
    expect_to_continue("key", "Moves 2");
    host_stop();
}

TEST(a_linked_key_shares_the_name_and_the_saves)
{
    host_start(NULL);
    guest_name("one", "Ada");
    g_autoptr(Terminal) guest = make_two_moves("one");
    terminal_quit(guest);
    g_autoptr(Result) offer = guest_run("one", WORDS("link"));
    char *words = strstr(offer->out, "    link ");
    words[strcspn(words, "\n")] = '\0';
    guest_expect("two", WORDS(words), 0, "now Ada too");
    expect_to_continue("two", "Moves 2");
    guest_expect("three", WORDS(words), 1, "wrong, used or");
    host_stop();
}

TEST(forgetting_erases_the_saves_even_of_a_game_that_is_on)
{
    host_start(NULL);
    guest_name("key", "Ada");
    g_autoptr(Terminal) guest = make_two_moves("key");
    g_autofree char *home = only_file_in(host_path("accounts"));
    guest_expect("key", WORDS("forget"), 1, "forget Ada");
    ck_assert(g_file_test(home, G_FILE_TEST_IS_DIR));
    guest_expect("key", WORDS("forget", "Ada"), 0, "Ada is erased");
    terminal_wait_exit(guest);
    ck_assert(!g_file_test(home, G_FILE_TEST_IS_DIR));
    expect_to_continue("key", "no saved game");
    guest_name("other", "Ada");
    host_stop();
}

TEST(a_newer_database_is_refused_and_nothing_is_left_running)
{
    host_start(NULL);
    host_stop();
    sqlite3 *file;
    sqlite3_open(host_path("hall.db"), &file);
    ck_assert_int_eq(sqlite3_exec(file, "PRAGMA user_version = 999", NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(file);
    /* This returns only when every process has let go of the output. */
    admin_expect(WORDS("--port", "0"), 1, "from a newer imagenim-host");
}

/* The limit on a file's size stands for a full disk. */
TEST(a_full_disk_gets_a_message_and_damages_nothing)
{
    host_start(NULL);
    guest_name("key", "Ada");
    host_stop();
    host_start_after("ulimit -f 80", NULL);
    g_autofree char *kept = g_strdup("Ada");
    for (int number = 0;; number++) {
        g_autofree char *name = g_strdup_printf("Ada%d", number);
        g_autoptr(Result) result = guest_run("key", WORDS("name", name));
        ck_assert_int_lt(number, 50);
        if (result->status != 0) {
            ck_assert_ptr_nonnull(strstr(result->err, "disk is full"));
            break;
        }
        g_free(kept);
        kept = g_steal_pointer(&name);
    }
    g_autoptr(Terminal) guest = make_two_moves("key");
    host_kill();
    host_start(NULL);
    g_autofree char *answer = g_strdup_printf("You are %s.", kept);
    guest_expect("key", WORDS("name"), 0, answer);
    host_stop();
}
