/* Clocks, and what is made of many readings. */
#include "bench/timing.h"

#include <stdlib.h>
#include <time.h>

#include "bench/report.h"

static double read_clock(clockid_t clock)
{
    struct timespec time;
    if (clock_gettime(clock, &time) != 0)
        report_failure("cannot read a clock");
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

double timing_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

double timing_processor(pid_t pid)
{
#ifdef HAVE_CLOCK_GETCPUCLOCKID
    clockid_t clock;
    if (clock_getcpuclockid(pid, &clock) != 0)
        report_failure("process %d has gone", (int)pid);
    return read_clock(clock);
#else
    report_failure("this system cannot time process %d", (int)pid);
#endif
}

void timing_keep_least(double *least, double reading)
{
    if (*least == 0 || reading < *least)
        *least = reading;
}

static int compare(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double timing_median(double *readings, int count)
{
    qsort(readings, count, sizeof *readings, compare);
    return readings[count / 2];
}
