/* A game's own groups are the same in both versions; the shelf's part is worked out here. */
#include "store/migrate.h"

#include "store/day.h"

/* The end of the year 9999, in microseconds. */
#define LAST_TIME (G_GINT64_CONSTANT(253402214400) * G_USEC_PER_SEC)

static const char main_group[] = "Save";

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
    attempt_finish(attempt, last_played, !attempt->is_replay);
    attempt->record->is_in_totals = true;
}

static Attempt *read_old_save(const Saves *saves, size_t index)
{
    g_autoptr(GKeyFile) file = profile_read(saves->profile, files[index].name, main_group);
    const SaveForm *form = attempt_form(saves->forms, files[index].game);
    if (!file || !form)
        return NULL;
    g_autoptr(Attempt) attempt = attempt_new(form);
    Reader reader = {file, .group = main_group};
    attempt->turn = reader_number(&reader, "Time", 0, LAST_TIME);
    reader.group = GAME_GROUP;
    attempt->daily = reader_day(&reader, "Date");
    attempt->is_replay = reader_has(&reader, "Replay") && reader_flag(&reader, "Replay");
    attempt_read_game(attempt, &reader);
    if (!profile_check(saves->profile, files[index].name, &reader))
        return NULL;
    complete(attempt, index);
    return g_steal_pointer(&attempt);
}

void migrate_saves(const Saves *saves, GPtrArray *found)
{
    for (size_t index = 0; index < G_N_ELEMENTS(files); index++) {
        Attempt *attempt = read_old_save(saves, index);
        if (attempt)
            g_ptr_array_add(found, attempt);
    }
}
