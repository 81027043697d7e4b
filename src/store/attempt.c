/* An attempt's file: the shelf's own group, then the game's groups. */
#include "store/attempt.h"

#include <stdlib.h>
#include <string.h>

#include "store/day.h"
#include "store/old_saves.h"

enum { FIRST_VERSION_OF_MATCHES = 3 };

const char *const match_outcomes[] = {"Won", "Drawn", "Lost", NULL};

static const char *const name_keys[SEATS] = {"Name1", "Name2"};

Attempt *attempt_new(const Scoring *scoring, Match *match)
{
    Attempt *attempt = g_rc_box_new0(Attempt);
    attempt->scoring = scoring;
    attempt->match = match;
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
    match_free(attempt->match);
    g_free(attempt->id);
}

void attempt_unref(Attempt *attempt)
{
    g_rc_box_release_full(attempt, clear);
}

bool attempt_is_practice(const Attempt *attempt)
{
    bool is_exploring = false;
    setting_flag(attempt->match->settings, "explore", &is_exploring);
    return is_exploring;
}

/* A run comes to the shelf as its clock starts, so that even a glance spends its seed. */
Standing attempt_standing(const Attempt *attempt)
{
    if (match_is_over(attempt->match))
        return STANDING_FINISHED;
    if (attempt->match->length || attempt->scoring->cannot_resume)
        return STANDING_MOVED;
    return attempt_is_practice(attempt) ? STANDING_SEEN : STANDING_FRESH;
}

guint32 attempt_deal(const Attempt *attempt)
{
    return attempt->scoring->deal ? attempt->scoring->deal(attempt->match, &attempt->hand) : 0;
}

static bool is_for_two(const Attempt *attempt)
{
    return attempt->scoring->rules->most_seats == SEATS;
}

const Scoring *scoring_named(const Scoring *const *scorings, const char *name)
{
    while (*scorings && !g_str_equal((*scorings)->rules->name, name))
        scorings++;
    return *scorings;
}

GPtrArray *attempts_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)attempt_unref);
}

static int worth(const Attempt *attempt)
{
    return attempt->scoring->cannot_resume ? -1 : attempt_standing(attempt) >= STANDING_MOVED;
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
    *attempt = *later;
    *later = earlier;
}

/* A daily counts if it was open on its own day, and is finished by the end of the next. */
static bool is_on_time(const Attempt *attempt, uint32_t date)
{
    uint32_t day = attempt->daily;
    return day && date <= day + 1 &&
           (attempt->begun == day || (attempt->begun < day && date >= day));
}

static void score_for_two(const Attempt *attempt, int seat, Record *record)
{
    SeatResult result = match_result(attempt->match, seat);
    record->level = g_intern_static_string(skill_names[attempt->seats.rival]);
    record->outcome = g_intern_static_string(match_outcomes[result.fate - FATE_WON]);
    record->score = result.score;
    record->moves = attempt->match->length;
}

void attempt_finish(Attempt *attempt, int seat, uint32_t date, bool is_first_try,
                    const History *earlier)
{
    Record *record = attempt->record = record_new(attempt->id, attempt_game(attempt));
    const char *theme = attempt->hand.theme;
    record->date = date;
    record->daily = attempt->daily;
    record->deal = attempt_deal(attempt);
    record->seconds = (int)MIN((attempt->played + 999) / 1000, G_MAXINT / 1000);
    record->is_first_try = is_first_try;
    record->is_on_time = is_on_time(attempt, date);
    if (theme)
        record->theme = g_path_is_absolute(theme) ? "photos" : g_intern_string(theme);
    if (is_for_two(attempt))
        score_for_two(attempt, seat, record);
    else
        attempt->scoring->score(attempt->match, seat, earlier, record);
}

static void write_game(const Attempt *attempt, GKeyFile *file)
{
    char *moves = match_moves_text(attempt->match);
    g_key_file_set_string(file, GAME_GROUP, "Settings", attempt->match->settings);
    g_key_file_set_uint64(file, GAME_GROUP, "Seed", attempt->match->seed);
    g_key_file_set_string(file, GAME_GROUP, "Moves", moves);
    free(moves);
    if (!is_for_two(attempt))
        return;
    g_key_file_set_string(file, GAME_GROUP, "Rival", skill_names[attempt->seats.rival]);
    for (int seat = 0; seat < SEATS; seat++)
        g_key_file_set_string(file, GAME_GROUP, name_keys[seat], attempt->seats.names[seat]);
}

GKeyFile *attempt_write(const Attempt *attempt)
{
    GKeyFile *file = keyfile_new(ATTEMPT_GROUP);
    g_key_file_set_string(file, ATTEMPT_GROUP, "Game", attempt_game(attempt));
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
    write_game(attempt, file);
    keyfile_seal(file);
    return file;
}

static Match *read_match(const Rules *rules, Reader *reader)
{
    guint64 seed = reader_seed(reader, "Seed");
    g_autofree char *settings = reader_text(reader, "Settings");
    Match *match = match_new(rules, settings, seed, rules->fewest_seats);
    reader->damaged |= !match;
    g_autofree char *moves = reader_text(reader, "Moves");
    reader->damaged = reader->damaged || !match_play_text(match, moves);
    return match;
}

static Seats read_seats(Reader *reader)
{
    Seats seats = {.rival = reader_word(reader, "Rival", skill_names)};
    for (int seat = 0; seat < SEATS; seat++) {
        g_autofree char *name = reader_text(reader, name_keys[seat]);
        g_utf8_strncpy(seats.names[seat], name, NAME_LETTERS);
    }
    return seats;
}

void attempt_read_game(Attempt *attempt, Reader *reader, int version)
{
    const Rules *rules = attempt->scoring->rules;
    reader->group = GAME_GROUP;
    if (is_for_two(attempt))
        attempt->seats = read_seats(reader);
    attempt->match = version < FIRST_VERSION_OF_MATCHES ? old_save_read(rules, reader)
                                                        : read_match(rules, reader);
    if (attempt->scoring->has_hand)
        hand_record_read(&attempt->hand, reader);
    reader_seal(reader);
}

/* An id names a file and a key. */
static bool is_id(const char *text)
{
    return *text && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-")];
}

Attempt *attempt_read(Reader *reader, const Scoring *const *scorings)
{
    reader->group = ATTEMPT_GROUP;
    g_autofree char *game = reader_text(reader, "Game");
    const Scoring *scoring = scoring_named(scorings, game);
    if (!scoring)
        return NULL;
    Attempt *attempt = attempt_new(scoring, NULL);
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
    attempt_read_game(attempt, reader, (int)reader_number(reader, "Version", 1, G_MAXINT));
    if (!reader->damaged)
        reader->damaged = (attempt_standing(attempt) == STANDING_FINISHED) != !!attempt->record;
    return attempt;
}
