/* Keeps stats.ini: a line for each finished game, under its attempt's name, so none counts twice.
 */
#include "store/history.h"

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

Record *record_copy(const Record *record)
{
    Record *copy = g_memdup2(record, sizeof *record);
    copy->id = g_strdup(record->id);
    copy->detail = g_strdup(record->detail);
    return copy;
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

/* ---- The file ---- */

static const char file_name[] = "stats.ini", games_group[] = "Games", seen_group[] = "Seen";

static void keep(History *history, Record *record)
{
    g_ptr_array_add(history->records, record);
    g_hash_table_add(history->ids, record->id);
}

static void read_records(History *history, Reader *reader)
{
    g_auto(GStrv) ids = g_key_file_get_keys(history->file, games_group, NULL, NULL);
    for (char **id = ids; id && *id; id++) {
        Record *record = record_read(history->file, games_group, *id, *id);
        if (record && !history_has(history, *id)) {
            keep(history, record);
        } else if (record) {
            record_free(record);
        } else {
            reader->damaged = true;
            g_key_file_remove_key(history->file, games_group, *id, NULL);
        }
    }
}

static void find_damage(History *history, const Reader *reader, bool is_whole)
{
    GKeyFile *file = history->file;
    bool is_first_version = g_key_file_get_integer(file, STATS_GROUP, "Version", NULL) == 1;
    bool is_cut = !is_whole || (is_first_version ? totals_are_cut(file)
                                                 : !g_key_file_has_key(file, "End", "Whole", NULL));
    if (is_cut || reader->damaged)
        history->damage = is_cut ? "is cut short" : "is damaged";
    history->needs_writing = is_first_version || history->damage;
}

History *history_read(Profile *profile)
{
    bool is_whole;
    GKeyFile *file = profile_salvage(profile, file_name, STATS_GROUP, &is_whole);
    History *history = g_new(History, 1);
    *history = (History){g_ptr_array_new_with_free_func((GDestroyNotify)record_free),
                         .file = file ? file : keyfile_new(STATS_GROUP),
                         .ids = g_hash_table_new(g_str_hash, g_str_equal)};
    Reader reader = {history->file, .group = STATS_GROUP};
    history->totals = totals_read(&reader);
    read_records(history, &reader);
    if (file)
        find_damage(history, &reader, is_whole);
    return history;
}

bool history_write(History *history, Profile *profile)
{
    if (history->damage && !profile_copy_aside(profile, file_name, history->damage))
        return false;
    history->damage = NULL;
    keyfile_set_version(history->file, STATS_GROUP);
    keyfile_seal(history->file);
    history->needs_writing = !profile_write(profile, file_name, history->file, WRITE_DURABLE);
    return !history->needs_writing;
}

void history_tell_damage(const History *history, Profile *profile)
{
    g_autofree char *message =
        history->damage ? g_strdup_printf("%s %s; it is left alone.", file_name, history->damage)
                        : NULL;
    if (message)
        profile_tell_once(profile, message);
}

void history_free(History *history)
{
    g_hash_table_unref(history->ids);
    g_ptr_array_unref(history->records);
    g_key_file_unref(history->file);
    g_free(history);
}

bool history_has(const History *history, const char *id)
{
    return g_hash_table_contains(history->ids, id);
}

void history_add(History *history, const Record *record)
{
    if (history_has(history, record->id))
        return;
    keep(history, record_copy(record));
    record_write(record, history->file, games_group, record->id);
    history->needs_writing = true;
}

void history_add_deal(History *history, guint32 deal)
{
    if (!deal || history_knows_deal(history, deal))
        return;
    g_autofree char *earlier = g_key_file_get_value(history->file, seen_group, "Puzzles", NULL);
    g_autofree char *all = g_strdup_printf("%08x;%s", deal, earlier ? earlier : "");
    g_key_file_set_value(history->file, seen_group, "Puzzles", all);
    history->needs_writing = true;
}

bool history_has_first_try(const History *history, guint32 deal)
{
    for (guint i = 0; i < history->records->len; i++) {
        const Record *record = history->records->pdata[i];
        if (record->deal == deal && record->is_first_try)
            return true;
    }
    return false;
}

bool history_has_game(const History *history, const char *game)
{
    for (guint i = 0; i < history->records->len; i++)
        if (g_str_equal(((const Record *)history->records->pdata[i])->game, game))
            return true;
    return false;
}

bool history_knows_deal(const History *history, guint32 deal)
{
    for (guint i = 0; i < history->records->len; i++)
        if (((const Record *)history->records->pdata[i])->deal == deal)
            return true;
    g_autofree char *print = g_strdup_printf("%08x;", deal);
    g_autofree char *seen = g_key_file_get_value(history->file, seen_group, "Puzzles", NULL);
    return seen && strstr(seen, print);
}
