/* The referee's accounts: keys, names, link and forget, and the admin's commands. */
#include "hall/callers.h"
#include "host/referee/accounts.h"
#include "support/suite.h"

/* Its folder's name. */
static const char *account_of(const char *key)
{
    Caller *caller = caller_greet(key, "192.0.2.1");
    caller_drop(caller);
    return caller->welcome.folder;
}

static char *link_code(const char *key)
{
    const char *answer = command_of(key, WORDS("link"));
    EXPECT_WORDS(answer, "link ");
    return g_strndup(strstr(answer, "link ") + strlen("link "), 8);
}

TEST(a_name_is_unique_in_any_case_or_form)
{
    callers_open();
    EXPECT_WORDS(command_of("ann", WORDS("name", "Zoe\u0308")), "You are now Zo\u00eb.");
    EXPECT_WORDS(command_of("bob", WORDS("name", "ZO\u00cb")), "taken");
    EXPECT_WORDS(command_of("bob", WORDS("name", "\uff3ao\u00eb")), "taken");
    EXPECT_WORDS(command_of("ann", WORDS("name", "zo\u00eb")), "You are now");
    EXPECT_WORDS(command_of("", WORDS("name", "Cat")), "ssh-keygen");
}

static const char *const bad_names[] = {
    "a b",   "\033[31m", "%s%n",          "a\u202eb\u202c", "\u3164",   "a\ufe0f",        "\u0301a",
    "-flag", "\xc3",     "abcdefghijklm", "Computer",       "Guest-12", "一二三四五六七", "';--"};

TEST_EACH(a_name_stays_text, G_N_ELEMENTS(bad_names))
{
    callers_open();
    Caller *ann = caller_greet("ann", "");
    caller_command(ann, WORDS("name", bad_names[_i]));
    ck_assert_int_eq(ann->exit_status, 1);
    ck_assert_str_eq(caller_greet("ann", "")->welcome.name, ann->welcome.name);
}

TEST(generated_names_outlast_their_words)
{
    callers_open();
    for (int number = 0; number < 700; number++) {
        g_autofree char *key = g_strdup_printf("%d", number);
        Caller *caller = caller_greet(key, key);
        ck_assert(*caller->welcome.folder);
        ck_assert_uint_le(strlen(caller->welcome.name), NAME_LETTERS);
        caller_drop(caller);
    }
}

TEST(one_address_makes_only_so_many_accounts_in_an_hour)
{
    callers_open();
    for (int number = 0; number < ACCOUNTS_AN_HOUR; number++)
        ck_assert(*account_of((char[]){(char)('a' + number), '\0'}));
    Caller *refused = caller_greet("one more", "192.0.2.1");
    EXPECT_WORDS(refused->text, "too many new accounts");
    caller_command(refused, WORDS("who"));
    ck_assert(refused->was_hung_up_on);
    ck_assert(*account_of("a"));
    callers_skip(HOUR);
    ck_assert(*account_of("one more"));
}

TEST(a_link_code_works_once_and_for_ten_minutes)
{
    callers_open();
    g_autofree char *stale = link_code("ann");
    callers_skip(LINK_CODE_MS);
    EXPECT_WORDS(command_of("laptop", WORDS("link", stale)), "ten minutes old");
    const char *left = account_of("laptop");
    g_autofree char *code = link_code("ann");
    callers_skip(LINK_CODE_MS - MINUTE);
    EXPECT_WORDS(command_of("laptop", WORDS("link", code)), "Linked");
    ck_assert_str_eq(account_of("laptop"), account_of("ann"));
    ck_assert_str_eq(callers_erased, left);
    EXPECT_WORDS(command_of("thief", WORDS("link", code)), "used");
}

