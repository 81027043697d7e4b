/* Carries results from finished/ into stats.ini, and only then clears old saves away. Only the
 * shelf uses this. A step that is skipped or killed is made up by the next. */
#pragma once

#include "store/history.h"
#include "store/saves.h"

/* The history, with the results that stats.ini still lacks. It mends that file if it can. */
History *ledger_read(const Saves *saves);

/* Leaves `room` unfinished and `room` finished saves, and every daily. False if it must wait. */
bool ledger_tidy(const Saves *saves, guint room);
