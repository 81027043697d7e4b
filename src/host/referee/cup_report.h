/* The answer to `results WORD`. */
#pragma once

#include "host/db/cups.h"

/* The standings, and then every game. The caller frees each. */
char *cup_report_text(const StoredCup *cup);
char *cup_report_json(const StoredCup *cup);
