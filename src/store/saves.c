/* Names, reads and writes the files of attempts. */
#include "store/saves.h"

#include "store/day.h"
#include "store/old_saves.h"

static const char *const folders[] = {"games", "finished"};
static const char fresh_name[] = "fresh.ini", order_name[] = "order.ini", order_group[] = "Order";
static const char daily_prefix[] = "daily-";

static char *name_of(Among among, const char *id)
{
    return g_strconcat(folders[among], "/", id, ".ini", NULL);
}

GPtrArray *saves_ids(const Saves *saves, Among among)
{
    return profile_list(saves->profile, folders[among]);
}

bool saves_have(const Saves *saves, const char *id)
{
    g_autofree char *unfinished = name_of(AMONG_UNFINISHED, id);
    g_autofree char *finished = name_of(AMONG_FINISHED, id);
    return profile_has(saves->profile, unfinished) || profile_has(saves->profile, finished);
}

static Attempt *load(const Saves *saves, const char *name)
{
    g_autoptr(GKeyFile) file = profile_read(saves->profile, name, ATTEMPT_GROUP);
    if (!file)
        return NULL;
    Reader reader = {.file = file};
    g_autoptr(Attempt) attempt = attempt_read(&reader, saves->scorings);
    return profile_check(saves->profile, name, &reader) ? g_steal_pointer(&attempt) : NULL;
}

Attempt *saves_load(const Saves *saves, const char *id)
{
    g_autofree char *unfinished = name_of(AMONG_UNFINISHED, id);
    g_autofree char *finished = name_of(AMONG_FINISHED, id);
    /* In the order of its life, so that one that another window finishes meanwhile is found. */
    g_autoptr(Attempt) earlier = load(saves, unfinished);
    g_autoptr(Attempt) later = load(saves, finished);
    Attempt *attempt = later ? later : earlier;
    /* A file manager's copy of a save is not a second game. */
    return attempt && g_str_equal(attempt->id, id) ? attempt_ref(attempt) : NULL;
}

bool saves_is_current(const Saves *saves, const Attempt *attempt)
{
    g_autofree char *unfinished = name_of(AMONG_UNFINISHED, attempt->id);
    g_autofree char *finished = name_of(AMONG_FINISHED, attempt->id);
    g_autoptr(GKeyFile) file = profile_read(saves->profile, unfinished, ATTEMPT_GROUP);
    if (!file || profile_has(saves->profile, finished))
        return false;
    Reader reader = {file, .group = ATTEMPT_GROUP};
    reader_number(&reader, "Stamp", attempt->stamp, attempt->stamp);
    reader_seal(&reader);
    return !reader.damaged;
}

Attempt *saves_load_fresh(const Saves *saves)
{
    g_autoptr(Attempt) fresh = load(saves, fresh_name);
    return fresh && !saves_have(saves, fresh->id) ? g_steal_pointer(&fresh) : NULL;
}

gint64 saves_latest_turn(const Saves *saves)
{
    g_autoptr(GKeyFile) file = profile_read(saves->profile, order_name, order_group);
    Reader reader = {file, .group = order_group};
    return file ? reader_number(&reader, "Turn", 0, G_MAXINT64 / 2 - 1) : 0;
}

static void note_turn(const Saves *saves, gint64 turn)
{
    if (turn <= saves_latest_turn(saves))
        return;
    g_autoptr(GKeyFile) file = keyfile_new(order_group);
    g_key_file_set_int64(file, order_group, "Turn", turn);
    profile_write(saves->profile, order_name, file, WRITE_QUICK);
}

static bool write_as(const Saves *saves, const char *name, const Attempt *attempt)
{
    g_autoptr(GKeyFile) file = attempt_write(attempt);
    bool must_last = attempt->record || attempt->replaces;
    return profile_write(saves->profile, name, file, must_last ? WRITE_DURABLE : WRITE_QUICK);
}

static void forget_if_fresh(const Saves *saves, const char *id)
{
    g_autoptr(Attempt) fresh = load(saves, fresh_name);
    if (fresh && g_str_equal(fresh->id, id))
        profile_remove(saves->profile, fresh_name);
}

