/* The test runner: runs several tests at once, each with an empty home of its own. */
#include "support/suite.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/needs.h"

/* Most tests wait more than they compute. */
enum { JOBS_PER_CORE = 3, MOST_JOBS = 24, TIMEOUT_SECONDS = 240, OPEN_FOLDERS = 16 };

typedef enum { PASSED, FAILED, SKIPPED, VERDICTS } Verdict;

typedef struct {
    const char *suite;
    const TTest *test;
    int repeat;
    pid_t worker;
    FILE *output;
    gint64 started;
} Job;

static GArray *jobs;
static char *run_folder;
static char *test_folder;
static GStringChunk *paths;

static const char *kept(char *path)
{
    const char *copy = g_string_chunk_insert(paths, path);
    g_free(path);
    return copy;
}

const char *scratch_path(const char *name)
{
    return kept(g_build_filename(test_folder, name, NULL));
}

const char *shared_path(const char *name)
{
    const char *folder = g_getenv("SHARED_DIR");
    const char *path =
        kept(g_build_filename(folder ? folder : SOURCE_DIR "/../shared", name, NULL));
    SKIP_FOR(g_file_test(path, G_FILE_TEST_EXISTS) ? NULL : "../shared");
    return path;
}

static void enter_empty_home(void)
{
    static const char *const inherited[] = {
        "XDG_CONFIG_HOME", "XDG_DATA_HOME",  "XDG_STATE_HOME",
        "IMAGENIM_DATA",   "COLORTERM",      "NO_COLOR",
        "LC_ALL",          "LC_CTYPE",       "LINES",
        "COLUMNS",         "TMUX",           "STY",
        "TERM_PROGRAM",    "LC_TERMINAL",    "SSH_ORIGINAL_COMMAND",
        "COLORFGBG",       "SSH_CONNECTION",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(inherited); i++)
        g_unsetenv(inherited[i]);
    test_folder = g_mkdtemp(g_build_filename(run_folder, "XXXXXX", NULL));
    ck_assert_ptr_nonnull(test_folder);
    paths = g_string_chunk_new(1024);
    g_setenv("HOME", test_folder, TRUE);
    g_setenv("TERM", "xterm-256color", TRUE);
    g_setenv("G_DEBUG", "fatal-warnings", TRUE);
    g_setenv("LANG", "C.UTF-8", TRUE);
}

/* Whether the variable is unset, or holds `name`. */
static bool is_chosen(const char *variable, const char *name)
{
    const char *chosen = g_getenv(variable);
    return !chosen || g_str_equal(chosen, name);
}

void suite_register(const char *file, const TTest *test, int repeats)
{
    const char *start = g_strrstr(file, "tests/") + strlen("tests/");
    g_autofree char *suite = g_strndup(start, strlen(start) - strlen(".c"));
    if (!is_chosen("CK_RUN_SUITE", suite) || !is_chosen("CK_RUN_CASE", test->name))
        return;
    if (!jobs)
        jobs = g_array_new(FALSE, FALSE, sizeof(Job));
    for (int repeat = 0; repeat < repeats; repeat++) {
        Job job = {.suite = g_intern_string(suite), .test = test, .repeat = repeat};
        g_array_append_val(jobs, job);
    }
}

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED,
                        int kind G_GNUC_UNUSED, struct FTW *walk G_GNUC_UNUSED)
{
    return remove(path);
}

/* Check forks once more, so that it outlives a test that crashes or hangs. */
static Verdict run_alone(const Job *job)
{
    static SRunner *runner;
    TCase *tests = tcase_create(job->test->name);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(tests, enter_empty_home, NULL);
    tcase_add_loop_test(tests, job->test, job->repeat, job->repeat + 1);
    Suite *suite = suite_create(job->suite);
    suite_add_tcase(suite, tests);
    runner = srunner_create(suite);
    skips_start();
    srunner_run_all(runner, CK_SILENT);
    if (srunner_ntests_run(runner) != 1)
        return FAILED;
    g_autofree TestResult **results = srunner_results(runner);
    TestResult *result = results[0];
    if (tr_rtype(result) == CK_PASS)
        return skips_count() ? SKIPPED : PASSED;
    printf("%s:%d: %s\n", tr_lfile(result), tr_lno(result), tr_msg(result));
    return FAILED;
}

static void start(Job *job)
{
    fflush(stdout);
    job->output = tmpfile();
    job->started = g_get_monotonic_time();
    job->worker = job->output ? fork() : -1;
    if (job->worker < 0)
        g_error("cannot start a test: %s", g_strerror(errno));
    fcntl(fileno(job->output), F_SETFD, FD_CLOEXEC);
    if (job->worker == 0) {
        dup2(fileno(job->output), STDOUT_FILENO);
        dup2(fileno(job->output), STDERR_FILENO);
        Verdict verdict = run_alone(job);
        fflush(stdout);
        _exit((int)verdict);
    }
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / G_USEC_PER_SEC;
}

/* What a test printed comes out in one piece. */
static void report(const Job *job, Verdict verdict, const struct rusage *usage)
{
    rewind(job->output);
    for (int byte; (byte = getc(job->output)) != EOF;)
        putchar(byte);
    if (verdict == FAILED)
        printf("FAIL %s: %s, case %d\n", job->suite, job->test->name, job->repeat);
    if (g_strcmp0(g_getenv("CK_VERBOSITY"), "verbose") == 0)
        printf("%6.2f s, %6.2f s of CPU, %s: %s, case %d\n",
               (double)(g_get_monotonic_time() - job->started) / G_USEC_PER_SEC,
               seconds_of(usage->ru_utime) + seconds_of(usage->ru_stime), job->suite,
               job->test->name, job->repeat);
}

static Verdict finish_one(void)
{
    int status;
    struct rusage usage;
    pid_t worker = wait4(-1, &status, 0, &usage);
    if (worker < 0)
        g_error("cannot wait for a test: %s", g_strerror(errno));
    Job *job = &g_array_index(jobs, Job, 0);
    while (job->worker != worker)
        job++;
    bool has_verdict = WIFEXITED(status) && WEXITSTATUS(status) < VERDICTS;
    Verdict verdict = has_verdict ? (Verdict)WEXITSTATUS(status) : FAILED;
    report(job, verdict, &usage);
    fclose(job->output);
    job->worker = 0;
    return verdict;
}

static guint most_at_once(void)
{
    const char *asked = g_getenv("TEST_JOBS");
    guint most = asked ? (guint)g_ascii_strtoull(asked, NULL, 10) : 0;
    return most ? most : MIN(JOBS_PER_CORE * g_get_num_processors(), MOST_JOBS);
}

int main(void)
{
    run_folder = g_dir_make_tmp("imagenim-XXXXXX", NULL);
    int counts[VERDICTS] = {0};
    guint total = jobs ? jobs->len : 0, most = most_at_once();
    for (guint started = 0, finished = 0; finished < total; finished++) {
        while (started < total && started - finished < most)
            start(&g_array_index(jobs, Job, started++));
        counts[finish_one()]++;
    }
    nftw(run_folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    printf("%d passed, %d failed, %d skipped\n", counts[PASSED], counts[FAILED], counts[SKIPPED]);
    return total > 0 && counts[FAILED] == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