TEST(linking_asks_before_it_erases_results)
{
    callers_open();
    Caller *bob = caller_enter("bob");
    callers_duel(bob, caller_enter("ann"));
    g_autofree char *code = link_code("ann");
    EXPECT_WORDS(command_of("bob", WORDS("link", code)), "would be erased");
    ck_assert_str_eq(callers_erased, "");
    EXPECT_WORDS(command_of("bob", WORDS("link", code, bob->welcome.name)), "Linked");
    ck_assert(bob->was_hung_up_on);
}

TEST(an_account_has_only_so_many_keys)
{
    callers_open();
    for (int keys = 1; keys <= KEYS_FOR_AN_ACCOUNT; keys++) {
        g_autofree char *code = link_code("ann");
        EXPECT_WORDS(command_of((char[]){(char)('a' + keys), '\0'}, WORDS("link", code)),
                     (keys < KEYS_FOR_AN_ACCOUNT ? "Linked" : "at most"));
    }
}

static bool file_holds(const char *path, const char *text)
{
    g_autofree char *bytes = NULL;
    size_t size = 0;
    ck_assert(g_file_get_contents(path, &bytes, &size, NULL));
    return memmem(bytes, size, text, strlen(text)) != NULL;
}

TEST(forgetting_leaves_no_trace_but_the_rivals_win)
{
    callers_open();
    command_of("anns key", WORDS("name", "Annabel"));
    Caller *ann = caller_enter("anns key"), *bob = caller_enter("bob");
    callers_pair(ann, bob, "");
    caller_pass(ann);
    caller_pass(bob);
    EXPECT_WORDS(command_of("anns key", WORDS("forget")), "forget Annabel");
    EXPECT_WORDS(command_of("anns key", WORDS("forget", bob->welcome.name)), "To confirm");
    ck_assert(!ann->was_hung_up_on && file_holds("hall.db-wal", "Annabel"));
    EXPECT_WORDS(command_of("anns key", WORDS("forget", "annabel")), "is erased");
    ck_assert(ann->was_hung_up_on);
    ck_assert_str_eq(callers_erased, ann->welcome.folder);
    ck_assert(bob->room.seats[0].person.rating == 1258 && bob->room.seats[0].change == -242);
    ck_assert_int_eq(caller_ranking(bob, RANKING_DUEL)->count, 1);
    ck_assert_str_eq(caller_replays(bob)->items[0].people[0].name, "someone");
    for (const char *const *path = WORDS("hall.db", "hall.db-wal"); *path; path++)
        ck_assert(!file_holds(*path, "Annabel") && !file_holds(*path, "anns key"));
    ck_assert_str_ne(account_of("anns key"), ann->welcome.folder);
}

TEST(a_ban_ends_the_visit_and_hides_the_scores)
{
    callers_open();
    Caller *ann = caller_guard(caller_enter("ann")), *bob = caller_enter("bob");
    callers_pair(ann, bob, "");
    caller_pass(ann);
    caller_pass(bob);
    admin_runs(WORDS("rename", ann->welcome.name, "Rude"));
    ck_assert_str_eq(bob->room.seats[0].person.name, "Rude");
    admin_runs(WORDS("ban", "rude"));
    ck_assert(ann->was_hung_up_on && bob->room.is_over);
    EXPECT_WORDS(ann->farewell, "banned");
    ck_assert_str_eq(bob->past.seats[0].person.name, "someone");
    EXPECT_WORDS(caller_greet("ann", "")->text, "banned");
    ck_assert_int_eq(caller_ranking(bob, RANKING_DUEL)->count, 1);
    admin_runs(WORDS("unban", "rude"));
    ck_assert_int_eq(caller_ranking(bob, RANKING_DUEL)->count, 2);
}

TEST(names_that_look_alike_are_one_name)
{
    callers_open();
    command_of("ann", WORDS("name", "Willow"));
    for (const char *const *name = WORDS("WiIIow", "Will0w", "Will\u043ew"); *name; name++)
        EXPECT_WORDS(command_of("bob", WORDS("name", *name)), "taken");
    EXPECT_WORDS(command_of("bob", WORDS("name", "Admin")), "keeps that name");
    EXPECT_WORDS(command_of("ann", WORDS("name", "Will0w")), "You are now");
}

