/* Stands before the stack, so that a key held down goes on once: it runs through no hand-over
 * screens, and makes no move beyond them. A screen gets this by using ACTION_GO_ON or ACTION_START.
 */
#pragma once

#include <glib.h>

#include "term/input.h"

void held_take_input(Event event);

/* When `held_wake` has work, or STACK_NEVER. */
gint64 held_next_wake(void);
void held_wake(void);
