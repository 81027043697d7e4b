/* Runs a stack of screens on the open terminal, in GLib's default main context.
 *
 * Any module may attach a source of its own there. A frame follows its `stack_apply`, once no
 * source of G_PRIORITY_DEFAULT is ready. Sources never run inside a screen's callback. */
#pragma once

#include "ui/stack.h"

typedef struct {
    gint64 idle_limit;                    /* microseconds without a key or click; 0 for none */
    void (*terminal_changed)(void *data); /* called at the start, too */
    void *data;
} LoopSettings;

/* Takes `first`, and returns when the last screen is gone or a signal says stop. False if the idle
 * limit ended it. */
bool loop_run(Screen *first, const LoopSettings *settings);

/* When the last key or click came, on the monotonic clock. */
gint64 loop_last_input(void);

/* While this is set, the idle limit does not run: as for one who watches a game. */
void loop_excuse_idleness(bool is_excused);

/* Puts the next frame off for up to `patience`, for an answer that would outdate it. 0 lets go. */
void loop_hold_frame(GTimeSpan patience);

/* For a screen that waits on slow work: gives the terminal, the signals and the idle limit their
 * turn, without waiting. False once the loop is to end. */
bool loop_attend(void);

/* The next key, click or paste that a turn has gathered, or EVENT_NONE. */
Event loop_take_input(void);
