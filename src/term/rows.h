/* Sends curses' text to the terminal without moving the pictures that lie among it. */
#pragma once

#include <stdbool.h>

enum { MOST_COLUMNS = 1000, MOST_ROWS = 300 };

/* Leaves the cursor at the start of the last row. */
void rows_refresh(bool has_pictures);

/* The next refresh clears the terminal and sends every row. */
void rows_forget(void);
