/* The time left is in hours until the last one, so that an idle menu seldom wakes. */
#include "screens/daily_line.h"

#include "games/solitaire/solitaire_save.h"
#include "store/day.h"
#include "store/stats.h"
#include "term/text.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE };

DailyLine daily_line_read(Player *player)
{
    g_autoptr(History) history = shelf_history(player->shelf);
    const Record *record = streak_result(history, solitaire_form.name, day_today());
    int left = MAX(1, day_seconds_left()), step = left > HOUR ? HOUR : MINUTE;
    int steps = (left + step - 1) / step;
    int fresh_for = left - (steps - 1) * step;
    return (DailyLine){record ? record->outcome : NULL,
                       streak_of(history, solitaire_form.name).current, steps * step / MINUTE,
                       g_get_monotonic_time() + fresh_for * G_TIME_SPAN_SECOND};
}

void daily_line_draw(const DailyLine *daily, Rect line)
{
    bool is_in_hours = daily->minutes_left > HOUR / MINUTE;
    g_autofree char *state = daily->result ? g_strdup_printf("Daily done: %s", daily->result)
                                           : g_strdup("Today's daily is waiting");
    g_autofree char *rest =
        g_strdup_printf("  ·  Streak %d  ·  Next in %d %s", daily->streak,
                        is_in_hours ? daily->minutes_left * MINUTE / HOUR : daily->minutes_left,
                        is_in_hours ? "h" : "min");
    line = rect_centred(line, text_width(state) + text_width(rest), 1);
    text_put(text_put(line, daily->result ? STYLE_GOOD : STYLE_ACCENT, state), STYLE_PLAIN, rest);
}
