/* Takes the terminal, waits on it, and gives it back as it was. */
#pragma once

#include <glib.h>

#include "term/input.h"

#define SESSION_NEVER G_MAXINT64

bool session_has_terminal(void);

/* False where the terminal cannot place its cursor. */
bool session_open(bool may_suspend);
void session_close(void);

/* The next event, or EVENT_NONE once `deadline` passes on the monotonic clock. Resizing,
 * suspending, Ctrl-L and the terminal's replies are dealt with here, and come as EVENT_REDRAW. */
Event session_wait(gint64 deadline);

/* Asks the terminal to put `text` on the clipboard, which works over SSH too. */
void session_copy(const char *text);
