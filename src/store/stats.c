/* Adds each record to its row, on top of release 1.0's totals. */
#include "store/stats.h"

#include <string.h>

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
