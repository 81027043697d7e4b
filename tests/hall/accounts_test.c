/* The referee's accounts: names, link, forget, ban, and what the database keeps. */
#include <sqlite3.h>

#include "hall/callers.h"
#include "host/referee/registrar.h"
#include "support/game.h"
#include "support/suite.h"

static int64_t account_of(const char *key)
{
    Caller *caller = caller_greet(key, "192.0.2.1");
    caller_drop(caller);
    return caller->welcome.account;
}

static int count_of(const char *query)
{
    sqlite3 *file;
    sqlite3_stmt *row;
    sqlite3_open(callers_database(), &file);
    ck_assert_int_eq(sqlite3_prepare_v2(file, query, -1, &row, NULL), SQLITE_OK);
    ck_assert_int_eq(sqlite3_step(row), SQLITE_ROW);
    int count = sqlite3_column_int(row, 0);
    sqlite3_finalize(row);
    sqlite3_close(file);
    return count;
}

static char *link_code(const char *key)
{
    const char *answer = command_of(key, REQUEST_LINK, "", "");
    EXPECT_WORDS(answer, "link ");
    return g_strndup(strstr(answer, "link ") + strlen("link "), 8);
}

static void duel_and_resign(Caller *loser, Caller *winner)
{
    callers_pair(loser, winner, "");
    caller_pass(loser);
    caller_play(loser, REQUEST_RESIGN, 0);
}

TEST(a_name_is_unique_in_any_case_or_form)
{
    callers_open();
    EXPECT_WORDS(command_of("ann", REQUEST_NAME, "Zoe\u0308", ""), "You are now Zo\u00eb.");
    EXPECT_WORDS(command_of("bob", REQUEST_NAME, "ZO\u00cb", ""), "taken");
    EXPECT_WORDS(command_of("bob", REQUEST_NAME, "\uff3ao\u00eb", ""), "taken");
    EXPECT_WORDS(command_of("ann", REQUEST_NAME, "zo\u00eb", ""), "You are now");
    EXPECT_WORDS(command_of("", REQUEST_NAME, "Cat", ""), "ssh-keygen");
}

static const char *const bad_names[] = {
    "a b",   "\033[31m", "%s%n",          "a\u202eb\u202c", "\u3164",   "a\ufe0f",        "\u0301a",
    "-flag", "\xc3",     "abcdefghijklm", "Computer",       "Guest-12", "一二三四五六七", "';--"};

TEST_EACH(a_name_stays_text, G_N_ELEMENTS(bad_names))
{
    callers_open();
    Caller *ann = caller_greet("ann", "");
    caller_say(ann, REQUEST_NAME, bad_names[_i], "");
    ck_assert_int_eq(ann->text.status, 1);
    ck_assert_str_eq(caller_greet("ann", "")->welcome.name, ann->welcome.name);
}

TEST(generated_names_outlast_their_words)
{
    callers_open();
    for (int number = 0; number < 700; number++) {
        g_autofree char *key = g_strdup_printf("%d", number);
        Caller *caller = caller_greet(key, key);
        ck_assert_int_eq(caller->welcome.account, number + 1);
        ck_assert_uint_le(strlen(caller->welcome.name), NAME_LETTERS);
        caller_drop(caller);
    }
}

TEST(one_address_makes_only_so_many_accounts_in_an_hour)
{
    callers_open();
    for (int number = 0; number < ACCOUNTS_AN_HOUR; number++)
        ck_assert(account_of((char[]){(char)('a' + number), '\0'}));
    Caller *refused = caller_greet("one more", "192.0.2.1");
    EXPECT_WORDS(refused->text.text, "too many new accounts");
    caller_say(refused, REQUEST_WHO, "", "");
    ck_assert(refused->was_hung_up_on);
    ck_assert(account_of("a"));
    callers_skip(HOUR);
    ck_assert(account_of("one more"));
}

TEST(a_link_code_works_once_and_for_ten_minutes)
{
    callers_open();
    g_autofree char *stale = link_code("ann");
    callers_skip(LINK_CODE_MS);
    EXPECT_WORDS(command_of("laptop", REQUEST_LINK, stale, ""), "ten minutes old");
    int64_t left = account_of("laptop");
    g_autofree char *code = link_code("ann");
    callers_skip(LINK_CODE_MS - MINUTE);
    EXPECT_WORDS(command_of("laptop", REQUEST_LINK, code, ""), "Linked");
    ck_assert_int_eq(account_of("laptop"), account_of("ann"));
    ck_assert_int_eq(callers_erased, left);
    EXPECT_WORDS(command_of("thief", REQUEST_LINK, code, ""), "used");
}

TEST(linking_asks_before_it_erases_results)
{
    callers_open();
    Caller *bob = caller_enter("bob");
    duel_and_resign(caller_enter("ann"), bob);
    g_autofree char *code = link_code("ann");
    EXPECT_WORDS(command_of("bob", REQUEST_LINK, code, ""), "would be erased");
    ck_assert_int_eq(callers_erased, 0);
    EXPECT_WORDS(command_of("bob", REQUEST_LINK, code, bob->welcome.name), "Linked");
    ck_assert(bob->was_hung_up_on);
}

