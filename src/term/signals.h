/* Turns signals into flags and a descriptor to wait on. */
#pragma once

#include <stdbool.h>

/* From now on a signal that would end the program only asks it to stop. */
void signals_catch_stops(void);

/* Also catches resizing, suspending and continuing. */
void signals_catch_terminal(void);

/* A descriptor that is readable from when a signal comes until it is cleared. */
int signals_waker(void);
void signals_clear_waker(void);

/* The signal that asked the program to stop, or 0. */
int signals_stop_asked(void);

/* Whether `number` has arrived since the last call. */
bool signals_take(int number);

/* Stops the process, as Ctrl-Z would have, until it is continued. False where no shell could
 * continue it, so that it did not stop. */
bool signals_suspend(void);

/* Has a crash call `rescue`, which must be safe in a signal handler, on its way out. */
void signals_on_crash(void (*rescue)(void));
