/* Prints the figures, a row each, and whether each meets its target. */
#include "bench/report.h"

#include <stdio.h>
#include <stdlib.h>

#define COLUMNS "  %-34s %11s %11s %7s %12s"

typedef struct {
    char text[32];
} Field;

static int held, missed, skipped;

static Field amount(const char *prefix, Unit unit, double value)
{
    static const struct {
        const char *name;
        double scale;
        int decimals;
    } units[] = {[MICROSECONDS] = {" us", 1e6, 1},
                 [MILLISECONDS] = {" ms", 1e3, 2},
                 [BYTES] = {" B", 1, 0},
                 [MEGABYTES] = {" MB", 1e-6, 2},
                 [COUNT] = {"", 1, 0}};
    Field field;
    g_snprintf(field.text, sizeof field.text, "%s%.*f%s", prefix, units[unit].decimals,
               value * units[unit].scale, units[unit].name);
    return field;
}

static Field times(const char *prefix, int decimals, double ratio)
{
    Field field;
    g_snprintf(field.text, sizeof field.text, "%s%.*fx", prefix, decimals, ratio);
    return field;
}

static void end_row(double value, double most)
{
    if (most >= 0) {
        printf("  %s", value <= most ? "holds" : "MISSED");
        ++*(value <= most ? &held : &missed);
    }
    putchar('\n');
}

void report_heading(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *heading = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    printf("\n%s\n", heading);
}

void report_columns(void)
{
    printf("\n" COLUMNS "\n", "", "game", "beside", "ratio", "target");
}

void report_ratio(const char *what, Unit unit, double game, double peer, double most)
{
    printf(COLUMNS, what, amount("", unit, game).text, amount("", unit, peer).text,
           times("", 3, game / peer).text, most < 0 ? "none" : times("<= ", 2, most).text);
    end_row(game / peer, most);
}

void report_figure(const char *what, Unit unit, double game, double most)
{
    printf(COLUMNS, what, amount("", unit, game).text, "", "",
           most < 0 ? "none" : amount("<= ", unit, most).text);
    end_row(game, most);
}

void report_skip(const char *what, const char *reason)
{
    printf("  skipped: %s %s\n", what, reason);
    skipped++;
}

bool report_has_peer(const char *peer)
{
    g_autofree char *path = g_find_program_in_path(peer);
    if (!path)
        report_skip(peer, "is not installed");
    return path != NULL;
}

void report_totals(void)
{
    printf("\nTargets held: %d. Missed: %d. Sections skipped: %d.\n", held, missed, skipped);
}

void report_failure(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *reason = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "bench: %s\n", reason);
    exit(EXIT_FAILURE);
}
