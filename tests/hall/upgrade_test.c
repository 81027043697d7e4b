/* tests/formats holds a sample of every released schema. Each must open in every later release. */
#include <signal.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

#include "hall/callers.h"
#include "support/game.h"
#include "support/suite.h"

enum { DAY_OF_V1 = 739980, DAY_OF_V3 = 739980 };

static void load_sample(const char *name, const char *path)
{
    g_autofree char *source = g_build_filename(SOURCE_DIR, "tests/formats/hall", name, NULL);
    g_autofree char *sample = read_file(source);
    sqlite3 *file;
    sqlite3_open(path, &file);
    ck_assert_int_eq(sqlite3_exec(file, sample, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_exec(file, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
    sqlite3_close(file);
}

static void open_sample(const char *name, uint32_t day)
{
    load_sample(name, scratch_path(CALLERS_DATABASE));
    callers_open();
    clock_shift_date(((int64_t)day - clock_day()) * 24 * 60 * 60);
}

TEST(a_hall_of_release_1_1_keeps_its_accounts_and_rankings)
{
    open_sample("v1.sql", DAY_OF_V1);
    EXPECT_WORDS(caller_greet("cat", "")->text, "banned");
    ck_assert_str_eq(caller_greet("eve", "")->welcome.name, "WiIIow");
    EXPECT_WORDS(command_of("fay", WORDS("name", "Will0w")), "taken");
    Caller *bob = caller_collect("bob");
    ck_assert_str_eq(bob->welcome.folder, "2");
    ck_assert_int_eq(bob->results, 0);
    const char *top = command_of("ann", WORDS("top"));
    EXPECT_WORDS(top, "Daily puzzle\n   1  Ann                +2  (you)\n\n");
    EXPECT_WORDS(top, "Rush this week\n   1  Fay                15\n\n");
    EXPECT_WORDS(top, "Rush, all time\n   1  Fay                15\n\n");
    EXPECT_WORDS(top, "Duel ratings\n   1  Ann             1742?  (you)\n"
                      "   1  Fay             1742?\n   3  Bob             1258?\n\n");
    ck_assert_int_eq(callers_query("SELECT count(*) FROM rivals"), 4);
}

TEST(its_matches_replay_to_the_results_that_they_had)
{
    const struct {
        Fate fate;
        int scores[SEATS];
    } results[] = {{FATE_VOID, {0, 0}}, {FATE_WON, {3, 1}},   {FATE_LOST, {0, 0}},
                   {FATE_WON, {0, 0}},  {FATE_LOST, {3, 15}}, {FATE_LOST, {3, 15}},
                   {FATE_WON, {4, 0}}};
    open_sample("v1.sql", DAY_OF_V1);
    /* The third and the fifth were private, and the sixth was a race against the fifth. */
    ck_assert_int_eq(caller_replays(caller_enter(""))->count, 4);
    callers_query("UPDATE matches SET word = '' RETURNING 1");
    Caller *viewer = caller_enter("");
    for (int id = 1; id <= (int)G_N_ELEMENTS(results); id++) {
        const Match *match = caller_replay(viewer, id);
        g_autofree char *stored =
            g_strdup_printf("SELECT fate * 1000 + (SELECT count(*) FROM moves WHERE match_id = %d)"
                            " FROM seats WHERE match_id = %d AND seat = 0",
                            id, id);
        int ends_of_runs = id == 5 || id == 6;
        ck_assert_int_eq(callers_query(stored),
                         results[id - 1].fate * 1000 + match->length - ends_of_runs);
        ck_assert_int_eq(match_result(match, 0).fate, results[id - 1].fate);
        for (int seat = 0; seat < MIN(match->seats, SEATS); seat++)
            ck_assert_int_eq(match_result(match, seat).score, results[id - 1].scores[seat]);
    }
    caller_replay(viewer, 2);
    ck_assert_str_eq(viewer->past.settings, "clock=30 rest=off cards=11803341093030535196");
}

TEST(its_open_matches_go_on_under_the_rules_that_they_began_with)
{
    open_sample("v1.sql", DAY_OF_V1);
    Caller *ann = caller_enter("ann"), *bob = caller_enter("bob");
    ck_assert_str_eq(caller_round(ann)->moves, "1111c");
    ck_assert(caller_round(bob)->targets[0] == 7 && caller_round(ann)->targets[1] == 5);
    ck_assert_int_eq(caller_time_left(ann), TURN_MS);
    caller_move(ann, MOVE_CALL);
    caller_move(ann, '1');
    ck_assert_str_eq(caller_round(bob)->moves, "11111");
    caller_move(ann, MOVE_RESIGN);
    ck_assert_int_gt(bob->status.you.rating, 1258);
    ck_assert_int_eq(caller_enter("dan")->race.state.score, 5);
}

TEST(its_open_race_ends_a_run_that_ran_out_before_the_last_move)
{
    const char *path = scratch_path(CALLERS_DATABASE);
    g_autofree char *leaving =
        g_strdup_printf("INSERT INTO moves VALUES (9, 6, 0, %d, unicode('r'))", RUSH_MS + 1);
    sqlite3 *file;
    load_sample("v1.sql", path);
    sqlite3_open(path, &file);
    ck_assert_int_eq(sqlite3_exec(file, leaving, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(file);
    callers_open();
    caller_enter("eve");
    ck_assert_int_eq(callers_query("SELECT count(ended) FROM matches WHERE id = 9"), 1);
}

TEST(a_hall_of_schema_3_opens_whole)
{
    open_sample("v3.sql", DAY_OF_V3);
    Caller *ann = caller_enter("ann"), *bob = caller_enter("bob");
    ck_assert_str_eq(bob->welcome.folder, "22472df79705be23323f1c584c736f78");
    ck_assert(ann->results == 0 && bob->results == 1 && bob->past.seats[1].change == -242);
    ck_assert_str_eq(bob->room.chosen, "mix=4 clock=60");
    ck_assert_str_eq(caller_round(bob)->moves, "12");
    ck_assert_int_eq(match_result(caller_replay(bob, 2), 0).score, 6);
    ck_assert_int_eq(caller_ranking(ann, RANKING_DUEL)->yours.score, 1742);
    ck_assert_int_eq(ann->rankings.of[RANKING_RUSH_WEEK].yours.score, 6);
    ck_assert_int_eq(ann->rankings.of[RANKING_DAILY].yours.score, 2);
    ck_assert_str_eq(ann->rankings.of[RANKING_CUPS].top[0].name, "Cat");
    EXPECT_WORDS(command_of("ann", WORDS("name", "Rude")), "does not allow");
    EXPECT_WORDS(command_of("", WORDS("results", "first")), "Cat wins the cup");
    Caller *dan = caller_enter("dan");
    ck_assert(dan->room.is_in_cup && g_str_equal(dan->room.word, "second"));
}

/* ---- Killed at every step ---- */

static sqlite3_syscall_ptr real_write;
static int writes_to_live;

static ssize_t write_or_die(int file, const void *bytes, size_t size, int64_t offset)
{
    if (--writes_to_live == 0)
        raise(SIGKILL);
    return ((ssize_t(*)(int, const void *, size_t, int64_t))real_write)(file, bytes, size, offset);
}

/* False if it lived to close the database. */
static bool is_killed_upgrading(const char *path, int writes)
{
    pid_t child = fork();
    if (child == 0) {
        sqlite3_vfs *system = sqlite3_vfs_find(NULL);
        const char *call = system->xGetSystemCall(system, "pwrite") ? "pwrite" : "pwrite64";
        real_write = system->xGetSystemCall(system, call);
        writes_to_live = writes;
        system->xSetSystemCall(system, call, (sqlite3_syscall_ptr)write_or_die);
        db_close(db_open(path, NULL));
        _exit(0);
    }
    int status;
    waitpid(child, &status, 0);
    ck_assert(status == 0 || WTERMSIG(status) == SIGKILL);
    return status != 0;
}

static char *upgraded_sum(const char *path)
{
    enum { HEADER = 100 }; /* which counts changes */
    Db *db = db_open(path, NULL);
    ck_assert_ptr_nonnull(db);
    db_close(db);
    g_autofree char *bytes = NULL;
    size_t size;
    ck_assert(g_file_get_contents(path, &bytes, &size, NULL));
    return g_compute_checksum_for_string(G_CHECKSUM_MD5, bytes + HEADER, (gssize)size - HEADER);
}

TEST(an_upgrade_that_is_killed_at_any_write_ends_the_same)
{
    const char *path = scratch_path("hall.db");
    g_autofree char *old = NULL;
    size_t size;
    load_sample("v1.sql", path);
    ck_assert(g_file_get_contents(path, &old, &size, NULL));
    g_autofree char *wanted = upgraded_sum(path);
    int writes = 0;
    for (bool was_killed = true; was_killed;) {
        ck_assert(g_file_set_contents_full(path, old, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600,
                                           NULL));
        was_killed = is_killed_upgrading(path, ++writes);
        g_autofree char *sum = upgraded_sum(path);
        ck_assert_str_eq(sum, wanted);
    }
    ck_assert_int_gt(writes, 20);
}

TEST_EACH(a_newer_database_or_another_file_is_refused_and_left_alone, 2)
{
    const char *path = scratch_path("hall.db");
    if (_i) {
        write_file(path, "This is a letter, and not a database at all.");
    } else {
        sqlite3 *file;
        sqlite3_open(path, &file);
        sqlite3_exec(file, "PRAGMA user_version = 1000", NULL, NULL, NULL);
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
