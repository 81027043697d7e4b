/* Buffers bytes for the terminal. */
#include "term/output.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

static char buffer[1 << 16];
static size_t used;
static int destination = STDOUT_FILENO;

void output_redirect(int descriptor)
{
    destination = descriptor;
}

/* A terminal that has gone takes nothing; reading from it tells the session. */
void output_flush(void)
{
    for (size_t sent = 0; sent < used;) {
        ssize_t count = write(destination, buffer + sent, used - sent);
        if (count >= 0)
            sent += count;
        else if (errno == EAGAIN)
            poll(&(struct pollfd){destination, POLLOUT, 0}, 1, -1);
        else if (errno != EINTR)
            break;
    }
    used = 0;
}

char *output_begin(void)
{
    if (used + OUTPUT_ROOM > sizeof buffer)
        output_flush();
    return buffer + used;
}

void output_end(const char *end)
{
    used = end - buffer;
}

void output_bytes(const char *bytes, size_t count)
{
    for (size_t at = 0; at < count; at += OUTPUT_ROOM)
        output_end(mempcpy(output_begin(), bytes + at, MIN(count - at, OUTPUT_ROOM)));
}

void output_text(const char *text)
{
    output_bytes(text, strlen(text));
}

void output_format(const char *format, ...)
{
    char text[OUTPUT_ROOM];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    output_text(text);
}

void output_base64(const guint8 *bytes, size_t count)
{
    enum { STEP = OUTPUT_ROOM / 2 };
    int state = 0, saved = 0;
    for (size_t done = 0; done < count; done += STEP) {
        char *at = output_begin();
        output_end(at + g_base64_encode_step(bytes + done, MIN(count - done, STEP), FALSE, at,
                                             &state, &saved));
    }
    char *at = output_begin();
    output_end(at + g_base64_encode_close(FALSE, at, &state, &saved));
}

void output_move_to(int x, int y)
{
    char *at = output_digits(stpcpy(output_begin(), "\033["), y + 1);
    *at++ = ';';
    at = output_digits(at, x + 1);
    *at++ = 'H';
    output_end(at);
}
