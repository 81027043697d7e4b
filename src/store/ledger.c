/* Keeps stats.ini and the folders of saves in step. */
#include "store/ledger.h"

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

History *ledger_read(const Saves *saves)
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
        else if (attempt && !attempt->daily)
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

bool ledger_tidy(const Saves *saves, guint room)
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
