/* Sends a frame's text through curses, without moving the pictures that lie among it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "term/rect.h"

enum { MOST_COLUMNS = 1000, MOST_ROWS = 300 };

void rows_clear(void);

/* `look` is curses' attributes. The text is printable, and ends within its row. */
void rows_write(int x, int y, uint32_t look, const char *text);
void rows_fill(Rect rect, uint32_t look, uint32_t glyph);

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
void tap_discard(void);
void tap_close(void);
