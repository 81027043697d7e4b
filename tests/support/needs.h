/* Skips a test on a machine that lacks what it needs. A skip is printed and counted apart.
 *
 * Where MAY_SKIP is set, as in CI, it lists the needs that may be absent, with commas between, and
 * a skip for any other need fails the test. */
#pragma once

#include <glib.h>

/* The first of `programs` that is not on PATH, or NULL. */
const char *first_absent(const char *const *programs);

/* Ends the running test, for want of `need`. */
G_NORETURN void skip_test(const char *need);

/* Does nothing where `absent` is NULL. */
#define SKIP_FOR(absent)                                                                           \
    do {                                                                                           \
        const char *need_ = (absent);                                                              \
        if (need_)                                                                                 \
            skip_test(need_);                                                                      \
    } while (0)

/* For the runner, before and after all the tests. */
void skips_start(void);
int skips_count(void);
