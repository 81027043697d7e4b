/* Lets a test file add its tests to the runner that it is linked into. */
#pragma once

#include <check.h>

/* Each file is one suite, named after the file. `CK_RUN_SUITE=engine/deal_test` runs one file, and
 * `CK_RUN_CASE` one test. `TEST_JOBS` says how many tests run at once, so none may share a path or
 * a port with another. `CK_VERBOSITY=verbose` prints what each costs. */
void suite_register(const char *file, const TTest *test, int repeats);

/* Defines a test that runs `repeats` times, with `_i` counting from 0. */
#define TEST_EACH(name, repeats)                                                                   \
    static void name##_register(void);                                                             \
    static void name##_body(int _i);                                                               \
    START_TEST(name)                                                                               \
    {                                                                                              \
        name##_body(_i);                                                                           \
    }                                                                                              \
    END_TEST                                                                                       \
    __attribute__((constructor)) static void name##_register(void)                                 \
    {                                                                                              \
        suite_register(__FILE__, name, (int)(repeats));                                            \
    }                                                                                              \
    static void name##_body(int _i __attribute__((unused)))

#define TEST(name) TEST_EACH(name, 1)

/* A loop that starts hundreds of programs is cut into this many repeats. In one piece it can
 * outlast a test's time limit, on a busy machine under the sanitizers. */
enum { SLICES = 8 };

/* A path inside the running test's own empty folder. It lives until the test ends. */
const char *scratch_path(const char *name);

/* A path in the `shared` folder beside the checkout, or in SHARED_DIR if that is set. The test
 * skips where it is absent. */
const char *shared_path(const char *name);
