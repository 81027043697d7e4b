/* Local dates as day numbers, where day 1 is 0001-01-01 and 0 is no date. */
#pragma once

#include <stdint.h>

uint32_t day_today(void);
int day_seconds_left(void);

/* The day of a time since 1970. */
uint32_t day_at(int64_t microseconds);

/* Reads YYYY-MM-DD. */
uint32_t day_read(const char *text);

typedef struct {
    char text[16];
} DayText;

/* Empty for no date. */
DayText day_text(uint32_t day);
