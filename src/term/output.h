/* Every byte that goes to the terminal. They gather in a fixed buffer, and writing never waits. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <sys/types.h>

enum { OUTPUT_ROOM = 256 };

/* Where to write up to OUTPUT_ROOM bytes; `output_end` takes the end of what was written. */
char *output_begin(void);
void output_end(const char *end);

void output_bytes(const char *bytes, size_t count);
void output_text(const char *text);
void output_format(const char *format, ...) G_GNUC_PRINTF(1, 2);
void output_base64(const guint8 *bytes, size_t count);
void output_move_to(int x, int y);

/* Sends what the terminal will take now. The rest is behind, until later flushes have sent it. */
void output_flush(void);
bool output_is_behind(void);

/* Waits to send everything. False if `patience` ran out, which drops the rest. */
bool output_drain(GTimeSpan patience);

/* Goes past all that waits, and is safe in a signal handler. Returns as `write` does, but 0 where
 * that would have waited. */
ssize_t output_write_now(const char *bytes, size_t count);

/* Sends all later bytes to `descriptor` instead of standard output. */
void output_redirect(int descriptor);
int output_descriptor(void);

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
