/* Draws months from Monday to Sunday. A day's mark differs in shape as well as in colour. */
#include "screens/calendar.h"

#include "store/day.h"
#include "store/stats.h"
#include "term/text.h"
#include "ui/hotspot.h"

enum { WEEK = 7, DAY_WIDTH = CALENDAR_WIDTH / WEEK, MONTH_GAP = 3 };

typedef struct {
    const History *history;
    const char *game;
    uint32_t selected, today;
} Calendar;

static GDate date_of(uint32_t day)
{
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_julian(&date, day);
    return date;
}

static uint32_t first_of_month(uint32_t day)
{
    GDate date = date_of(day);
    return day + 1 - g_date_get_day(&date);
}

static void draw_day(const Calendar *calendar, Rect cell, uint32_t day, int number)
{
    bool counts = streak_has_day(calendar->history, calendar->game, day);
    bool is_done = streak_result(calendar->history, calendar->game, day);
    Style style = day == calendar->selected ? STYLE_MARKED
                  : counts                  ? STYLE_GOOD
                  : is_done                 ? STYLE_FIRST_SEAT
                  : day > calendar->today   ? STYLE_FAINT
                                            : STYLE_PLAIN;
    text_format(cell, style, "%3d%s", number, counts ? "■" : is_done ? "□" : " ");
    if (day <= calendar->today)
        hotspot_add(cell, ACTION_CLICK, (int)day);
}

static void draw_month(const Calendar *calendar, Rect area, uint32_t first)
{
    static const char *const names[] = {"January",   "February", "March",    "April",
                                        "May",       "June",     "July",     "August",
                                        "September", "October",  "November", "December"};
    GDate date = date_of(first);
    text_format(rect_after(area, 1), STYLE_BRIGHT, "%s %d", names[g_date_get_month(&date) - 1],
                g_date_get_year(&date));
    text_put(rect_row(area, 1), STYLE_DIM, " Mo  Tu  We  Th  Fr  Sa  Su");
    int days = g_date_get_days_in_month(g_date_get_month(&date), g_date_get_year(&date));
    for (int index = 0; index < days; index++) {
        int cell = (int)g_date_get_weekday(&date) - G_DATE_MONDAY + index;
        draw_day(calendar,
                 (Rect){area.x + cell % WEEK * DAY_WIDTH, area.y + 2 + cell / WEEK, DAY_WIDTH, 1},
                 first + index, index + 1);
    }
}

static void draw_selected(const Calendar *calendar, Rect line)
{
    const Record *record = streak_result(calendar->history, calendar->game, calendar->selected);
    line = text_format(line, STYLE_DIM, " %s  ", day_text(calendar->selected).text);
    if (record && record->seconds)
        text_format(line, STYLE_PLAIN, "%s in %d:%02d", record->outcome, record->seconds / 60,
                    record->seconds % 60);
    else if (record || streak_has_day(calendar->history, calendar->game, calendar->selected))
        text_put(line, STYLE_PLAIN, record ? record->outcome : "Done");
    else
        text_put(line, STYLE_PLAIN, "Not solved");
}

void calendar_draw(Rect area, const History *history, const char *game, uint32_t selected,
                   uint32_t today)
{
    Calendar calendar = {history, game, selected, today};
    int months = MAX(1, (area.width + MONTH_GAP) / (CALENDAR_WIDTH + MONTH_GAP));
    /* The months stay in place until the selection leaves them. */
    uint32_t last = first_of_month(today);
    for (uint32_t month = last, back = 1; month > selected; back++) {
        month = first_of_month(month - 1);
        if (back % months == 0)
            last = month;
    }
    for (int index = months - 1; index >= 0; index--, last = first_of_month(last - 1))
        draw_month(&calendar, rect_after(area, index * (CALENDAR_WIDTH + MONTH_GAP)), last);
    Rect latest = rect_after(area, (months - 1) * (CALENDAR_WIDTH + MONTH_GAP));
    text_put_right((Rect){latest.x, latest.y, CALENDAR_WIDTH, 1}, STYLE_GOOD, "■ streak");
    draw_selected(&calendar, rect_row(area, CALENDAR_ROWS - 1));
}

uint32_t calendar_step(uint32_t day, Direction direction, uint32_t today)
{
    uint32_t next = day + direction_step(direction) * (direction_is_sideways(direction) ? 1 : WEEK);
    return MIN(next, today);
}
