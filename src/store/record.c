/* A record as a list of words. */
#include "store/record.h"

#include <string.h>

#include "store/day.h"

enum {
    AT_GAME,
    AT_DATE,
    AT_DAILY,
    AT_MARKS,
    AT_DEAL,
    AT_SECONDS,
    AT_MOVES,
    AT_OPTIMAL,
    AT_SCORE,
    AT_THEME,
    AT_LEVEL,
    AT_OUTCOME,
    AT_DETAIL,
    WORDS
};

Record *record_new(const char *id, const char *game)
{
    Record *record = g_new(Record, 1);
    *record =
        (Record){g_strdup(id), g_intern_string(game), .theme = "", .level = "", .outcome = ""};
    return record;
}

void record_free(Record *record)
{
    g_free(record->id);
    g_free(record->detail);
    g_free(record);
}

void record_write(const Record *record, GKeyFile *file, const char *group, const char *key)
{
    g_auto(GStrv) words = g_new0(char *, WORDS + 1);
    words[AT_GAME] = g_strdup(record->game);
    words[AT_DATE] = g_strdup(day_text(record->date).text);
    words[AT_DAILY] = g_strdup(day_text(record->daily).text);
    words[AT_MARKS] = g_strconcat(record->is_first_try ? "f" : "", record->is_on_time ? "o" : "",
                                  record->is_in_totals ? "t" : "", NULL);
    words[AT_DEAL] = g_strdup_printf("%08x", record->deal);
    words[AT_SECONDS] = g_strdup_printf("%d", record->seconds);
    words[AT_MOVES] = g_strdup_printf("%d", record->moves);
    words[AT_OPTIMAL] = g_strdup_printf("%d", record->optimal);
    words[AT_SCORE] = g_strdup_printf("%d", record->score);
    words[AT_THEME] = g_utf8_make_valid(record->theme, -1);
    words[AT_LEVEL] = g_strdup(record->level);
    words[AT_OUTCOME] = g_strdup(record->outcome);
    words[AT_DETAIL] = g_strdup(record->detail ? record->detail : "");
    g_key_file_set_string_list(file, group, key, (const char *const *)words, WORDS);
}

static bool read_count(const char *word, int *count)
{
    guint64 number = 0;
    bool is_count = g_ascii_string_to_unsigned(word, 10, 0, G_MAXINT / 1000, &number, NULL);
    *count = (int)number;
    return is_count;
}

Record *record_read(GKeyFile *file, const char *group, const char *key, const char *id)
{
    gsize count = 0;
    g_auto(GStrv) words = g_key_file_get_string_list(file, group, key, &count, NULL);
    if (count != WORDS)
        return NULL;
    Record *record = record_new(id, words[AT_GAME]);
    record->date = day_read(words[AT_DATE]);
    record->daily = day_read(words[AT_DAILY]);
    record->is_first_try = strchr(words[AT_MARKS], 'f');
    record->is_on_time = strchr(words[AT_MARKS], 'o');
    record->is_in_totals = strchr(words[AT_MARKS], 't');
    record->deal = (guint32)g_ascii_strtoull(words[AT_DEAL], NULL, 16);
    record->theme = g_intern_string(words[AT_THEME]);
    record->level = g_intern_string(words[AT_LEVEL]);
    record->outcome = g_intern_string(words[AT_OUTCOME]);
    record->detail = *words[AT_DETAIL] ? g_strdup(words[AT_DETAIL]) : NULL;
    if (record->date && read_count(words[AT_SECONDS], &record->seconds) &&
        read_count(words[AT_MOVES], &record->moves) &&
        read_count(words[AT_OPTIMAL], &record->optimal) &&
        read_count(words[AT_SCORE], &record->score))
        return record;
    record_free(record);
    return NULL;
}
