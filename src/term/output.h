/* The bytes that go to the terminal past curses. They gather in a fixed buffer. */
#pragma once

#include <glib.h>

enum { OUTPUT_ROOM = 256 };

/* Where to write up to OUTPUT_ROOM bytes; `output_end` takes the end of what was written. */
char *output_begin(void);
void output_end(const char *end);

void output_bytes(const char *bytes, size_t count);
void output_text(const char *text);
void output_format(const char *format, ...) G_GNUC_PRINTF(1, 2);
void output_base64(const guint8 *bytes, size_t count);
void output_move_to(int x, int y);
void output_flush(void);

/* Sends all later bytes to `descriptor` instead of standard output. */
void output_redirect(int descriptor);

/* Writes a number that is not negative, and returns its end. */
static inline char *output_digits(char *at, unsigned number)
{
    int length = 1;
    for (unsigned rest = number; rest > 9; rest /= 10)
        length++;
    for (int i = length - 1; i >= 0; i--, number /= 10)
        at[i] = '0' + number % 10;
    return at + length;
}
