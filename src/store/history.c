/* Keeps stats.ini: a line for each finished game, under its attempt's name, so none counts twice.
 */
#include "store/history.h"

#include <string.h>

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
    Record *copy = g_memdup2(record, sizeof *record);
    copy->id = g_strdup(record->id);
    copy->detail = g_strdup(record->detail);
    keep(history, copy);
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
