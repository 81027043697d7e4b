/* Writes a game as its deal and moves, and reads it by playing those moves through the rules. */
#include "store/save.h"

#include <string.h>

#include "store/day.h"

static const char main_group[] = "Save", game_group[] = "Game";
static const char *const file_names[SLOTS] = {"solitaire.ini", "daily.ini", "other-daily.ini",
                                              "versus.ini", "nim.ini"};
static const char *const level_words[] = {"easy", "hard", "fixed", "ladder", NULL};
static const char *const name_keys[SEATS] = {"Name1", "Name2"};
static const char *const target_keys[SEATS] = {"Target1", "Target2"};
static const char *const round_groups[MATCH_ROUNDS] = {"Round 1", "Round 2", "Round 3", "Round 4"};

/* The last line of the file, so that one cut short is known to be damaged. */
static void finish(Profile *profile, Slot slot, GKeyFile *file)
{
    g_key_file_set_int64(file, main_group, "Time", g_get_real_time());
    g_key_file_set_boolean(file, "End", "Whole", TRUE);
    profile_write(profile, file_names[slot], file, WRITE_QUICK);
}

static Mix read_mix(Reader *reader)
{
    g_autofree char *text = reader_text(reader, "Mix");
    Mix mix = 0;
    for (const char *at = text; *at; at++) {
        if (*at >= '1' && *at < '1' + PLACES)
            mix |= mix_of(*at - '1');
        else
            reader->damaged |= *at != ' ';
    }
    reader->damaged |= !mix;
    return mix;
}

static Level read_level(Reader *reader, Mix mix)
{
    Level level = {reader_word(reader, "Level", level_words), mix_count(mix)};
    reader->damaged |= level.kind == LEVEL_LADDER && level.cards > LADDER_TOP;
    return level;
}

static void write_seats(GKeyFile *file, const Seats *seats)
{
    g_key_file_set_string(file, game_group, "Rival", skill_names[seats->rival]);
    g_key_file_set_int64(file, game_group, "Seed", (gint64)seats->seed);
    for (int seat = 0; seat < SEATS; seat++)
        g_key_file_set_string(file, game_group, name_keys[seat], seats->names[seat]);
}

static Seats read_seats(Reader *reader)
{
    Seats seats = {.rival = reader_word(reader, "Rival", skill_names)};
    seats.seed = reader_number(reader, "Seed", G_MININT64, G_MAXINT64);
    for (int seat = 0; seat < SEATS; seat++) {
        g_autofree char *name = reader_text(reader, name_keys[seat]);
        g_utf8_strncpy(seats.names[seat], name, NAME_LETTERS);
    }
    return seats;
}

void save_puzzle(Profile *profile, Slot slot, const Hand *hand, const Puzzle *puzzle)
{
    g_autoptr(GKeyFile) file = keyfile_new(main_group);
    hand_record_write(hand, file);
    g_key_file_set_string(file, game_group, "Level", level_words[puzzle->level.kind]);
    if (puzzle->day)
        g_key_file_set_string(file, game_group, "Date", day_text(puzzle->day).text);
    g_key_file_set_string(file, game_group, "Mix", mix_text(puzzle->secret).text);
    g_key_file_set_boolean(file, game_group, "Replay", puzzle->is_replay);
    g_key_file_set_boolean(file, game_group, "Explore", puzzle->exploring);
    g_key_file_set_string(file, game_group, "Moves", puzzle->moves);
    finish(profile, slot, file);
}

static void read_puzzle(Reader *reader, bool is_daily, Puzzle *puzzle)
{
    Mix secret = read_mix(reader);
    puzzle_start(puzzle, secret, read_level(reader, secret));
    if (is_daily) {
        g_autofree char *date = reader_text(reader, "Date");
        puzzle->day = day_read(date);
        reader->damaged |= !puzzle->day;
    }
    puzzle->is_replay = reader_flag(reader, "Replay");
    puzzle->exploring = reader_flag(reader, "Explore");
    g_autofree char *moves = reader_text(reader, "Moves");
    for (const char *move = moves; *move && !reader->damaged; move++)
        reader->damaged = !puzzle_play(puzzle, *move);
}

void save_match(Profile *profile, const Hand *hand, const Match *match)
{
    g_autoptr(GKeyFile) file = keyfile_new(main_group);
    hand_record_write(hand, file);
    write_seats(file, &match->seats);
    g_key_file_set_string(file, game_group, "Level", level_words[match->level.kind]);
    g_key_file_set_boolean(file, game_group, "Calls", match->rounds[0].calls_allowed);
    g_key_file_set_integer(file, game_group, "Round", match->current + 1);
    for (int index = 0; index < MATCH_ROUNDS; index++) {
        const Round *round = &match->rounds[index];
        const char *group = round_groups[index];
        g_key_file_set_string(file, group, "Mix", mix_text(round->start).text);
        for (int seat = 0; seat < SEATS; seat++)
            g_key_file_set_integer(file, group, target_keys[seat], round->targets[seat] + 1);
        g_key_file_set_string(file, group, "Moves", round->moves);
    }
    finish(profile, SLOT_VERSUS, file);
}

static Round read_round(Reader *reader, int starter, bool calls_allowed)
{
    Mix start = read_mix(reader);
    int targets[SEATS];
    for (int seat = 0; seat < SEATS; seat++)
        targets[seat] = (int)reader_number(reader, target_keys[seat], 1, PLACES) - 1;
    reader->damaged |= !round_is_fair(start, targets[0], targets[1]);
    Round round = round_new(start, targets, starter, calls_allowed);
    g_autofree char *moves = reader_text(reader, "Moves");
    for (const char *move = moves; *move && !reader->damaged; move++)
        reader->damaged = !round_play(&round, *move);
    return round;
}

