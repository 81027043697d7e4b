/* What the open terminal has to tell: keys, clicks and signals. Nothing here waits. */
#pragma once

#include <glib.h>

#include "term/input.h"

/* Dispatches when `events_take` may have something, and meanwhile sends the output that is behind.
 * Its callback is a GSourceFunc. */
GSource *events_source_new(void);

/* Answers signals, sends what output it can, and reads what was typed, unless some waits already.
 */
void events_gather(void);

/* The next that was gathered, or EVENT_NONE. Resizing, suspending, Ctrl-L and the terminal's
 * replies are dealt with here, and come as EVENT_REDRAW. */
Event events_take(void);

/* Whether a signal or a hang-up has asked for the end. */
bool events_have_ended(void);

/* For a source's `prepare`; G_MAXINT64 is never. Setting a source's ready time instead would wake
 * the loop each time that it changed. */
bool events_is_due(gint64 deadline, int *timeout);
