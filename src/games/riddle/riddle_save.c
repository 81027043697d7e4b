/* Writes a riddle as its code, cards and moves. The cards follow from the code, but a save is read
 * at every move, and drawing them again would take longer than the frame. */
#include "games/riddle/riddle_save.h"

#include "rules/riddle_deal.h"
#include "games/stored_mix.h"

const char *const grade_words[GRADES + 1] = {"Grade 1", "Grade 2", "Grade 3", "Grade 4", NULL};

DealtRiddle *dealt_riddle_new(RiddleDeal deal)
{
    DealtRiddle *dealt = g_new0(DealtRiddle, 1);
    Riddle riddle = riddle_draw(deal);
    dealt->deal = deal;
    riddle_start(&dealt->play, &riddle);
    return dealt;
}

static void write_riddle(const void *state, GKeyFile *file)
{
    const DealtRiddle *dealt = state;
    const Riddle *riddle = &dealt->play.riddle;
    g_key_file_set_string(file, GAME_GROUP, "Code", riddle_code_write(dealt->deal).text);
    for (int figure = 0; figure < FIGURES; figure++) {
        g_autofree char *key = g_strdup_printf("Figure%d", figure + 1);
        g_key_file_set_integer(file, GAME_GROUP, key, riddle->carriers[figure]);
    }
    g_key_file_set_string(file, GAME_GROUP, "Mix", mix_text(riddle->secret).text);
    g_key_file_set_string(file, GAME_GROUP, "Moves", dealt->play.moves);
}

static void read_riddle(void *state, Reader *reader)
{
    DealtRiddle *dealt = state;
    g_autofree char *code = reader_text(reader, "Code");
    reader->damaged |= !riddle_code_read(code, &dealt->deal);
    Riddle riddle = {0};
    for (int figure = 0; figure < FIGURES; figure++) {
        g_autofree char *key = g_strdup_printf("Figure%d", figure + 1);
        riddle.carriers[figure] = reader_number(reader, key, 1, ALL_PLACES);
    }
    reader->damaged = reader->damaged || riddle_reach(&riddle, dealt->deal.grade) != ALL_PLACES;
    riddle.secret = reader_mix(reader);
    riddle_start(&dealt->play, &riddle);
    g_autofree char *moves = reader_text(reader, "Moves");
    for (const char *move = moves; *move && !reader->damaged; move++)
        reader->damaged = !riddle_play(&dealt->play, *move);
}

/* A pencil mark alone gives nothing away, but it is worth keeping. */
static Standing standing(const void *state)
{
    const RiddlePlay *play = &((const DealtRiddle *)state)->play;
    if (play->length == 0)
        return STANDING_FRESH;
    return puzzle_is_solved(&play->puzzle) ? STANDING_FINISHED : STANDING_MOVED;
}

static void score(const void *state, Record *record)
{
    const DealtRiddle *dealt = state;
    const Puzzle *puzzle = &dealt->play.puzzle;
    record->moves = puzzle_score(puzzle);
    record->optimal = puzzle_optimal(puzzle);
    record->score = campaign_number(dealt->deal);
    record->level = g_intern_static_string(grade_words[dealt->deal.grade - 1]);
    record->outcome = g_intern_static_string(rating_name(puzzle_rating(puzzle)));
}

/* FNV-1a of the code. Histories hold it, so never change it. */
static guint32 deal(const void *state, const HandRecord *hand G_GNUC_UNUSED)
{
    Code code = riddle_code_write(((const DealtRiddle *)state)->deal);
    guint32 print = 2166136261U;
    for (const char *at = code.text; *at; at++)
        print = (print ^ (guchar)*at) * 16777619U;
    return MAX(print, 1);
}

const SaveForm riddle_form = {"riddle", sizeof(DealtRiddle), write_riddle, read_riddle, standing,
                              score,    .deal = deal};
