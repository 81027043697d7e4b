/* The host's log, on stderr, and its errors. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* One line, after the time, in one write: every door shares the stream. */
void log_line(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Sets `error` and is false. */
#define HOST_FAIL(error, ...)                                                                      \
    (g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, __VA_ARGS__), false)
