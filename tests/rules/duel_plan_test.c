/* Seeded simulations of Duel: that it is a fair fight, and how well the computer plays it. */
#include <glib.h>

#include "rules/duel_plan.h"
#include "rules/duel_computer.h"
#include "support/suite.h"

enum { ROUNDS = 2000 };

typedef char Player(const Round *round, Skill skill, uint64_t seed);

typedef struct {
    int wins[SEATS], starter_wins;
    int lasted[ROUND_MAX_TURNS + 1]; /* rounds by their turns; a call is one turn */
} Tally;

static Round hard_round(int number)
{
    Seats seats = {.seed = number / MATCH_ROUNDS};
    return match_new(&seats, (Level){.kind = LEVEL_HARD}, RULES_DUEL).rounds[number % MATCH_ROUNDS];
}

static Tally simulate(Player *player, Skill first, Skill second)
{
    Tally tally = {0};
    for (int number = 0; number < ROUNDS; number++) {
        Round round = hard_round(number);
        while (round.ending == ROUND_OPEN)
            if (!round_play(&round, player(&round, round.turn ? second : first, number)))
                ck_abort_msg("the computer broke the rules");
        int winner = round_winner(&round);
        if (winner != NOBODY)
            tally.wins[winner]++;
        tally.starter_wins += winner == round_starter(&round);
        tally.lasted[round.turns_taken + round.calling]++;
    }
    return tally;
}

TEST(faultless_readers_play_7_to_12_turns_and_the_starter_wins_under_65_percent)
{
    Tally tally = simulate(rival_faultless_move, SKILL_HARD, SKILL_HARD);
    int median = 0;
    for (int shorter = tally.lasted[0]; shorter < ROUNDS / 2; shorter += tally.lasted[median])
        median++;
    ck_assert_msg(median >= 7 && median <= 12, "%d turns", median);
    ck_assert_int_lt(tally.starter_wins, ROUNDS * 65 / 100);
}

/* Without the errors too, so that a level is better by its play and not by its eyes alone. */
TEST_EACH(each_level_wins_62_percent_of_all_rounds_against_the_one_below, 4)
{
    Skill weaker = SKILL_EASY + _i % 2;
    Tally tally = simulate(_i < 2 ? rival_move : rival_faultless_move, weaker, weaker + 1);
    ck_assert_int_ge(tally.wins[1], ROUNDS * 62 / 100);
}

static char masher_or_rival(const Round *round, Skill skill, uint64_t seed)
{
    Rng rng = rng_new(seed * sizeof round->moves + round->length, STREAM_CARDS);
    return skill == SKILL_HUMAN ? '1' + rng_below(&rng, PLACES) : rival_move(round, skill, seed);
}

TEST_EACH(pressing_keys_blindly_wins_under_a_third_of_rounds_at_any_level, 3)
{
    ck_assert_int_lt(simulate(masher_or_rival, SKILL_HUMAN, SKILL_EASY + _i).wins[0], ROUNDS / 3);
}

TEST(the_computer_plays_the_same_with_the_other_target_hidden)
{
    for (int number = 0; number < 150; number++) {
        Round round = hard_round(number);
        Skill skill = SKILL_EASY + number % 3;
        while (round.ending == ROUND_OPEN) {
            Round blind = round;
            blind.targets[!round.turn] = TARGET_HIDDEN;
            char move = rival_move(&round, skill, number);
            ck_assert_int_eq(rival_move(&blind, skill, number), move);
            round_play(&round, move);
        }
    }
}

/* The mix was 1 2. The other seat keeps putting in card 6, as the computer takes it out. */
TEST(hard_suspects_the_card_that_its_rival_fights_for_and_keeps_it_out_of_reach)
{
    Knowledge known = {.reading = 0x23, .own = 7, .turns = 3, .moves = "666"};
    int chances[PLACES];
    duel_suspicions(&known, chances);
    ck_assert_int_gt(chances[5], 700);
    ck_assert_int_eq(chances[7], 0);
    /* Taking out 1 or 2 would lead home, but leave card 6 a toggle away. */
    ck_assert_int_eq(duel_planned_toggles(&known) & 0x03, 0);
}
