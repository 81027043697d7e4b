/* The rules of Duel, and what each viewer may know of a match. */
#include <glib.h>

#include "rules/duel.h"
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
    Round round = round_new(0x1f, (int[]){0, 1}, 0, RULES_DUEL);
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

TEST(versus_has_no_clock)
{
    Round round = round_new(0x1f, (int[]){0, 1}, 0, RULES_VERSUS);
    ck_assert(!round_play(&round, MOVE_TIME_UP));
}

static Match hard_match(int seed, Rules rules)
{
    return match_new(&(Seats){.seed = seed}, (Level){.kind = LEVEL_HARD}, rules);
}

TEST(a_duel_deals_as_versus_does)
{
    Match duel = hard_match(7, RULES_DUEL), versus = hard_match(7, RULES_VERSUS);
    for (int index = 0; index < MATCH_ROUNDS; index++) {
        ck_assert_int_eq(duel.rounds[index].start, versus.rounds[index].start);
        ck_assert_mem_eq(duel.rounds[index].targets, versus.rounds[index].targets,
                         sizeof duel.rounds[index].targets);
    }
}

static void check_view(const Match *match, int viewer)
{
    Match seen = match_seen_by(match, viewer);
    const Round *real = &match->rounds[match->current];
    Round replayed = round_after(&seen.rounds[seen.current], real->length);
    ck_assert(replayed.canvas == real->canvas && replayed.turn == real->turn &&
              replayed.ending == real->ending && seen.seats.seed == 0);
    for (int seat = 0; seat < SEATS; seat++) {
        bool shown = seat == viewer || real->ending != ROUND_OPEN;
        ck_assert_int_eq(replayed.targets[seat], shown ? real->targets[seat] : TARGET_HIDDEN);
        for (int index = seen.current + 1; index < MATCH_ROUNDS; index++)
            ck_assert(seen.rounds[index].targets[seat] == TARGET_HIDDEN &&
                      !seen.rounds[index].start);
    }
}

TEST(every_viewer_can_replay_a_match_without_its_secrets)
{
    for (int seed = 1; seed <= 20; seed++) {
        Match match = hard_match(seed, RULES_DUEL);
        Rng rng = rng_new(seed, STREAM_RIVAL);
        while (!match_is_over(&match)) {
            if (!match_next_round(&match))
                round_play(&match.rounds[match.current], "12345678c"[rng_below(&rng, 9)]);
            for (int viewer = NOBODY; viewer < SEATS; viewer++)
                check_view(&match, viewer);
        }
    }
}

TEST(resigning_loses_the_match_whatever_the_score)
{
    Match match = hard_match(1, RULES_DUEL);
    round_play(&match.rounds[0], MOVE_TIME_UP);
    ck_assert_int_eq(match_leader(&match), 1);
    ck_assert(match_resign(&match, 1) && match_is_over(&match));
    ck_assert_int_eq(match_leader(&match), 0);
    ck_assert(!match_resign(&match, 0) && !match_next_round(&match));
}
