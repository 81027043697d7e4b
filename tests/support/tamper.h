/* Lets a test move a running game's clocks, fail its writes, or kill it at any step of one. */
#pragma once

#include "tamper/controls.h"

/* Every program that the test starts from now on obeys the result, which lasts as long as the
 * test. A game notices a jump of its steady clock when a key next wakes it. */
Tamper *tamper_start(void);

/* Programs that are started later are left alone. */
void tamper_stop(void);

/* `local_time` is as in "2026-01-05T23:59:55", in the zone that TZ names. */
void tamper_set_date(Tamper *tamper, const char *local_time);

/* Moves both clocks on. */
void tamper_pass(Tamper *tamper, int milliseconds);
