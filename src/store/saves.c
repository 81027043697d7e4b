/* Names, reads and writes the files of attempts. */
#include "store/saves.h"

#include "store/day.h"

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
    g_autoptr(Attempt) attempt = attempt_read(&reader, saves->forms);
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

char *saves_daily_id(const SaveForm *form, uint32_t day)
{
    return g_strconcat(daily_prefix, form->name, "-", day_text(day).text, NULL);
}

char *saves_id(const Attempt *attempt, guint64 number)
{
    g_autofree char *stem = attempt->daily ? saves_daily_id(attempt->form, attempt->daily)
                                           : g_strdup(attempt->form->name);
    return g_strdup_printf("%s-%010" G_GINT64_MODIFIER "x", stem, number % ((guint64)1 << 40));
}

bool saves_id_is_daily(const char *id)
{
    return g_str_has_prefix(id, daily_prefix);
}
