/* Decides what becomes of each attempt. No write replaces a version that this window has not seen:
 * where two windows have both moved, the later one's attempt goes on under a new id. */
#include "store/shelf.h"

#include "store/day.h"
#include "store/saves.h"

/* A longer wait between two moves was not play. */
#define LONGEST_THOUGHT (15 * G_TIME_SPAN_MINUTE)

struct Shelf {
    Saves saves;
    GPtrArray *held; /* attempts that are not yet written */
    gint64 latest_turn;
    bool needs_tidying;
    int newcomers;     /* attempts first moved in since then */
    bool is_in_a_game; /* the last move reported was not a game's last */
    ShelfListener *listener;
};

Shelf *shelf_open(Profile *profile, const Scoring *const *scorings)
{
    Shelf *shelf = g_new(Shelf, 1);
    *shelf = (Shelf){{profile, scorings}, .held = attempts_new()};
    saves_sweep(&shelf->saves);
    saves_migrate(&shelf->saves, shelf->held);
    shelf->needs_tidying = shelf->held->len > 0;
    shelf_flush(shelf);
    return shelf;
}

static void tidy_if_crowded(Shelf *shelf)
{
    g_autoptr(GPtrArray) ids = saves_ids(&shelf->saves, AMONG_UNFINISHED);
    shelf->needs_tidying |= ids->len > SHELF_ROOM;
    shelf_flush(shelf);
}

void shelf_free(Shelf *shelf)
{
    if (shelf->newcomers)
        tidy_if_crowded(shelf);
    g_ptr_array_unref(shelf->held);
    g_free(shelf);
}

static Attempt *find(const GPtrArray *attempts, const char *id)
{
    for (guint i = 0; i < attempts->len; i++)
        if (g_str_equal(((Attempt *)attempts->pdata[i])->id, id))
            return attempts->pdata[i];
    return NULL;
}

static void give_new_id(Attempt *attempt)
{
    g_free(attempt->id);
    attempt->id = saves_id(attempt, (guint64)g_random_int() << 32 | g_random_int());
    attempt->stamp = 0;
    if (!attempt->record)
        return;
    g_free(attempt->record->id);
    attempt->record->id = g_strdup(attempt->id);
}

/* Only the latest fresh deal is worth keeping. */
static void drop_fresh_deals(Shelf *shelf)
{
    for (guint i = shelf->held->len; i-- > 0;) {
        const Attempt *held = shelf->held->pdata[i];
        if (!held->is_touched && !held->stamp && !held->replaces)
            g_ptr_array_remove_index(shelf->held, i);
    }
}

void shelf_resume(Attempt *attempt)
{
    attempt->clock = g_get_monotonic_time();
}

bool shelf_catch_up(Shelf *shelf, Attempt *attempt)
{
    if (attempt->record || (attempt->has_news && attempt->is_touched) ||
        saves_is_current(&shelf->saves, attempt))
        return false;
    g_autoptr(Attempt) stored = saves_load(&shelf->saves, attempt->id);
    if (!stored || stored->stamp == attempt->stamp || stored->scoring != attempt->scoring)
        return false;
    attempt_take_over(attempt, stored);
    g_ptr_array_remove(shelf->held, attempt);
    return true;
}

/* Every attempt that is held, or unfinished on the disk. */
static GPtrArray *gather(Shelf *shelf)
{
    GPtrArray *all = attempts_new();
    for (guint i = 0; i < shelf->held->len; i++)
        g_ptr_array_add(all, attempt_ref(shelf->held->pdata[i]));
    g_autoptr(GPtrArray) ids = saves_ids(&shelf->saves, AMONG_UNFINISHED);
    for (guint i = 0; i < ids->len; i++) {
        Attempt *stored =
            find(shelf->held, ids->pdata[i]) ? NULL : saves_load(&shelf->saves, ids->pdata[i]);
        if (stored)
            g_ptr_array_add(all, stored);
    }
    return all;
}

static bool is_first_try(Shelf *shelf, const Attempt *attempt, const History *history)
{
    guint32 deal = attempt_deal(attempt);
    if (attempt->is_replay || !deal)
        return !attempt->is_replay;
    g_autoptr(GPtrArray) others = gather(shelf);
    for (guint i = 0; i < others->len; i++) {
        const Attempt *other = others->pdata[i];
        if (other->is_touched && attempt_deal(other) == deal &&
            !g_str_equal(other->id, attempt->id))
            return false;
    }
    return !history_knows_deal(history, deal);
}