bool saves_write(const Saves *saves, Attempt *attempt)
{
    if (!attempt->is_touched && !attempt->stamp && !attempt->replaces)
        return write_as(saves, fresh_name, attempt);
    note_turn(saves, attempt->turn);
    guint32 earlier = attempt->stamp;
    attempt->stamp = g_random_int() | 1;
    g_autofree char *name =
        name_of(attempt->record ? AMONG_FINISHED : AMONG_UNFINISHED, attempt->id);
    if (!write_as(saves, name, attempt)) {
        attempt->stamp = earlier;
        return false;
    }
    if (!earlier)
        forget_if_fresh(saves, attempt->id);
    if (attempt->record)
        saves_remove(saves, AMONG_UNFINISHED, attempt->id);
    return true;
}

void saves_remove(const Saves *saves, Among among, const char *id)
{
    g_autofree char *name = name_of(among, id);
    profile_remove(saves->profile, name);
}

void saves_sweep(const Saves *saves)
{
    profile_sweep(saves->profile, "");
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++)
        profile_sweep(saves->profile, folders[i]);
}

char *saves_daily_id(const Scoring *scoring, uint32_t day)
{
    return g_strconcat(daily_prefix, scoring->rules->name, "-", day_text(day).text, NULL);
}

char *saves_id(const Attempt *attempt, guint64 number)
{
    g_autofree char *stem = attempt->daily ? saves_daily_id(attempt->scoring, attempt->daily)
                                           : g_strdup(attempt_game(attempt));
    return g_strdup_printf("%s-%010" G_GINT64_MODIFIER "x", stem, number % ((guint64)1 << 40));
}

bool saves_id_is_daily(const char *id)
{
    return g_str_has_prefix(id, daily_prefix);
}

/* ---- Keeping stats.ini and the folders in step ---- */

static int compare_turns(gconstpointer a, gconstpointer b)
{
    gint64 first = (*(Attempt *const *)a)->turn, second = (*(Attempt *const *)b)->turn;
    return (first > second) - (first < second);
}

static History *read_all(const Saves *saves)
{
    g_autoptr(GPtrArray) ids = saves_ids(saves, AMONG_FINISHED), missing = attempts_new();
    History *history = history_read(saves->profile);
    for (guint i = 0; i < ids->len; i++) {
        g_autoptr(Attempt) attempt =
            history_has(history, ids->pdata[i]) ? NULL : saves_load(saves, ids->pdata[i]);
        if (attempt && attempt->record)
            g_ptr_array_add(missing, g_steal_pointer(&attempt));
    }
    g_ptr_array_sort(missing, compare_turns);
    for (guint i = 0; i < missing->len; i++)
        history_add(history, ((Attempt *)missing->pdata[i])->record);
    return history;
}

History *saves_history(const Saves *saves)
{
    History *history = read_all(saves);
    if (history->needs_writing && profile_try_lock(saves->profile)) {
        history_free(history);
        history = read_all(saves);
        history_write(history, saves->profile);
        profile_unlock(saves->profile);
    }
    history_tell_damage(history, saves->profile);
    return history;
}

/* The unfinished games that there is no room for. */
static GPtrArray *find_surplus(const Saves *saves, guint room)
{
    g_autoptr(GPtrArray) ids = saves_ids(saves, AMONG_UNFINISHED);
    GPtrArray *attempts = attempts_new();
    for (guint i = 0; ids->len > room && i < ids->len; i++) {
        g_autoptr(Attempt) attempt = saves_load(saves, ids->pdata[i]);
        if (attempt && attempt->record) /* it was killed as it finished */
            saves_remove(saves, AMONG_UNFINISHED, attempt->id);
        else if (attempt && !attempt->daily && !attempt->scoring->cannot_resume)
            g_ptr_array_add(attempts, g_steal_pointer(&attempt));
    }
    attempts_sort(attempts);
    g_ptr_array_remove_range(attempts, 0, MIN(room, attempts->len));
    return attempts;
}

