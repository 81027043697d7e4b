/* Curses can only write by waiting, so it writes here, and its bytes join the rest of the output.
 */
#pragma once

#include <stdio.h>

/* Curses may send this many cells between two collections, even if each has colours of its own. */
enum { TAP_CELLS = 10000 };

/* The stream to give to curses, or NULL. */
FILE *tap_open(void);
void tap_collect(void);
void tap_close(void);
