/* Reads the version 1 part of stats.ini. */
#include "store/totals.h"

#include <string.h>

#include "engine/deal.h"

enum { MOST_GAMES = 100 * 1000 * 1000 };

static const char by_cards[] = "Mix ", by_theme[] = "Theme ";

/* A number that was never raised has no key. One that makes no sense loses its key. */
static int read_number(Reader *reader, const char *key, int least, int most)
{
    if (!reader_has(reader, key))
        return least;
    Reader alone = {reader->file, .group = reader->group};
    int number = (int)reader_number(&alone, key, least, most);
    if (alone.damaged)
        g_key_file_remove_key(reader->file, reader->group, key, NULL);
    reader->damaged |= alone.damaged;
    return number;
}

int totals_count(Reader *reader, const char *key)
{
    return read_number(reader, key, 0, MOST_GAMES);
}

static gint64 sum_of_groups(Reader *reader, const char *prefix)
{
    gint64 sum = 0;
    g_auto(GStrv) groups = g_key_file_get_groups(reader->file, NULL);
    for (char **group = groups; *group; group++) {
        if (!g_str_has_prefix(*group, prefix))
            continue;
        reader->group = *group;
        g_auto(GStrv) keys = g_key_file_get_keys(reader->file, *group, NULL, NULL);
        for (char **key = keys; *key; key++)
            sum += totals_count(reader, *key);
    }
    reader->group = STATS_GROUP;
    return sum;
}

Totals totals_read(Reader *reader)
{
    static const char *const prefixes[] = {by_cards, by_theme, "Versus ", "Nim "};
    for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++)
        sum_of_groups(reader, prefixes[i]);
    Totals totals = {0};
    totals.first_tries = totals_count(reader, "FirstTries");
    totals.replays = totals_count(reader, "Replays");
    totals.streak = totals_count(reader, "Streak");
    totals.best_streak = totals_count(reader, "BestStreak");
    totals.last_daily = reader_day(reader, "LastDaily");
    if (!totals.last_daily)
        g_key_file_remove_key(reader->file, STATS_GROUP, "LastDaily", NULL);
    totals.rung = read_number(reader, "Rung", LADDER_BOTTOM, LADDER_TOP);
    return totals;
}

bool totals_are_cut(GKeyFile *file)
{
    Reader reader = {file, .group = STATS_GROUP};
    gsize group_count, last_keys;
    g_auto(GStrv) groups = g_key_file_get_groups(file, &group_count);
    g_strfreev(g_key_file_get_keys(file, groups[group_count - 1], &last_keys, NULL));
    int first_tries = totals_count(&reader, "FirstTries");
    return last_keys <= (group_count == 1 ? 1 : 0) ||
           sum_of_groups(&reader, by_cards) < first_tries ||
           sum_of_groups(&reader, by_theme) < first_tries;
}

char *totals_label(const char *group, const char *prefix)
{
    if (!g_str_has_prefix(group, prefix))
        return NULL;
    const char *name = group + strlen(prefix);
    if (g_str_equal(prefix, by_cards))
        return g_strdup_printf("%s card%s", name, g_str_equal(name, "1") ? "" : "s");
    char *label = g_uri_unescape_string(name, NULL);
    return label ? label : g_strdup(name);
}
