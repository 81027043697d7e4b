/* The rules of Duel and of versus, and what each viewer may know of a match. */
#include <glib.h>
#include <string.h>

#include "rules/duel.h"
#include "rules/match.h"
#include "support/suite.h"

/* The mix is 1 2 3 4 5. Seat 0 starts and wants card 1; seat 1 wants card 2. */
static const struct {
    const char *moves;
    Ending ending;
    int winner, refused, reach[SEATS];
} rounds[] = {
    {"c", ROUND_OPEN, NOBODY, 1, {0, 0}},
    {"3", ROUND_OPEN, NOBODY, 0, {1, 0}},
    {"34c", ROUND_OPEN, NOBODY, 1, {1, 1}},
    {"345c", ROUND_OPEN, NOBODY, 1, {2, 1}},
    {"3456c26", ROUND_CALL_WON, 0, 0, {2, 2}},
    {"3456c21", ROUND_CALL_LOST, 1, 0, {2, 2}},
    {"3488c25", ROUND_CALL_WON, 0, 0, {2, 2}},
    {"7788c23", ROUND_CALL_SHORT, 1, 0, {2, 2}},
    {"7788c234", ROUND_CALL_SHORT, 1, 1, {2, 2}},
    {"7788cc3", ROUND_OPEN, NOBODY, 0, {3, 2}},
    {"7788c2c", ROUND_OPEN, NOBODY, 1, {2, 2}},
    {"77883c14", ROUND_CALL_SHORT, 0, 0, {3, 2}},
    {"77887788c2345", ROUND_CALL_WON, 0, 0, {4, 4}},
    {"3451", ROUND_REACHED, 1, 0, {2, 2}},
    {"3t", ROUND_TIME_UP, 0, 0, {1, 0}},
    {"7788c2t", ROUND_TIME_UP, 1, 0, {2, 2}},
};

TEST_EACH(a_call_is_as_long_as_the_callers_own_turns, G_N_ELEMENTS(rounds))
{
    Round round = round_new(0x1f, (int[]){0, 1}, 0, (RoundRules){CALLS_IN_REACH, .rests = false});
    int refused = 0;
    for (const char *move = rounds[_i].moves; *move; move++)
        refused += !round_play(&round, *move);
    ck_assert_int_eq(round.ending, rounds[_i].ending);
    ck_assert_int_eq(round_winner(&round), rounds[_i].winner);
    ck_assert_int_eq(refused, rounds[_i].refused);
    ck_assert_int_eq(round_starter(&round), 0);
    for (int seat = 0; seat < SEATS; seat++)
        ck_assert_int_eq(round_reach(&round, seat), rounds[_i].reach[seat]);
}

TEST(a_toggled_card_rests_for_one_turn_except_in_a_call)
{
    Round round = round_new(0x1f, (int[]){0, 1}, 0, DUEL_ROUND_RULES);
    ck_assert_int_eq(round_resting(&round), 0);
    ck_assert(round_play(&round, '6') && !round_play(&round, '6'));
    ck_assert_int_eq(round_resting(&round), mix_of(5));
    ck_assert(round_play(&round, '3') && round_play(&round, '6') && round_play(&round, '7'));
    ck_assert(round_play(&round, MOVE_CALL) && round_play(&round, MOVE_CALL));
    ck_assert(!round_play(&round, '7'));
    ck_assert(round_play(&round, MOVE_CALL) && round_play(&round, '7'));
    ck_assert_int_eq(round.ending, ROUND_OPEN);
}

/* The mix is 1 2 3. Seat 0 starts and wants card 1; seat 1 wants card 2. */
static const struct {
    const char *moves;
    Ending ending;
    int winner, refused;
} versus_rounds[] = {
    {"32", ROUND_GIVEN, 0, 0},
    {"31", ROUND_REACHED, 1, 0},
    {"12", ROUND_OPEN, NOBODY, 0},
    {"123", ROUND_OPEN, NOBODY, 0},
    {"c23", ROUND_CALL_WON, 0, 0},
    {"c1", ROUND_CALL_LOST, 1, 0},
    {"c2c8", ROUND_CALL_LOST, 1, 1},
    {"cc1", ROUND_OPEN, NOBODY, 0},
    {"3184", ROUND_REACHED, 1, 2},
    {"09u", ROUND_OPEN, NOBODY, 3},
    {"13", ROUND_REACHED, 1, 0},
    /* Seat 1 calls at 1 3 and passes through card 1 alone, which is the other's target. */
    {"2c3", ROUND_OPEN, NOBODY, 0},
    {"2c312", ROUND_CALL_WON, 1, 0},
};

