/* Running jobs on all cores. */
#include <glib.h>
#include <pthread.h>

#include "store/workers.h"
#include "support/needs.h"
#include "support/suite.h"

enum { JOBS = 50 };

static void count_run(int index, void *runs)
{
    g_atomic_int_inc((int *)runs + index);
}

static void forbid_threads(void)
{
#ifdef HAVE_PTHREAD_SETATTR_DEFAULT_NP
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, SIZE_MAX / 4); /* larger than the address space */
    ck_assert_int_eq(pthread_setattr_default_np(&attributes), 0);
#else
    skip_test("pthread_setattr_default_np");
#endif
}

TEST_EACH(each_job_runs_once_even_where_no_thread_can_start, 2)
{
    if (_i)
        forbid_threads();
    int runs[JOBS] = {0};
    ck_assert(workers_run(JOBS, count_run, runs, NULL));
    for (int index = 0; index < JOBS; index++)
        ck_assert_int_eq(runs[index], 1);
}
