/* Sends curses' text to the terminal without moving the pictures that lie among it. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

enum { MOST_COLUMNS = 1000, MOST_ROWS = 300 };

/* Leaves the cursor at the start of the last row. */
void rows_refresh(bool has_pictures);

/* The next refresh clears the terminal and sends every row. */
void rows_forget(void);

/* Curses can only write by waiting, so it writes to a tap, and its bytes join the rest of the
 * output. It may send this many cells between two collections, even if each has colours of its own.
 */
enum { TAP_CELLS = 10000 };

/* The stream to give to curses, or NULL. */
FILE *tap_open(void);
void tap_collect(void);
void tap_close(void);
