/* Writes a puzzle as its mix and moves, and reads it by playing those moves through the rules. */
#include "games/solitaire/solitaire_save.h"

#include "rules/puzzle.h"
#include "games/stored_mix.h"
#include "store/totals.h"

static void write_puzzle(const void *state, GKeyFile *file)
{
    const Puzzle *puzzle = state;
    g_key_file_set_string(file, GAME_GROUP, "Level", level_words[puzzle->level.kind]);
    g_key_file_set_string(file, GAME_GROUP, "Mix", mix_text(puzzle->secret).text);
    g_key_file_set_boolean(file, GAME_GROUP, "Explore", puzzle->exploring);
    g_key_file_set_string(file, GAME_GROUP, "Moves", puzzle->moves);
}

static void read_puzzle(void *state, Reader *reader)
{
    Puzzle *puzzle = state;
    Mix secret = reader_mix(reader);
    puzzle_start(puzzle, secret, reader_level(reader, secret));
    puzzle_explore(puzzle, reader_flag(reader, "Explore"));
    g_autofree char *moves = reader_text(reader, "Moves");
    for (const char *move = moves; *move && !reader->damaged; move++)
        reader->damaged = !puzzle_play(puzzle, *move);
}

static Standing standing(const void *state)
{
    const Puzzle *puzzle = state;
    if (puzzle->length == 0)
        return puzzle->exploring ? STANDING_SEEN : STANDING_FRESH;
    return puzzle_is_solved(puzzle) ? STANDING_FINISHED : STANDING_MOVED;
}

/* The record's score is the rung that a first try has earned, or 0. */
static void score(const void *state, Record *record)
{
    const Puzzle *puzzle = state;
    record->moves = puzzle_score(puzzle);
    record->optimal = puzzle_optimal(puzzle);
    record->score = puzzle_earns_a_rung(puzzle) ? MIN(puzzle->level.cards + 1, LADDER_TOP) : 0;
    record->level = g_intern_static_string(level_words[puzzle->level.kind]);
    record->outcome = g_intern_static_string(rating_name(puzzle_rating(puzzle)));
}

static guint32 deal(const void *state, const HandRecord *hand)
{
    return hand_record_print(hand, ((const Puzzle *)state)->secret);
}

static bool is_practice(const void *state)
{
    return ((const Puzzle *)state)->exploring;
}

const SaveForm solitaire_form = {TOTALS_GAME, sizeof(Puzzle), write_puzzle,
                                 read_puzzle, standing,       score,
                                 deal,        is_practice,    .has_hand = true};
