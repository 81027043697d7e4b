/* Which key is which account, and the clients that are not OpenSSH's. */
#include <glib/gstdio.h>
#include <string.h>

#include "hosts/host.h"
#include "support/needs.h"
#include "support/suite.h"

static char *output_of(const char *const *command)
{
    g_autoptr(Result) result = run_command(command);
    ck_assert_msg(result->status == 0, "%s: %.900s", command[0], result->err);
    return g_steal_pointer(&result->out);
}

static char *fingerprint_of(const char *path)
{
    g_autofree char *line = output_of(WORDS("ssh-keygen", "-l", "-f", path));
    g_auto(GStrv) fields = g_strsplit(line, " ", -1);
    return g_strdup(fields[1]);
}

TEST_EACH(a_certificate_is_its_keys_account_however_often_it_is_renewed, 3)
{
    static const char *const types[][2] = {
        {"ed25519", "ssh-ed25519"}, {"rsa", "rsa-sha2-512"}, {"ecdsa", "ecdsa-sha2-nistp256"}};
    host_start(NULL);
    guest_make_key("authority", "ed25519");
    guest_make_key("key", types[_i][0]);
    guest_name("key", "Ada");
    g_autofree char *only =
        g_strdup_printf("-oPubkeyAcceptedKeyTypes=%s-cert-v01@openssh.com", types[_i][1]);
    for (int renewal = 0; renewal < 2; renewal++) {
        g_free(output_of(WORDS("ssh-keygen", "-s", scratch_path("guests/authority"), "-I", "ada",
                               scratch_path("guests/key.pub"))));
        g_auto(GStrv) command = guest_command("ssh", "key", WORDS(only, "hall", "name"));
        g_autofree char *answer = output_of((const char *const *)command);
        ck_assert_msg(strstr(answer, "You are Ada"), "%s", answer);
    }
    host_stop();
}

static Result *run_plink(const char *type)
{
    const char *key = scratch_path(type), *empty = scratch_path("empty");
    write_file(empty, "");
    g_free(output_of(WORDS("puttygen", "-t", type, "-o", key, "--new-passphrase", empty)));
    g_autofree char *port = g_strdup_printf("%d", host_port());
    g_autofree char *host = fingerprint_of(host_path("host-key"));
    return run_command(WORDS("plink", "-batch", "-noagent", "-P", port, "-hostkey", host, "-i", key,
                             "guest@127.0.0.1", "help"));
}

TEST(putty_gets_in_and_with_ed448_is_told_why_not)
{
    SKIP_FOR(first_absent(WORDS("plink", "puttygen")));
    host_start(NULL);
    g_autoptr(Result) known = run_plink("ed25519"), unknown = run_plink("ed448");
    ck_assert_msg(strstr(known->out, "duel WORD"), "%.900s", known->err);
    ck_assert_msg(strstr(unknown->err, "may be Ed448"), "%.900s", unknown->err);
    host_stop();
}

TEST(dropbear_is_told_that_the_hall_is_full)
{
    SKIP_FOR(first_absent(WORDS("dbclient", "dropbearkey")));
    host_start(WORDS("--guests=1"));
    g_autoptr(Terminal) first = guest_open(NULL, WORDS("--nim"));
    terminal_wait(first, "Nim");
    g_free(output_of(WORDS("dropbearkey", "-t", "ed25519", "-f", scratch_path("key"))));
    g_autofree char *port = g_strdup_printf("%d", host_port());
    g_autoptr(Result) result = run_command(
        WORDS("dbclient", "-y", "-y", "-i", scratch_path("key"), "-p", port, "127.0.0.1", "top"));
    ck_assert_msg(strstr(result->err, "the hall is full, at 1"), "%.900s", result->err);
    host_stop();
}

/* ---- Members ---- */

static void list_member(const char *public_key)
{
    g_autofree char *key = read_file(scratch_path(public_key));
    write_file(host_path("members"), key);
}

TEST(only_members_get_in_and_sighup_changes_who_they_are)
{
    host_start(NULL);
    guest_name("ann", "Ann");
    guest_name("bob", "Bob");
    write_file(host_path("hall.ini"), "[Hall]\nMembers=members\n");
    list_member("guests/ann.pub");
    host_reload("reloaded hall.ini");
    guest_expect("ann", WORDS("name"), 0, "You are Ann");
    guest_expect("bob", WORDS("name"), 255, "for its members");
    guest_expect(NULL, WORDS("top"), 255, "for its members");

    g_auto(GStrv) both =
        guest_command("ssh", "bob", WORDS("-i", scratch_path("guests/ann"), "hall", "name"));
    g_autofree char *answer = output_of((const char *const *)both);
    ck_assert_ptr_nonnull(strstr(answer, "You are Ann"));

    list_member("guests/bob.pub");
    write_file(host_path("hall.ini"), "[Hall]\nMembers=members\nColour=red\n");
    host_reload("not reloaded: hall.ini, line 3: [Hall] has no Colour");
    guest_expect("bob", WORDS("name"), 255, "for its members");
    host_stop();
    admin_expect(WORDS("--port=0"), 1, "hall.ini, line 3");

    write_file(host_path("hall.ini"), "[Hall]\nMembers=members\n");
    host_start(NULL);
    guest_expect("ann", WORDS("name"), 255, "for its members");
    guest_expect("bob", WORDS("name"), 0, "You are Bob");
    write_file(host_path("members"), "# nobody\n");
    host_reload("reloaded hall.ini");
    guest_expect("bob", WORDS("name"), 255, "for its members");
    g_unlink(host_path("hall.ini"));
    host_reload("reloaded hall.ini");
    guest_expect(NULL, WORDS("top"), 0, "Duel ratings");
    host_stop();
}