static History *finished_history(Shelf *shelf)
{
    History *history = saves_history(&shelf->saves);
    for (guint i = 0; i < shelf->held->len; i++) {
        const Attempt *held = shelf->held->pdata[i];
        if (held->record)
            history_add(history, held->record);
    }
    return history;
}

void shelf_begin(Shelf *shelf, Attempt *attempt)
{
    drop_fresh_deals(shelf);
    attempt->begun = day_today();
    attempt->id = attempt->daily ? saves_daily_id(attempt->scoring, attempt->daily) : NULL;
    if (!attempt->id || find(shelf->held, attempt->id) || saves_have(&shelf->saves, attempt->id))
        give_new_id(attempt);
    /* If it is killed, this cannot be told later. */
    if (attempt->scoring->cannot_resume) {
        g_autoptr(History) history = finished_history(shelf);
        attempt->is_replay = !is_first_try(shelf, attempt, history);
    }
    shelf_resume(attempt);
    shelf_report(shelf, attempt);
}

/* True where the stored attempt is not the one that this window last saw. */
static bool has_parted(Shelf *shelf, const Attempt *attempt)
{
    if (saves_is_current(&shelf->saves, attempt))
        return false;
    g_autoptr(Attempt) stored = saves_load(&shelf->saves, attempt->id);
    return stored ? stored->stamp != attempt->stamp
                  : attempt->stamp || saves_have(&shelf->saves, attempt->id);
}

static void take_turn(Shelf *shelf, Attempt *attempt)
{
    gint64 stored = saves_latest_turn(&shelf->saves), now = g_get_real_time();
    gint64 latest = MAX(stored, shelf->latest_turn);
    /* Without chance, a window that cannot write its turn could tie with another. */
    if (!attempt->turn || attempt->turn != latest)
        attempt->turn = MAX(now, latest) + g_random_int_range(1, G_MAXUINT16);
    shelf->latest_turn = attempt->turn;
}

void shelf_report(Shelf *shelf, Attempt *attempt)
{
    if (attempt->record)
        return;
    gint64 now = g_get_monotonic_time();
    attempt->played += MIN(now - attempt->clock, LONGEST_THOUGHT) / G_TIME_SPAN_MILLISECOND;
    attempt->clock = now;
    Standing standing = attempt_standing(attempt);
    /* Tidying reads every save, which is too slow for each game's first move. */
    shelf->newcomers += !attempt->is_touched && standing != STANDING_FRESH;
    shelf->needs_tidying |= shelf->newcomers >= SHELF_ROOM;
    attempt->is_replay |= attempt_is_practice(attempt);
    attempt->is_touched |= standing != STANDING_FRESH;
    attempt->has_news = true;
    shelf->is_in_a_game = standing == STANDING_MOVED && !attempt_is_practice(attempt);
    take_turn(shelf, attempt);
    if (!g_ptr_array_find(shelf->held, attempt, NULL))
        g_ptr_array_add(shelf->held, attempt_ref(attempt));
    if (standing != STANDING_FINISHED)
        return;
    if (has_parted(shelf, attempt))
        give_new_id(attempt);
    g_autoptr(History) history = finished_history(shelf);
    attempt_finish(attempt, 0, day_today(), is_first_try(shelf, attempt, history), history);
    shelf->needs_tidying = true;
    shelf_flush(shelf);
    if (shelf->listener)
        shelf->listener(attempt->record);
}

void shelf_listen(Shelf *shelf, ShelfListener *listener)
{
    shelf->listener = listener;
}

static bool write_attempt(Shelf *shelf, Attempt *attempt)
{
    bool is_parted = has_parted(shelf, attempt);
    bool has_more = attempt->has_news && attempt->is_touched;
    if (is_parted && has_more)
        give_new_id(attempt);
    if ((has_more || !is_parted) && !saves_write(&shelf->saves, attempt))
        return false;
    if (attempt->replaces)
        profile_remove(shelf->saves.profile, attempt->replaces);
    attempt->replaces = NULL;
    attempt->has_news = false;
    return true;
}

bool shelf_flush(Shelf *shelf)
{
    for (guint i = 0; i < shelf->held->len;) {
        if (write_attempt(shelf, shelf->held->pdata[i]))
            g_ptr_array_remove_index(shelf->held, i);
        else
            i++;
    }
    if (shelf->needs_tidying && shelf->held->len == 0 && saves_tidy(&shelf->saves, SHELF_ROOM)) {
        shelf->needs_tidying = false;
        shelf->newcomers = 0;
    }
    return shelf->held->len == 0;
}

