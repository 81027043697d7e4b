/* Writes Nim as its rows and moves, and reads it by playing those moves through the rules. */
#include "games/nim/nim_save.h"

#include "rules/nim.h"
#include "games/seats.h"

static void write_nim(const void *state, GKeyFile *file)
{
    const Nim *nim = state;
    seats_write(&nim->seats, file);
    g_key_file_set_string(file, GAME_GROUP, "Rows", nim_rows_text(&nim->start).text);
    g_key_file_set_boolean(file, GAME_GROUP, "Misere", nim->start.misere);
    g_key_file_set_integer(file, GAME_GROUP, "Starter", nim->starter + 1);
    g_autoptr(GString) moves = g_string_new(NULL);
    for (int i = 0; i < nim->length; i++)
        g_string_append_printf(moves, "%s%d:%d", i ? " " : "", nim->moves[i].row + 1,
                               nim->moves[i].count);
    g_key_file_set_string(file, GAME_GROUP, "Moves", moves->str);
}

static bool play_move(Nim *nim, const char *text)
{
    gint64 count;
    return g_ascii_isdigit(text[0]) && text[1] == ':' &&
           g_ascii_string_to_signed(text + 2, 10, 1, NIM_MAX_MATCHES, &count, NULL) &&
           nim_play(nim, (NimMove){text[0] - '1', (int)count});
}

static void read_nim(void *state, Reader *reader)
{
    Nim *nim = state;
    Seats seats = seats_read(reader);
    NimPosition start = {.misere = reader_flag(reader, "Misere")};
    g_autofree char *rows = reader_text(reader, "Rows");
    reader->damaged |= !nim_read_rows(rows, &start);
    *nim = nim_new(&seats, &start, (int)reader_number(reader, "Starter", 1, SEATS) - 1);
    g_autofree char *text = reader_text(reader, "Moves");
    g_auto(GStrv) moves = g_strsplit(text, " ", -1);
    for (char **move = moves; *move && !reader->damaged; move++)
        reader->damaged = !play_move(nim, *move);
}

static Standing standing(const void *state)
{
    return nim_winner(state) != NOBODY ? STANDING_FINISHED
           : nim_in_progress(state)    ? STANDING_MOVED
                                       : STANDING_FRESH;
}

static void score(const void *state, Record *record)
{
    const Nim *nim = state;
    seats_score(&nim->seats, nim_winner(nim), record);
    record->moves = nim->length;
}

const SaveForm nim_form = {"nim", sizeof(Nim), write_nim, read_nim, standing, .score = score};
