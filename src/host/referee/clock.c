/* The monotonic clock, which a test may stop and move, and the system's random source. */
#include "host/referee/clock.h"

#include <errno.h>
#include <sys/random.h>
#include <unistd.h>

#include "store/day.h"

static int64_t stopped_at, skipped, shifted;

int64_t clock_now(void)
{
    return (stopped_at ? stopped_at : g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND) + skipped;
}

void clock_stop(int64_t date)
{
    stopped_at = date * SECOND;
}

void clock_skip(int64_t milliseconds)
{
    skipped += milliseconds;
}

int64_t clock_date(void)
{
    int64_t date = stopped_at ? stopped_at : g_get_real_time() / G_TIME_SPAN_MILLISECOND;
    return (date + skipped) / SECOND + shifted;
}

uint32_t clock_day(void)
{
    return day_at(clock_date() * G_TIME_SPAN_SECOND);
}

void clock_shift_date(int64_t seconds)
{
    shifted += seconds;
}

uint64_t secret_number(void)
{
    uint64_t number;
    if (getentropy(&number, sizeof number) != 0)
        g_error("the system gives no random numbers: %s", g_strerror(errno));
    return number;
}
