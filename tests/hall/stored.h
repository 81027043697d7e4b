/* What a running host has stored, for a test that must know its secrets. */
#pragma once

#include "rules/match.h"

/* The first column of the query's first row, which must exist. */
int64_t stored_number(const char *query);

uint64_t latest_seed(void);