TEST_EACH(a_round_of_versus_ends_by_the_rules, G_N_ELEMENTS(versus_rounds))
{
    Round round = round_new(0x07, (int[]){0, 1}, 0, (RoundRules){.calls = CALLS_FREE});
    int refused = 0;
    for (const char *move = versus_rounds[_i].moves; *move; move++)
        refused += !round_play(&round, *move);
    ck_assert_int_eq(round.ending, versus_rounds[_i].ending);
    ck_assert_int_eq(round_winner(&round), versus_rounds[_i].winner);
    ck_assert_int_eq(refused, versus_rounds[_i].refused);
}

TEST(forty_turns_draw_and_plain_rules_have_no_call)
{
    Round round = round_new(0x07, (int[]){0, 1}, 0, (RoundRules){.calls = CALLS_NONE});
    ck_assert(!round_play(&round, MOVE_CALL));
    int turns = 0;
    while (round_play(&round, '8'))
        turns++;
    ck_assert(turns == 40 && round.ending == ROUND_DRAWN && round_winner(&round) == NOBODY);
}

TEST(only_a_duel_rests_cards_and_not_one_that_began_without)
{
    Match *matches[] = {match_new(&duel_rules, "", 1, SEATS),
                        match_new(&duel_rules, "rest=off", 1, SEATS),
                        match_new(&versus_rules, "", 1, SEATS)};
    for (size_t i = 0; i < G_N_ELEMENTS(matches); i++) {
        ck_assert_int_eq(match_play_text(matches[i], "8 1/8"), i > 0);
        match_free(matches[i]);
    }
}

static Duel dealt(const Rules *rules, const char *settings, int seed)
{
    Duel duel = {0};
    if (!rules->deal(&duel, settings, seed, SEATS))
        ck_abort_msg("no deal for %s", settings);
    return duel;
}

TEST(every_deal_is_fair_and_the_same_in_versus_and_the_seats_start_in_turn)
{
    int faults = 0;
    for (int seed = 0; seed < 2000; seed++) {
        SettingText level = level_settings((Level){seed % 3, 1 + seed % PLACES});
        Duel duel = dealt(&duel_rules, level.text, seed);
        Duel versus = dealt(&versus_rules, level.text, seed);
        for (int index = 0; index < MOST_ROUNDS; index++) {
            const Round *round = &duel.rounds[index], *twin = &versus.rounds[index];
            int first = mix_count(round->start ^ mix_of(round->targets[0]));
            int second = mix_count(round->start ^ mix_of(round->targets[1]));
            faults += first != second || first < 2 || round->targets[0] == round->targets[1] ||
                      round->turn != index % 2;
            faults += twin->start != round->start || twin->targets[0] != round->targets[0] ||
                      twin->targets[1] != round->targets[1];
        }
    }
    ck_assert_int_eq(faults, 0);
}

static bool view_is_right(const Match *match, int viewer)
{
    static const Round nothing;
    Duel seen;
    match_view(match, viewer, false, &seen);
    const Round *real = duel_round(match->state);
    Round replayed = round_after(duel_round(&seen), real->length);
    bool is_right = replayed.canvas == real->canvas && replayed.turn == real->turn &&
                    replayed.ending == real->ending;
    for (int seat = 0; seat < SEATS; seat++) {
        bool shown = seat == viewer || real->ending != ROUND_OPEN;
        is_right &= replayed.targets[seat] == (shown ? real->targets[seat] : TARGET_HIDDEN);
    }
    for (int index = seen.series.current + 1; index < MOST_ROUNDS; index++)
        is_right &=
            memcmp((const char *)&seen.rounds[index], (const char *)&nothing, sizeof nothing) == 0;
    return is_right;
}

TEST_EACH(every_viewer_can_replay_a_match_without_its_secrets, 2)
{
    int faults = 0;
    for (int seed = 1; seed <= 20; seed++) {
        Match *match = match_new(_i ? &duel_rules : &versus_rules, "", seed, SEATS);
        Rng rng = rng_new(seed, STREAM_RIVAL);
        while (!match_is_over(match)) {
            int seat = rng_below(&rng, SEATS);
            match_play(match, (Move){seat, .code = "12345678cn"[rng_below(&rng, 10)]});
            for (int viewer = NOBODY; viewer < SEATS; viewer++)
                faults += !view_is_right(match, viewer);
        }
        match_free(match);
    }
    ck_assert_int_eq(faults, 0);
}

TEST(a_call_cannot_be_taken_back_without_end_on_a_clock)
{
    Match *match = match_new(&versus_rules, "clock=30", 1, SEATS);
    while (match->length < 100 && match_play_text(match, "c"))
        continue;
    ck_assert_int_eq(match->length, 16);
    ck_assert(match_play_text(match, "8 1/c"));
    match_free(match);
}
