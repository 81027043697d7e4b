/* Buffers bytes for the terminal, and keeps those that it is not ready for. */
#include "term/output.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static char buffer[1 << 16];
static size_t used;
static int destination = STDOUT_FILENO;

/* There only while the terminal is behind, since a host pays for idle memory 200 times. */
static GString *backlog;
static size_t backlog_sent;

void output_redirect(int descriptor)
{
    destination = descriptor;
}

int output_descriptor(void)
{
    return destination;
}

/* The shell shares the descriptor's flags, so they change for one write only. */
ssize_t output_write_now(const char *bytes, size_t count)
{
    int flags = fcntl(destination, F_GETFL);
    fcntl(destination, F_SETFL, flags | O_NONBLOCK);
    ssize_t written = write(destination, bytes, count);
    bool is_full = written < 0 && (errno == EAGAIN || errno == EINTR);
    fcntl(destination, F_SETFL, flags);
    return is_full ? 0 : written;
}

/* Returns how many bytes are done with. A terminal that has gone is done with them all. */
static size_t offer(const char *bytes, size_t count)
{
    ssize_t written = count ? output_write_now(bytes, count) : 0;
    return written < 0 ? count : (size_t)written;
}

static void drop_backlog(void)
{
    g_string_free(g_steal_pointer(&backlog), TRUE);
    backlog_sent = 0;
}

void output_flush(void)
{
    if (backlog) {
        g_string_append_len(backlog, buffer, used);
        backlog_sent += offer(backlog->str + backlog_sent, backlog->len - backlog_sent);
        if (backlog_sent == backlog->len)
            drop_backlog();
    } else {
        size_t sent = offer(buffer, used);
        if (sent < used)
            backlog = g_string_new_len(buffer + sent, used - sent);
    }
    used = 0;
}

bool output_is_behind(void)
{
    return backlog != NULL;
}

bool output_drain(GTimeSpan patience)
{
    gint64 deadline = g_get_monotonic_time() + patience;
    for (output_flush(); backlog; output_flush()) {
        gint64 left = deadline - g_get_monotonic_time();
        if (left <= 0) {
            drop_backlog();
            return false;
        }
        g_poll(&(GPollFD){destination, G_IO_OUT, 0}, 1, left / G_TIME_SPAN_MILLISECOND + 1);
    }
    return true;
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
    for (size_t at = 0; at < count; at += OUTPUT_ROOM) {
        size_t step = MIN(count - at, OUTPUT_ROOM);
        memcpy(output_begin(), bytes + at, step);
        used += step;
    }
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
