/* The referee's time, and its luck. */
#pragma once

#include <glib.h>
#include <stdint.h>

enum { SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE };

#define NEVER INT64_MAX

/* In milliseconds, and never 0. */
int64_t clock_now(void);

/* For tests: both that and the date stand still, at `date`, and go forward only by skips. */
void clock_stop(int64_t date);
void clock_skip(int64_t milliseconds);

/* In seconds since 1970, and as store/day.h counts days. */
int64_t clock_date(void);
uint32_t clock_day(void);

/* For tests: as when somebody sets the machine's clock. */
void clock_shift_date(int64_t seconds);

/* From the system's random source. */
uint64_t secret_number(void);
