/* Prints the figures, a row each, and whether each meets its target. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define NO_TARGET (-1.0)

/* Times are passed in seconds and memory in bytes, whatever unit shows them. */
typedef enum { MICROSECONDS, MILLISECONDS, BYTES, MEGABYTES, COUNT } Unit;

void report_columns(void);
void report_heading(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Holds when `game` is at most `most` times `peer`. */
void report_ratio(const char *what, Unit unit, double game, double peer, double most);

/* Holds when `game` is at most `most`. */
void report_figure(const char *what, Unit unit, double game, double most);

void report_skip(const char *what, const char *reason);

/* Whether `peer` is installed. If not, says that its rows are skipped. */
bool report_has_peer(const char *peer);

void report_totals(void);

/* Ends the run: a figure that cannot be trusted is not printed. */
G_NORETURN void report_failure(const char *format, ...) G_GNUC_PRINTF(1, 2);
