/* The test runner: gathers the suites and gives every test an empty home of its own. */
#include "support/suite.h"

#include <ftw.h>
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/needs.h"

enum { TIMEOUT_SECONDS = 120, OPEN_FOLDERS = 16 };

static SRunner *runner;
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
    const char *path = kept(g_build_filename(SOURCE_DIR, "..", "shared", name, NULL));
    SKIP_FOR(g_file_test(path, G_FILE_TEST_EXISTS) ? NULL : "../shared");
    return path;
}

static void enter_empty_home(void)
{
    static const char *const inherited[] = {
        "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME",
        "IMAGENIM_DATA",   "COLORTERM",     "NO_COLOR",
        "LC_ALL",          "LC_CTYPE",      "LINES",
        "COLUMNS",         "TMUX",          "STY",
        "TERM_PROGRAM",    "LC_TERMINAL",   "SSH_ORIGINAL_COMMAND",
        "COLORFGBG",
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

void suite_register(const char *file, const TTest *test, int repeats)
{
    static const char *current_file;
    static TCase *tests;
    if (g_strcmp0(file, current_file) != 0) {
        current_file = file;
        const char *start = g_strrstr(file, "tests/") + strlen("tests/");
        g_autofree char *stem = g_strndup(start, strlen(start) - strlen(".c"));
        const char *name = g_intern_string(stem);
        tests = tcase_create(name);
        tcase_set_timeout(tests, TIMEOUT_SECONDS);
        tcase_add_checked_fixture(tests, enter_empty_home, NULL);
        Suite *suite = suite_create(name);
        suite_add_tcase(suite, tests);
        if (runner)
            srunner_add_suite(runner, suite);
        else
            runner = srunner_create(suite);
    }
    tcase_add_loop_test(tests, test, 0, repeats);
}

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED,
                        int kind G_GNUC_UNUSED, struct FTW *walk G_GNUC_UNUSED)
{
    return remove(path);
}

int main(void)
{
    run_folder = g_dir_make_tmp("imagenim-XXXXXX", NULL);
    skips_start();
    srunner_run_all(runner, CK_ENV);
    int run = srunner_ntests_run(runner), failed = srunner_ntests_failed(runner);
    int skipped = skips_count();
    printf("Passed: %d, failed: %d, skipped: %d\n", run - failed - skipped, failed, skipped);
    srunner_free(runner);
    nftw(run_folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    return run > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