static void read_match(Reader *reader, Match *match)
{
    match->seats = read_seats(reader);
    match->current = (int)reader_number(reader, "Round", 1, MATCH_ROUNDS) - 1;
    bool calls_allowed = reader_flag(reader, "Calls");
    for (int index = 0; index < MATCH_ROUNDS; index++) {
        reader->group = round_groups[index];
        Round *round = &match->rounds[index];
        *round = read_round(reader, index % SEATS, calls_allowed);
        reader->damaged |= index < match->current ? round->ending == ROUND_OPEN
                                                  : index > match->current && round->length;
    }
    reader->group = game_group;
    match->level = read_level(reader, match->rounds[0].start);
}

void save_nim(Profile *profile, const Nim *nim)
{
    g_autoptr(GKeyFile) file = keyfile_new(main_group);
    write_seats(file, &nim->seats);
    g_key_file_set_string(file, game_group, "Rows", nim_rows_text(&nim->start).text);
    g_key_file_set_boolean(file, game_group, "Misere", nim->start.misere);
    g_key_file_set_integer(file, game_group, "Starter", nim->starter + 1);
    g_autoptr(GString) moves = g_string_new(NULL);
    for (int i = 0; i < nim->length; i++)
        g_string_append_printf(moves, "%s%d:%d", i ? " " : "", nim->moves[i].row + 1,
                               nim->moves[i].count);
    g_key_file_set_string(file, game_group, "Moves", moves->str);
    finish(profile, SLOT_NIM, file);
}

static bool play_nim_move(Nim *nim, const char *text)
{
    gint64 count;
    return g_ascii_isdigit(text[0]) && text[1] == ':' &&
           g_ascii_string_to_signed(text + 2, 10, 1, NIM_MAX_MATCHES, &count, NULL) &&
           nim_play(nim, (NimMove){text[0] - '1', (int)count});
}

static void read_nim(Reader *reader, Nim *nim)
{
    Seats seats = read_seats(reader);
    NimPosition start = {.misere = reader_flag(reader, "Misere")};
    g_autofree char *rows = reader_text(reader, "Rows");
    reader->damaged |= !nim_read_rows(rows, &start);
    *nim = nim_new(&seats, &start, (int)reader_number(reader, "Starter", 1, SEATS) - 1);
    g_autofree char *text = reader_text(reader, "Moves");
    g_auto(GStrv) moves = g_strsplit(text, " ", -1);
    for (char **move = moves; *move && !reader->damaged; move++)
        reader->damaged = !play_nim_move(nim, *move);
}

Save *save_load(Profile *profile, Slot slot)
{
    g_autoptr(GKeyFile) file = profile_read(profile, file_names[slot], main_group);
    if (!file)
        return NULL;
    g_autoptr(Save) save = g_new0(Save, 1);
    save->slot = slot;
    Reader reader = {file, .group = main_group};
    save->time = reader_number(&reader, "Time", 0, G_MAXINT64);
    reader.group = game_group;
    if (slot == SLOT_NIM)
        read_nim(&reader, &save->nim);
    else if (slot == SLOT_VERSUS)
        read_match(&reader, &save->match);
    else
        read_puzzle(&reader, slot != SLOT_SOLITAIRE, &save->puzzle);
    if (slot != SLOT_NIM)
        hand_record_read(&save->hand, &reader);
    reader.group = "End";
    reader_flag(&reader, "Whole");
    return profile_check(profile, file_names[slot], &reader) ? g_steal_pointer(&save) : NULL;
}

void save_free(Save *save)
{
    hand_record_clear(&save->hand);
    g_free(save);
}

bool save_is_finished(const Save *save)
{
    return save->slot == SLOT_NIM      ? nim_winner(&save->nim) != NOBODY
           : save->slot == SLOT_VERSUS ? match_is_over(&save->match)
                                       : puzzle_is_solved(&save->puzzle);
}

bool save_has_moves(const Save *save)
{
    return save->slot == SLOT_NIM      ? save->nim.length
           : save->slot == SLOT_VERSUS ? save->match.rounds[0].length
                                       : save->puzzle.length;
}

static bool comes_before(const Save *save, const Save *other)
{
    return save_has_moves(save) == save_has_moves(other) ? save->time > other->time
                                                         : save_has_moves(save);
}

Save *save_latest(Profile *profile)
{
    Save *latest = NULL;
    for (Slot slot = 0; slot < SLOTS; slot++) {
        g_autoptr(Save) save = save_load(profile, slot);
        if (save && !save_is_finished(save) && (!latest || comes_before(save, latest))) {
            g_clear_pointer(&latest, save_free);
            latest = g_steal_pointer(&save);
        }
    }
    return latest;
}

bool save_holds_progress(Profile *profile, Slot slot)
{
    g_autoptr(Save) save = save_load(profile, slot);
    return save && (slot == SLOT_NIM      ? nim_in_progress(&save->nim)
                    : slot == SLOT_VERSUS ? match_in_progress(&save->match)
                                          : puzzle_in_progress(&save->puzzle));
}

bool save_is_kept(const Profile *profile, Slot slot)
{
    return profile_keeps(profile, file_names[slot]);
}