bool shelf_would_lose(const Shelf *shelf)
{
    for (guint i = 0; i < shelf->held->len; i++) {
        const Attempt *held = shelf->held->pdata[i];
        if (held->has_news && attempt_standing(held) >= STANDING_MOVED &&
            !attempt_is_practice(held))
            return true;
    }
    return shelf->is_in_a_game && !profile_has_disk(shelf->saves.profile);
}

GPtrArray *shelf_unfinished(Shelf *shelf)
{
    tidy_if_crowded(shelf);
    GPtrArray *all = gather(shelf);
    Attempt *fresh = saves_load_fresh(&shelf->saves);
    if (fresh && !find(all, fresh->id))
        g_ptr_array_add(all, fresh);
    else if (fresh)
        attempt_unref(fresh);
    for (guint i = all->len; i-- > 0;) {
        const Attempt *attempt = all->pdata[i];
        if (attempt->record || attempt->scoring->cannot_resume)
            g_ptr_array_remove_index(all, i);
    }
    attempts_sort(all);
    return all;
}

Attempt *shelf_daily(Shelf *shelf, const Scoring *scoring, uint32_t day)
{
    g_autoptr(GPtrArray) all = shelf_unfinished(shelf);
    g_autofree char *stem = saves_daily_id(scoring, day);
    g_autoptr(GPtrArray) ids = saves_ids(&shelf->saves, AMONG_FINISHED);
    for (guint i = 0; i < ids->len; i++) {
        Attempt *finished =
            g_str_has_prefix(ids->pdata[i], stem) ? saves_load(&shelf->saves, ids->pdata[i]) : NULL;
        if (finished)
            g_ptr_array_add(all, finished);
    }
    for (guint i = 0; i < shelf->held->len; i++)
        g_ptr_array_add(all, attempt_ref(shelf->held->pdata[i]));
    Attempt *best = NULL;
    for (guint i = 0; i < all->len; i++) {
        Attempt *attempt = all->pdata[i];
        if (attempt->scoring != scoring || attempt->daily != day)
            continue;
        if (!best || (attempt->record && (!best->record || attempt->turn < best->turn)))
            best = attempt;
    }
    return best ? attempt_ref(best) : NULL;
}

/* A run that was killed ends at its last move. Today's may still be running in another window,
 * so it is counted, but left as it is. */
static void count_run(Shelf *shelf, Attempt *run, History *history)
{
    uint32_t day = day_at(run->turn);
    match_play(run->match, (Move){0, match_time(run->match), MOVE_RESIGN});
    attempt_finish(run, 0, day,
                   !run->is_replay && !history_has_first_try(history, attempt_deal(run)), history);
    history_add(history, run->record);
    if (day + 1 < day_today())
        saves_write(&shelf->saves, run);
}

History *shelf_history(Shelf *shelf)
{
    History *history = finished_history(shelf);
    g_autoptr(GPtrArray) ids = saves_ids(&shelf->saves, AMONG_UNFINISHED);
    for (const Scoring *const *scoring = shelf->saves.scorings; *scoring; scoring++)
        for (guint i = 0; (*scoring)->cannot_resume && i < ids->len; i++) {
            const char *id = ids->pdata[i];
            bool is_run =
                g_str_has_prefix(id, (*scoring)->rules->name) && !history_has(history, id);
            g_autoptr(Attempt) run = is_run ? saves_load(&shelf->saves, id) : NULL;
            if (run && !run->record)
                count_run(shelf, run, history);
        }
    return history;
}

bool shelf_add_result(Shelf *shelf, Attempt *attempt, int seat, uint32_t date)
{
    g_autoptr(History) history = shelf_history(shelf);
    guint32 deal = attempt_deal(attempt);
    attempt_finish(attempt, seat, date, !deal || !history_knows_deal(history, deal), history);
    for (guint i = 0; i < history->records->len; i++) { /* another window may have been first */
        const Record *known = history->records->pdata[i];
        attempt->record->is_first_try |= known->is_first_try && g_str_equal(known->id, attempt->id);
    }
    if (attempt->scoring->rules->most_seats == SEATS)
        attempt->record->level = g_intern_static_string(LEVEL_IN_HALL);
    return saves_add_record(&shelf->saves, attempt->record);
}
