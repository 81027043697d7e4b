/* The rules of versus, and the strength of the computer. */
#include <glib.h>

#include "rules/duel_computer.h"
#include "support/suite.h"

/* The mix is 1 2 3. Seat 0 starts and wants card 1; seat 1 wants card 2. */
static const struct {
    const char *moves;
    Ending ending;
    int winner, refused;
} rounds[] = {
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

TEST_EACH(a_round_ends_by_the_rules, G_N_ELEMENTS(rounds))
{
    Round round = round_new(0x07, (int[]){0, 1}, 0, true);
    int refused = 0;
    for (const char *move = rounds[_i].moves; *move; move++)
        refused += !round_play(&round, *move);
    ck_assert_int_eq(round.ending, rounds[_i].ending);
    ck_assert_int_eq(round_winner(&round), rounds[_i].winner);
    ck_assert_int_eq(refused, rounds[_i].refused);
}

TEST(forty_turns_draw_and_plain_rules_have_no_call)
{
    Round round = round_new(0x07, (int[]){0, 1}, 0, false);
    ck_assert(!round_play(&round, MOVE_CALL));
    int turns = 0;
    while (round_play(&round, '8'))
        turns++;
    ck_assert(turns == 40 && round.ending == ROUND_DRAWN && round_winner(&round) == NOBODY);
}

TEST(every_deal_is_fair_and_the_seats_start_in_turn)
{
    int faults = 0;
    for (int seed = 0; seed < 2000; seed++) {
        Match match = match_new(&(Seats){.seed = seed}, (Level){seed % 3, 1 + seed % PLACES}, true);
        for (int index = 0; index < MATCH_ROUNDS; index++) {
            const Round *round = &match.rounds[index];
            int first = mix_count(round->start ^ mix_of(round->targets[0]));
            int second = mix_count(round->start ^ mix_of(round->targets[1]));
            faults += first != second || first < 2 || round->targets[0] == round->targets[1] ||
                      round->turn != index % 2;
        }
    }
    ck_assert_int_eq(faults, 0);
}

TEST_EACH(each_level_wins_60_percent_of_decided_hard_rounds_against_the_one_below, 4)
{
    Skill weaker = SKILL_EASY + _i % 2;
    int wins[SEATS] = {0};
    for (int seed = 0; seed < 500; seed++) {
        Match match = match_new(&(Seats){.seed = seed}, (Level){.kind = LEVEL_HARD}, _i < 2);
        for (int index = 0; index < MATCH_ROUNDS; index++) {
            Round *round = &match.rounds[index];
            while (round->ending == ROUND_OPEN)
                if (!round_play(round, rival_move(round, weaker + round->turn,
                                                  seed * MATCH_ROUNDS + index)))
                    ck_abort_msg("the computer broke the rules");
        }
        for (int seat = 0; seat < SEATS; seat++)
            wins[seat] += match_score(&match, seat);
    }
    ck_assert_msg(wins[1] * 100 >= 60 * (wins[0] + wins[1]), "%d to %d", wins[1], wins[0]);
}

TEST(the_computer_plays_the_same_whatever_the_players_target)
{
    int differences = 0;
    for (int start = 1; start <= ALL_PLACES; start++) {
        Round round = round_new(start, (int[]){0, 7}, COMPUTER_SEAT, true);
        char first = rival_move(&round, SKILL_HARD, start);
        for (round.targets[0] = 1; round.targets[0] < 7; round.targets[0]++)
            differences += rival_move(&round, SKILL_HARD, start) != first;
    }
    ck_assert_int_eq(differences, 0);
}
