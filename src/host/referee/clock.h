/* The referee's time, and its luck. */
#pragma once

#include <glib.h>
#include <stdint.h>

enum { SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE };

#define NEVER INT64_MAX

/* In milliseconds, and never 0. */
int64_t clock_now(void);

void clock_skip(int64_t milliseconds);

/* In seconds since 1970. */
int64_t clock_date(void);

/* From the system's random source. */
uint64_t secret_number(void);
