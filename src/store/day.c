/* Local dates as day numbers. */
#include "store/day.h"

#include <glib.h>
#include <stdlib.h>
#include <time.h>

uint32_t day_at(int64_t microseconds)
{
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_time_t(&date, microseconds / G_USEC_PER_SEC);
    return g_date_get_julian(&date);
}

uint32_t day_today(void)
{
    return day_at(g_get_real_time());
}

int day_seconds_left(void)
{
    time_t now = g_get_real_time() / G_USEC_PER_SEC;
    struct tm local;
    localtime_r(&now, &local);
    struct tm midnight = {.tm_year = local.tm_year,
                          .tm_mon = local.tm_mon,
                          .tm_mday = local.tm_mday + 1,
                          .tm_isdst = -1};
    return (int)(mktime(&midnight) - now);
}

uint32_t day_read(const char *text)
{
    static const char form[] = "0000-00-00";
    for (size_t i = 0; i < sizeof form; i++)
        if (form[i] == '0' ? !g_ascii_isdigit(text[i]) : text[i] != form[i])
            return 0;
    long year = strtol(text, NULL, 10);
    long month = strtol(text + 5, NULL, 10);
    long day = strtol(text + 8, NULL, 10);
    if (!g_date_valid_dmy(day, month, year))
        return 0;
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_dmy(&date, day, month, year);
    return g_date_get_julian(&date);
}

DayText day_text(uint32_t day)
{
    if (!day)
        return (DayText){""};
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_julian(&date, day);
    DayText shown;
    g_snprintf(shown.text, sizeof shown.text, "%04d-%02d-%02d", g_date_get_year(&date),
               g_date_get_month(&date), g_date_get_day(&date));
    return shown;
}
