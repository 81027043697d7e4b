/* Counts tallies and streaks afresh from the history, on top of release 1.0's totals, so that no
 * wrong clock can spoil one for good. */
#include "store/stats.h"

#include <string.h>

#include "store/day.h"
#include "store/words.h"

static Tally *row_for(GArray *tallies, const char *label)
{
    Tally fresh = {g_intern_string(label), {0}};
    guint index = 0;
    while (index < tallies->len && g_array_index(tallies, Tally, index).label != fresh.label)
        index++;
    if (index == tallies->len)
        g_array_append_val(tallies, fresh);
    return &g_array_index(tallies, Tally, index);
}

static void add_totals(GArray *tallies, GKeyFile *file, const Section *section)
{
    g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);
    for (char **group = groups; *group; group++) {
        g_autofree char *label = totals_label(*group, section->in_totals);
        Reader reader = {file, .group = *group};
        for (int column = 0; label && section->columns[column]; column++) {
            int count = totals_count(&reader, section->columns[column]);
            if (count)
                row_for(tallies, label)->counts[column] += count;
        }
    }
}

static int compare_rows(gconstpointer a, gconstpointer b, gpointer order)
{
    const char *first = ((const Tally *)a)->label, *second = ((const Tally *)b)->label;
    return order ? word_index(order, first) - word_index(order, second) : strcmp(first, second);
}

GArray *stats_tally(const History *history, const char *game, const Section *section)
{
    GArray *tallies = g_array_new(FALSE, FALSE, sizeof(Tally));
    if (section->in_totals)
        add_totals(tallies, history->file, section);
    for (guint i = 0; i < history->records->len; i++) {
        const Record *record = history->records->pdata[i];
        if (record->is_in_totals || !g_str_equal(record->game, game))
            continue;
        const char *label = section->row_of(record);
        int column = word_index(section->columns, record->outcome);
        if (label && column >= 0)
            row_for(tallies, label)->counts[column]++;
    }
    g_array_sort_with_data(tallies, compare_rows, (gpointer)section->order);
    return tallies;
}

/* ---- Streaks ---- */

const Record *streak_result(const History *history, const char *game, uint32_t day)
{
    for (guint i = 0; i < history->records->len; i++) {
        const Record *record = history->records->pdata[i];
        if (record->daily == day && g_str_equal(record->game, game))
            return record;
    }
    return NULL;
}

static bool counts(const Record *record, const char *game)
{
    return record->is_on_time && record->is_first_try && g_str_equal(record->game, game);
}

/* The days of the streak that was running when release 1.0 was left. */
static int earlier_days(const History *history, const char *game)
{
    const Totals *totals = &history->totals;
    return g_str_equal(game, TOTALS_GAME) ? MIN(totals->streak, (int)totals->last_daily) : 0;
}

bool streak_has_day(const History *history, const char *game, uint32_t day)
{
    for (guint i = 0; i < history->records->len; i++) {
        const Record *record = history->records->pdata[i];
        if (record->daily == day && counts(record, game))
            return true;
    }
    uint32_t last = history->totals.last_daily;
    return day <= last && (int)(last - day) < earlier_days(history, game);
}

typedef struct {
    uint32_t first, last;
} Run;

static int compare_runs(gconstpointer a, gconstpointer b)
{
    return (int)((const Run *)a)->first - (int)((const Run *)b)->first;
}

static GArray *find_runs(const History *history, const char *game)
{
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(Run));
    uint32_t last = history->totals.last_daily;
    if (earlier_days(history, game))
        g_array_append_vals(runs, &(Run){last + 1 - earlier_days(history, game), last}, 1);
    for (guint i = 0; i < history->records->len; i++) {
        const Record *record = history->records->pdata[i];
        if (counts(record, game))
            g_array_append_vals(runs, &(Run){record->daily, record->daily}, 1);
    }
    g_array_sort(runs, compare_runs);
    return runs;
}

Streak streak_of(const History *history, const char *game)
{
    g_autoptr(GArray) runs = find_runs(history, game);
    Streak streak = {.best = g_str_equal(game, TOTALS_GAME) ? history->totals.best_streak : 0};
    uint32_t today = day_today();
    Run joined = {0};
    for (guint i = 0; i < runs->len; i++) {
        Run run = g_array_index(runs, Run, i);
        if (i == 0 || run.first > joined.last + 1)
            joined = run;
        joined.last = MAX(joined.last, run.last);
        int length = (int)(joined.last - joined.first) + 1;
        streak.best = MAX(streak.best, length);
        /* After a flight west, the latest daily may be tomorrow's. */
        if (joined.last + 1 >= today && joined.first <= today + 1)
            streak.current = length;
    }
    return streak;
}