TEST(an_account_has_only_so_many_keys)
{
    callers_open();
    for (int keys = 1; keys <= KEYS_FOR_AN_ACCOUNT; keys++) {
        g_autofree char *code = link_code("ann");
        EXPECT_WORDS(command_of((char[]){(char)('a' + keys), '\0'}, REQUEST_LINK, code, ""),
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
    command_of("anns key", REQUEST_NAME, "Annabel", "");
    Caller *ann = caller_enter("anns key"), *bob = caller_enter("bob");
    callers_pair(ann, bob, "");
    EXPECT_WORDS(command_of("anns key", REQUEST_FORGET, "", ""), "forget Annabel");
    EXPECT_WORDS(command_of("anns key", REQUEST_FORGET, bob->welcome.name, ""), "To confirm");
    ck_assert(!ann->was_hung_up_on && file_holds("hall.db-wal", "Annabel"));
    EXPECT_WORDS(command_of("anns key", REQUEST_FORGET, "annabel", ""), "is erased");
    ck_assert(ann->was_hung_up_on);
    ck_assert_int_eq(callers_erased, ann->welcome.account);
    ck_assert_int_gt(bob->duel.changes[1], 0);
    ck_assert_int_eq(caller_board(bob, RANKING_DUEL)->count, 1);
    ck_assert_str_eq(caller_replays(bob)->items[0].people[0].name, "someone");
    for (const char *const *path = WORDS("hall.db", "hall.db-wal"); *path; path++)
        ck_assert(!file_holds(*path, "Annabel") && !file_holds(*path, "anns key"));
    ck_assert_int_gt(account_of("anns key"), bob->welcome.account);
}

TEST(a_ban_ends_the_visit_and_hides_the_scores)
{
    callers_open();
    Caller *ann = caller_enter("ann"), *bob = caller_enter("bob");
    callers_pair(ann, bob, "");
    command_of_admin(REQUEST_RENAME, ann->welcome.name, "Rude");
    ck_assert_str_eq(bob->room.players[0].person.name, "Rude");
    command_of_admin(REQUEST_BAN, "rude", "");
    ck_assert(ann->was_hung_up_on && bob->room.is_over);
    EXPECT_WORDS(caller_greet("ann", "")->text.text, "banned");
    ck_assert_int_eq(caller_board(bob, RANKING_DUEL)->count, 1);
    command_of_admin(REQUEST_UNBAN, "rude", "");
    ck_assert_int_eq(caller_board(bob, RANKING_DUEL)->count, 2);
}

TEST(the_database_stops_growing)
{
    callers_open();
    Caller *ann = caller_enter("ann"), *bob = caller_enter("bob");
    Caller *cat = caller_enter("cat"), *keyless = caller_enter("");
    duel_and_resign(cat, bob);
    for (int duel = 0; duel < KEPT_FOR_THE_HALL + 10; duel++) {
        duel_and_resign(ann, bob);
        duel_and_resign(keyless, bob);
    }
    ck_assert_int_eq(count_of("SELECT count(*) FROM matches"), 2 * KEPT_FOR_THE_HALL + 1);
    ck_assert_int_eq(count_of("SELECT count(*) FROM moves"), 2 * (2 * KEPT_FOR_THE_HALL + 1));
    ck_assert_int_eq(caller_replays(cat)->items[LISTED_ROOMS - 1].id, 1);
}

TEST_EACH(a_newer_database_or_another_file_is_refused_and_left_alone, 2)
{
    const char *path = scratch_path("hall.db");
    if (_i) {
        write_file(path, "This is a letter, and not a database at all.");
    } else {
        sqlite3 *file;
        sqlite3_open(path, &file);
        sqlite3_exec(file, "PRAGMA user_version = 2", NULL, NULL, NULL);
        sqlite3_close(file);
    }
    g_autoptr(GError) error = NULL;
    g_autofree char *before = NULL, *after = NULL;
    size_t size, size_after;
    ck_assert(g_file_get_contents(path, &before, &size, NULL));
    ck_assert_ptr_null(db_open(path, &error));
    EXPECT_WORDS(error->message, (_i ? "not a database" : "newer"));
    ck_assert(g_file_get_contents(path, &after, &size_after, NULL));
    ck_assert_uint_eq(size, size_after);
    ck_assert_mem_eq(before, after, size);
}

/* tests/formats holds a sample of every released schema. Each must open in every later release. */
TEST(a_hall_of_the_first_schema_opens_whole)
{
    g_autofree char *sample = read_file(SOURCE_DIR "/tests/formats/hall/v1.sql");
    sqlite3 *file;
    sqlite3_open(scratch_path(callers_database()), &file);
    ck_assert_int_eq(sqlite3_exec(file, sample, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(file);
    callers_open();
    EXPECT_WORDS(caller_greet("cat", "")->text.text, "banned");
    Caller *bob = caller_enter("bob");
    ck_assert_str_eq(bob->status.you.name, "Bob");
    ck_assert_int_eq(bob->status.you.rating, 1258);
    ck_assert_str_eq(caller_round(bob)->moves, "111");
    ck_assert_int_eq(caller_round(bob)->targets[1], 7);
    ck_assert_int_eq(caller_board(bob, RANKING_RUSH)->yours.score, 6);

    Caller *viewer = caller_enter("");
    ck_assert_int_eq(caller_replays(viewer)->count, 2);
    for (int index = 0; index < 2; index++) {
        caller_ask(viewer, (WireRequest){REQUEST_REPLAY, .id = viewer->replays.items[index].id});
        callers_skip(5 * MINUTE);
    }
    ck_assert_int_eq(viewer->duel.match.rounds[0].ending, ROUND_CALL_WON);
    ck_assert_int_eq(viewer->race.lanes[1].score, 6);
}
