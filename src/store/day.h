/* Local dates as day numbers, where day 1 is 0001-01-01 and 0 is no date. */
#pragma once

#include <stdint.h>

uint32_t day_today(void);

/* Reads YYYY-MM-DD. */
uint32_t day_read(const char *text);

typedef struct {
    char text[16];
} DayText;

DayText day_text(uint32_t day);