static void remove_old_finished(const Saves *saves, const History *history, guint room)
{
    g_autoptr(GPtrArray) ids = saves_ids(saves, AMONG_FINISHED);
    g_autoptr(GHashTable) latest = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = history->records->len; i-- > 0 && g_hash_table_size(latest) < room;) {
        const Record *record = history->records->pdata[i];
        if (!record->daily)
            g_hash_table_add(latest, record->id);
    }
    for (guint i = 0; i < ids->len; i++) {
        const char *id = ids->pdata[i];
        if (saves_id_is_daily(id) || !history_has(history, id) || g_hash_table_contains(latest, id))
            continue;
        /* In this order, or a kill could bring a finished game back unfinished. */
        saves_remove(saves, AMONG_UNFINISHED, id);
        saves_remove(saves, AMONG_FINISHED, id);
    }
}

bool saves_add_record(const Saves *saves, const Record *record)
{
    if (!profile_try_lock(saves->profile))
        return false;
    g_autoptr(History) history = read_all(saves);
    history_add(history, record);
    bool is_written = !history->needs_writing || history_write(history, saves->profile);
    profile_unlock(saves->profile);
    return is_written;
}

bool saves_tidy(const Saves *saves, guint room)
{
    if (!profile_try_lock(saves->profile))
        return false;
    g_autoptr(History) history = read_all(saves);
    g_autoptr(GPtrArray) surplus = find_surplus(saves, room);
    for (guint i = 0; i < surplus->len; i++) {
        const Attempt *attempt = surplus->pdata[i];
        history_add_deal(history, attempt->is_touched ? attempt_deal(attempt) : 0);
    }
    if (!history->needs_writing || history_write(history, saves->profile)) {
        for (guint i = 0; i < surplus->len; i++)
            saves_remove(saves, AMONG_UNFINISHED, ((Attempt *)surplus->pdata[i])->id);
        remove_old_finished(saves, history, room);
    }
    profile_unlock(saves->profile);
    return true;
}

/* ---- Release 1.0's files, one for each game ---- */

/* The end of the year 9999, in microseconds. */
#define LAST_TIME (G_GINT64_CONSTANT(253402214400) * G_USEC_PER_SEC)

static const char old_group[] = "Save";

static const struct {
    const char *name, *game;
    bool was_begun_on_its_day;
} files[] = {
    {"solitaire.ini", "solitaire", false},
    {"daily.ini", "solitaire", true},
    {"other-daily.ini", "solitaire", false},
    {"versus.ini", "versus", false},
    {"nim.ini", "nim", false},
};

static void complete(Attempt *attempt, size_t index)
{
    uint32_t last_played = day_at(attempt->turn);
    Standing standing = attempt_standing(attempt);
    attempt->id = saves_id(attempt, attempt->turn * G_N_ELEMENTS(files) + index);
    attempt->replaces = files[index].name;
    attempt->begun =
        attempt->daily && files[index].was_begun_on_its_day ? attempt->daily : last_played;
    attempt->is_touched = standing != STANDING_FRESH || attempt->is_replay;
    if (standing != STANDING_FINISHED)
        return;
    attempt_finish(attempt, 0, last_played, !attempt->is_replay, NULL);
    attempt->record->is_in_totals = true;
}

static Attempt *read_old_save(const Saves *saves, size_t index)
{
    g_autoptr(GKeyFile) file = profile_read(saves->profile, files[index].name, old_group);
    const Scoring *scoring = scoring_named(saves->scorings, files[index].game);
    if (!file || !scoring)
        return NULL;
    g_autoptr(Attempt) attempt = attempt_new(scoring, NULL);
    Reader reader = {file, .group = old_group};
    attempt->turn = reader_number(&reader, "Time", 0, LAST_TIME);
    reader.group = GAME_GROUP;
    attempt->daily = reader_day(&reader, "Date");
    attempt->is_replay = reader_has(&reader, "Replay") && reader_flag(&reader, "Replay");
    attempt_read_game(attempt, &reader, 1);
    if (!profile_check(saves->profile, files[index].name, &reader))
        return NULL;
    complete(attempt, index);
    return g_steal_pointer(&attempt);
}

void saves_migrate(const Saves *saves, GPtrArray *found)
{
    for (size_t index = 0; index < G_N_ELEMENTS(files); index++) {
        Attempt *attempt = read_old_save(saves, index);
        if (attempt)
            g_ptr_array_add(found, attempt);
    }
}
