/* Writes a match as its deals and moves, and reads it by playing those moves through the rules. */
#include "games/versus/versus_save.h"

#include "rules/duel.h"
#include "games/seats.h"
#include "games/stored_mix.h"

static const char *const target_keys[SEATS] = {"Target1", "Target2"};
static const char *const round_groups[MATCH_ROUNDS] = {"Round 1", "Round 2", "Round 3", "Round 4"};

static void write_match(const void *state, GKeyFile *file)
{
    const Match *match = state;
    seats_write(&match->seats, file);
    g_key_file_set_string(file, GAME_GROUP, "Level", level_words[match->level.kind]);
    if (match->rounds[0].rules != RULES_DUEL)
        g_key_file_set_boolean(file, GAME_GROUP, "Calls", match->rounds[0].rules == RULES_VERSUS);
    g_key_file_set_integer(file, GAME_GROUP, "Round", match->current + 1);
    for (int index = 0; index < MATCH_ROUNDS; index++) {
        const Round *round = &match->rounds[index];
        const char *group = round_groups[index];
        g_key_file_set_string(file, group, "Mix", mix_text(round->start).text);
        for (int seat = 0; seat < SEATS; seat++)
            g_key_file_set_integer(file, group, target_keys[seat], round->targets[seat] + 1);
        g_key_file_set_string(file, group, "Moves", round->moves);
    }
}

static Round read_round(Reader *reader, int starter, Rules rules)
{
    Mix start = reader_mix(reader);
    int targets[SEATS];
    for (int seat = 0; seat < SEATS; seat++)
        targets[seat] = (int)reader_number(reader, target_keys[seat], 1, PLACES) - 1;
    reader->damaged |= !round_is_fair(start, targets[0], targets[1]);
    Round round = round_new(start, targets, starter, rules);
    g_autofree char *moves = reader_text(reader, "Moves");
    for (const char *move = moves; *move && !reader->damaged; move++)
        reader->damaged = !round_play(&round, *move);
    return round;
}

static void read_match(Match *match, Reader *reader, Rules rules)
{
    match->seats = seats_read(reader);
    match->current = (int)reader_number(reader, "Round", 1, MATCH_ROUNDS) - 1;
    for (int index = 0; index < MATCH_ROUNDS; index++) {
        reader->group = round_groups[index];
        Round *round = &match->rounds[index];
        *round = read_round(reader, index % SEATS, rules);
        reader->damaged |= index < match->current ? round->ending == ROUND_OPEN
                                                  : index > match->current && round->length;
    }
    reader->group = GAME_GROUP;
    match->level = reader_level(reader, match->rounds[0].start);
}

static void read_duel(void *state, Reader *reader)
{
    read_match(state, reader, RULES_DUEL);
}

static void read_versus(void *state, Reader *reader)
{
    read_match(state, reader, reader_flag(reader, "Calls") ? RULES_VERSUS : RULES_NO_CALL);
}

static Standing standing(const void *state)
{
    return match_is_over(state)       ? STANDING_FINISHED
           : match_in_progress(state) ? STANDING_MOVED
                                      : STANDING_FRESH;
}

static void score(const void *state, Record *record)
{
    const Match *match = state;
    seats_score(&match->seats, match_leader(match), record);
    record->score = match_score(match, 0);
    for (int index = 0; index < MATCH_ROUNDS; index++)
        record->moves += match->rounds[index].length;
}

const SaveForm duel_form = {"duel",   sizeof(Match), write_match,     read_duel,
                            standing, score,         .has_hand = true};
const SaveForm versus_form = {"versus", sizeof(Match), write_match,     read_versus,
                              standing, score,         .has_hand = true};
