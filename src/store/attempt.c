/* An attempt's file: the shelf's own group, then the game's groups. */
#include "store/attempt.h"

#include <string.h>

#include "store/day.h"

Attempt *attempt_new(const SaveForm *form)
{
    Attempt *attempt = g_rc_box_new0(Attempt);
    attempt->form = form;
    attempt->state = g_malloc0(form->size);
    attempt->clock = g_get_monotonic_time();
    return attempt;
}

Attempt *attempt_ref(Attempt *attempt)
{
    return g_rc_box_acquire(attempt);
}

static void clear(gpointer data)
{
    Attempt *attempt = data;
    hand_record_clear(&attempt->hand);
    g_clear_pointer(&attempt->record, record_free);
    g_free(attempt->state);
    g_free(attempt->id);
}

void attempt_unref(Attempt *attempt)
{
    g_rc_box_release_full(attempt, clear);
}

const SaveForm *attempt_form(const SaveForm *const *forms, const char *name)
{
    while (*forms && !g_str_equal((*forms)->name, name))
        forms++;
    return *forms;
}

GPtrArray *attempts_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)attempt_unref);
}

static int worth(const Attempt *attempt)
{
    return attempt->form->cannot_resume ? -1 : attempt_standing(attempt) >= STANDING_MOVED;
}

static int compare_attempts(gconstpointer a, gconstpointer b)
{
    const Attempt *first = *(Attempt *const *)a, *second = *(Attempt *const *)b;
    if (worth(first) != worth(second))
        return worth(second) - worth(first);
    return (first->turn < second->turn) - (first->turn > second->turn);
}

void attempts_sort(GPtrArray *attempts)
{
    g_ptr_array_sort(attempts, compare_attempts);
}

void attempt_take_over(Attempt *attempt, Attempt *later)
{
    Attempt earlier = *attempt;
    memcpy(attempt->state, later->state, attempt->form->size);
    *attempt = *later;
    attempt->state = earlier.state;
    earlier.state = later->state;
    *later = earlier;
}

/* A daily counts if it was open on its own day, and is finished by the end of the next. */
static bool is_on_time(const Attempt *attempt, uint32_t date)
{
    uint32_t day = attempt->daily;
    return day && date <= day + 1 &&
           (attempt->begun == day || (attempt->begun < day && date >= day));
}

void attempt_finish(Attempt *attempt, uint32_t date, bool is_first_try)
{
    Record *record = attempt->record = record_new(attempt->id, attempt->form->name);
    const char *theme = attempt->hand.theme;
    record->date = date;
    record->daily = attempt->daily;
    record->deal = attempt_deal(attempt);
    record->seconds = (int)MIN((attempt->played + 999) / 1000, G_MAXINT / 1000);
    record->is_first_try = is_first_try;
    record->is_on_time = is_on_time(attempt, date);
    if (theme)
        record->theme = g_path_is_absolute(theme) ? "photos" : g_intern_string(theme);
    attempt->form->score(attempt->state, record);
}

GKeyFile *attempt_write(const Attempt *attempt)
{
    GKeyFile *file = keyfile_new(ATTEMPT_GROUP);
    g_key_file_set_string(file, ATTEMPT_GROUP, "Game", attempt->form->name);
    g_key_file_set_string(file, ATTEMPT_GROUP, "Id", attempt->id);
    g_key_file_set_int64(file, ATTEMPT_GROUP, "Stamp", attempt->stamp);
    g_key_file_set_int64(file, ATTEMPT_GROUP, "Turn", attempt->turn);
    g_key_file_set_int64(file, ATTEMPT_GROUP, "Played", attempt->played);
    g_key_file_set_string(file, ATTEMPT_GROUP, "Begun", day_text(attempt->begun).text);
    if (attempt->daily)
        g_key_file_set_string(file, ATTEMPT_GROUP, "Daily", day_text(attempt->daily).text);
    g_key_file_set_boolean(file, ATTEMPT_GROUP, "Touched", attempt->is_touched);
    g_key_file_set_boolean(file, ATTEMPT_GROUP, "Replay", attempt->is_replay);
    if (attempt->record)
        record_write(attempt->record, file, ATTEMPT_GROUP, "Result");
    if (attempt->hand.theme)
        hand_record_write(&attempt->hand, file);
    attempt->form->write(attempt->state, file);
    keyfile_seal(file);
    return file;
}

void attempt_read_game(Attempt *attempt, Reader *reader)
{
    reader->group = GAME_GROUP;
    attempt->form->read(attempt->state, reader);
    if (attempt->form->has_hand)
        hand_record_read(&attempt->hand, reader);
    reader_seal(reader);
}

/* An id names a file and a key. */
static bool is_id(const char *text)
{
    return *text && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-")];
}

Attempt *attempt_read(Reader *reader, const SaveForm *const *forms)
{
    reader->group = ATTEMPT_GROUP;
    g_autofree char *game = reader_text(reader, "Game");
    const SaveForm *form = attempt_form(forms, game);
    if (!form)
        return NULL;
    Attempt *attempt = attempt_new(form);
    attempt->id = reader_text(reader, "Id");
    reader->damaged |= !is_id(attempt->id);
    attempt->stamp = reader_number(reader, "Stamp", 0, G_MAXUINT32);
    attempt->turn = reader_number(reader, "Turn", 0, G_MAXINT64 / 2);
    attempt->played = reader_number(reader, "Played", 0, G_MAXINT64 / 2);
    attempt->begun = reader_day(reader, "Begun");
    reader->damaged |= !attempt->begun;
    attempt->daily = reader_day(reader, "Daily");
    attempt->is_touched = reader_flag(reader, "Touched");
    attempt->is_replay = reader_flag(reader, "Replay");
    attempt->record = record_read(reader->file, ATTEMPT_GROUP, "Result", attempt->id);
    attempt_read_game(attempt, reader);
    if (!reader->damaged)
        reader->damaged = (attempt_standing(attempt) == STANDING_FINISHED) != !!attempt->record;
    return attempt;
}