TEST(a_rename_sticks)
{
    callers_open();
    command_of("ann", WORDS("name", "Rude"));
    EXPECT_WORDS(admin_runs(WORDS("rename", "rude", "Polite"))->text, "Rude is now Polite.");
    callers_restart();
    EXPECT_WORDS(command_of("ann", WORDS("name", "Rude2")), "stays for a week");
    callers_skip(IMPOSED_NAME_DAYS * 24 * HOUR);
    EXPECT_WORDS(command_of("ann", WORDS("name", "RUDE")), "does not allow");
    EXPECT_WORDS(command_of("bob", WORDS("name", "Rude")), "does not allow");
    EXPECT_WORDS(command_of("ann", WORDS("name", "Ann")), "You are now");
}

TEST(a_guest_with_no_key_has_a_name_for_the_visit)
{
    callers_open();
    command_of("ann", WORDS("name", "Ann"));
    Caller *first = caller_enter(""), *second = caller_enter("");
    callers_pair(first, second, "");
    EXPECT_WORDS(caller_command(first, WORDS("name", "ann")), "taken");
    EXPECT_WORDS(caller_command(first, WORDS("name", "Zed")), "for this visit");
    ck_assert_str_eq(first->status.you.name, "Zed");
    ck_assert_str_eq(second->room.seats[0].person.name, "Zed");
    EXPECT_WORDS(caller_command(second, WORDS("name", "ZED")), "taken");
    EXPECT_WORDS(command_of("ann", WORDS("name", "Zed")), "taken");
    caller_move(second, MOVE_RESIGN);
    callers_pair(first, second, "");
    EXPECT_WORDS(admin_runs(WORDS("ban", "zed"))->text, "no key to ban");
    ck_assert_str_eq(caller_replays(second)->items[0].people[0].name, "someone");
    EXPECT_WORDS(command_of("ann", WORDS("name", "Zed")), "You are now");
}

TEST(reading_and_linking_cost_no_account)
{
    callers_open();
    g_autofree char *code = link_code("ann");
    for (int number = 1; number < ACCOUNTS_AN_HOUR; number++)
        ck_assert(*account_of((char[]){(char)('a' + number), '\0'}));
    EXPECT_WORDS(command_of("laptop", WORDS("top")), "Duel ratings");
    EXPECT_WORDS(command_of("laptop", WORDS("forget")), "no account to erase");
    ck_assert(caller_collect("laptop")->status.id);
    EXPECT_WORDS(command_of("laptop", WORDS("link", code)), "Linked");
    ck_assert_str_eq(account_of("laptop"), account_of("ann"));
    ck_assert_int_eq(callers_query("SELECT count(*) FROM accounts"), ACCOUNTS_AN_HOUR);
}

static const char *account_with(const char *certificate)
{
    Hello hello = {"key", .plays = true};
    g_strlcpy(hello.certificate, certificate, sizeof hello.certificate);
    return caller_hello(hello)->welcome.folder;
}

TEST(a_certificate_opens_its_keys_account_or_the_one_that_it_made_before)
{
    callers_open();
    const char *older = account_of("older certificate"), *old = account_of("old certificate");
    ck_assert_str_eq(account_with("old certificate"), old);
    ck_assert_str_eq(account_with("renewed certificate"), old);
    ck_assert_str_eq(account_of("key"), old);
    ck_assert_str_eq(account_with("older certificate"), older);
}

TEST(a_read_that_fails_is_never_taken_for_a_new_key)
{
    callers_open();
    const char *own = account_of("ann");
    int count = 1;
    for (;; count++) {
        callers_fail_statement(count);
        Caller *ann = caller_greet("ann", "");
        if (callers_fail_statement(0) > 0)
            break;
        EXPECT_WORDS(ann->text, "cannot use its database");
        ck_assert_str_eq(account_of("ann"), own);
    }
    ck_assert_int_gt(count, 2);
    ck_assert_int_eq(callers_query("SELECT count(*) FROM accounts"), 1);
}

TEST(an_account_whose_number_was_given_before_has_another_folder)
{
    callers_open();
    const char *lost = account_of("ann");
    callers_query("DELETE FROM accounts RETURNING 1");
    callers_query("DELETE FROM sqlite_sequence RETURNING 1");
    ck_assert_str_ne(account_of("stranger"), lost);
    ck_assert_int_eq(callers_query("SELECT id FROM accounts"), 1);
}

/* ---- Commands ---- */

TEST(a_kick_ends_the_visit_and_the_match_but_not_the_account)
{
    callers_open();
    Caller *ann = caller_guard(caller_enter("ann")), *bob = caller_enter("bob");
    callers_pair(ann, bob, "");
    EXPECT_WORDS(admin_runs(WORDS("kick", ann->welcome.name))->text, "is shown out");
    EXPECT_WORDS(ann->farewell, "kicked");
    ck_assert(ann->was_hung_up_on && bob->room.is_over);
    EXPECT_WORDS(admin_runs(WORDS("kick", ann->welcome.name))->text, "is not here");
    ck_assert_str_eq(account_of("ann"), ann->welcome.folder);
}

TEST(the_admin_is_heard_by_every_guest_but_only_in_plain_text)
{
    callers_open();
    Caller *ann = caller_enter("ann"), *keyless = caller_enter("");
    EXPECT_WORDS(admin_runs(WORDS("say", "Pizza at 9, 100%s"))->text, "2 guests");
    ck_assert_int_eq(admin_runs(WORDS("say", "\033[2J"))->exit_status, 1);
    ck_assert_str_eq(ann->text, "The host says: Pizza at 9, 100%s");
    ck_assert_str_eq(keyless->text, ann->text);
}

TEST(status_accounts_and_top_report_the_hall)
{
    callers_open();
    command_of("ann", WORDS("name", "Zo\u00eb"));
    Caller *ann = caller_enter("ann"), *bob = caller_enter("bob");
    callers_duel(ann, bob);
    callers_skip(90 * MINUTE);
    callers_pair(ann, caller_enter(""), "");
    EXPECT_WORDS(admin_runs(WORDS("status"))->text, "1 h 30 min\nguests  3\ngames   1\ndisk  ");
    const char *json = admin_runs(WORDS("status", "--json"))->text;
    EXPECT_WORDS(json, "{\"uptime\": 54");
    EXPECT_WORDS(json, "\"guests\": 3, \"games\": 1, \"disk\": {\"free\": ");
    const char *accounts = admin_runs(WORDS("accounts"))->text;
    EXPECT_WORDS(accounts, "Zo\u00eb           1742?   1 key   on");
    EXPECT_WORDS(accounts, "2 accounts.");
    EXPECT_WORDS(command_of("", WORDS("top", "--json")),
                 "{\"players\": [{\"name\": \"Zo\u00eb\", \"rank\": 1, \"points\": 1742, "
                 "\"provisional\": true}, {");
}

TEST(a_wrong_word_or_count_is_a_mistake_of_usage)
{
    callers_open();
    Caller *ann = caller_greet("ann", "");
    EXPECT_WORDS(caller_command(ann, WORDS("TOP", "ten")), "usage: top");
    ck_assert_int_eq(ann->exit_status, 2);
    EXPECT_WORDS(caller_command(ann, WORDS("name", "two", "words")),
                 "usage: name NEW, in one word");
    EXPECT_WORDS(admin_runs(WORDS("ban"))->text, "usage: imagenim-host ban NAME");
    EXPECT_WORDS(admin_runs(WORDS("top"))->text, "see --help");
    ck_assert_int_eq(admin_runs(WORDS("status", "--xml"))->exit_status, 2);
}
