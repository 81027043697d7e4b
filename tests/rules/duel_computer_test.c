/* Seeded simulations: that Duel is a fair fight, and how well the computer plays it and versus. */
#include <glib.h>
#include <string.h>

#include "rules/duel.h"
#include "rules/duel_computer.h"
#include "rules/duel_plan.h"
#include "support/suite.h"

enum { ROUNDS = 2000, PERCENT = ROUNDS / 100 };

#define RESTLESS_RULES ((RoundRules){CALLS_IN_REACH, .rests = false})

typedef char Play(const Round *round, Skill skill, uint64_t seed);

typedef struct {
    Play *play;
    Skill skill;
} Player;

typedef struct {
    int wins[SEATS], starter_wins;
    int calls[SEATS], failed_calls[SEATS];
    int lasted[ROUND_MAX_TURNS + 2]; /* rounds by their turns; a call is one turn */
} Tally;

static Round hard_round(int number, RoundRules rules)
{
    Duel duel = {0};
    duel_rules.deal(&duel, "", number / MOST_ROUNDS, SEATS);
    Round round = duel.rounds[number % MOST_ROUNDS];
    round.rules = rules;
    return round;
}

static Tally simulate(RoundRules rules, Player first, Player second)
{
    Tally tally = {0};
    for (int number = 0; number < ROUNDS; number++) {
        Round round = hard_round(number, rules);
        while (round.ending == ROUND_OPEN) {
            Player player = round.turn ? second : first;
            char move = player.play(&round, player.skill, number * SEATS + round.turn);
            if (rules.calls == CALLS_IN_REACH && round.calling &&
                strchr(round.moves + round.turns_taken, move))
                ck_abort_msg("%c came twice in a call: %s", move, round.moves);
            if (!round_play(&round, move))
                ck_abort_msg("%c broke the rules after %s", move, round.moves);
        }
        int winner = round_winner(&round);
        if (winner != NOBODY)
            tally.wins[winner]++;
        tally.starter_wins += winner == round_starter(&round);
        tally.calls[round.turn] += round.calling;
        tally.failed_calls[round.turn] += round.calling && winner != round.turn;
        tally.lasted[round.turns_taken + round.calling]++;
    }
    return tally;
}

TEST(faultless_readers_play_7_to_14_turns_and_the_starter_wins_35_to_65_percent)
{
    Player reader = {computer_faultless_move, SKILL_HARD};
    Tally tally = simulate(DUEL_ROUND_RULES, reader, reader);
    int median = 0;
    for (int shorter = tally.lasted[0]; shorter < ROUNDS / 2; shorter += tally.lasted[median])
        median++;
    ck_assert_msg(median >= 7 && median <= 14, "%d turns", median);
    ck_assert_int_ge(tally.starter_wins, 35 * PERCENT);
    ck_assert_int_le(tally.starter_wins, 65 * PERCENT);
}

/* Without the errors too, so that a level is better by its play and not by its eyes alone. */
static const struct {
    bool rests;
    Play *play;
} duels[] = {{true, computer_move}, {true, computer_faultless_move}, {false, computer_move}};

TEST_EACH(each_level_wins_60_percent_against_the_one_below_and_its_calls_seldom_fail,
          2 * G_N_ELEMENTS(duels))
{
    Skill weaker = SKILL_EASY + _i % 2;
    Play *play = duels[_i / 2].play;
    Tally tally = simulate((RoundRules){CALLS_IN_REACH, duels[_i / 2].rests},
                           (Player){play, weaker}, (Player){play, weaker + 1});
    ck_assert_int_ge(tally.wins[1], 60 * PERCENT);
    for (int seat = 0; seat < SEATS; seat++)
        ck_assert_int_lt(tally.failed_calls[seat] * 20, tally.calls[seat]);
}

TEST_EACH(in_versus_each_level_wins_60_percent_of_decided_rounds_against_the_one_below, 4)
{
    Skill weaker = SKILL_EASY + _i % 2;
    Tally tally = simulate((RoundRules){.calls = _i < 2 ? CALLS_FREE : CALLS_NONE},
                           (Player){computer_move, weaker}, (Player){computer_move, weaker + 1});
    ck_assert_int_ge(tally.wins[1] * 100, 60 * (tally.wins[0] + tally.wins[1]));
}

/* ---- Players who never look and never call ---- */

static char mash(const Round *round, Skill skill, uint64_t seed)
{
    (void)skill;
    Rng rng = rng_new(seed * sizeof round->moves + round->length, STREAM_CARDS);
    return '1' + mix_pick(ALL_PLACES & ~round_resting(round), &rng);
}

static char or_mash(char move, const Round *round, uint64_t seed)
{
    return move && !mix_has(round_resting(round), move - '1') ? move
                                                              : mash(round, SKILL_HUMAN, seed);
}

static char toggle_back(const Round *round, int turns)
{
    return round->turns_taken < turns ? '\0' : round->moves[round->turns_taken - turns];
}

static char alternate_two_cards(const Round *round, Skill skill, uint64_t seed)
{
    (void)skill;
    return or_mash('1' + round->turns_taken / SEATS % 2, round, seed);
}

static char repeat_the_rivals_last(const Round *round, Skill skill, uint64_t seed)
{
    (void)skill;
    return or_mash(toggle_back(round, 1), round, seed);
}

static char repeat_its_own_last(const Round *round, Skill skill, uint64_t seed)
{
    (void)skill;
    return or_mash(toggle_back(round, 2), round, seed);
}

static char copy_the_rivals_last_but_one(const Round *round, Skill skill, uint64_t seed)
{
    (void)skill;
    return or_mash(toggle_back(round, 3), round, seed);
}

static Play *const blind[] = {mash, alternate_two_cards, repeat_its_own_last,
                              copy_the_rivals_last_but_one, repeat_the_rivals_last};

/* The rival's last toggle can be repeated only where cards do not rest. */
TEST_EACH(a_blind_player_wins_under_10_percent_against_hard, G_N_ELEMENTS(blind))
{
    RoundRules rules = blind[_i] == repeat_the_rivals_last ? RESTLESS_RULES : DUEL_ROUND_RULES;
    Tally tally = simulate(rules, (Player){.play = blind[_i]}, (Player){computer_move, SKILL_HARD});
    ck_assert_int_lt(tally.wins[0], 10 * PERCENT);
}

TEST_EACH(mashing_wins_under_a_quarter_against_the_lower_levels, 2)
{
    Tally tally = simulate(DUEL_ROUND_RULES, (Player){.play = mash},
                           (Player){computer_move, SKILL_EASY + _i});
    ck_assert_int_lt(tally.wins[0], 25 * PERCENT);
}

/* ---- Sure wins: plans that beat every target that the rival may have, and every line of play ----
 */

typedef struct {
    int seat, own;
    Mix suspects;
    signed char known[ROUND_MAX_TURNS][PLACES + 1][ALL_PLACES + 1]; /* 1, -1, or 0 for not yet */
} Search;

static bool finishes(const Round *round, int target)
{
    int distance = mix_count(round->canvas ^ mix_of(target));
    return distance <= MAX(1, round_reach(round, round->turn));
}

/* Both targets are hidden from the round, so that it only ends in a draw. */
static bool is_sure(Search *search, const Round *round)
{
    if (mix_count(round->canvas) == 1 && round->canvas & (search->suspects | mix_of(search->own)))
        return round->canvas == mix_of(search->own);
    bool is_own_turn = round->turn == search->seat;
    for (int target = 0; target < PLACES; target++)
        if (is_own_turn ? target == search->own : mix_has(search->suspects, target))
            if (finishes(round, target))
                return is_own_turn;
    Mix resting = round_resting(round);
    signed char *known =
        &search->known[round->turns_taken][resting ? mix_first(resting) : PLACES][round->canvas];
    for (int place = 0; place < PLACES && !*known; place++) {
        Round next = *round;
        if (round_play(&next, '1' + place) && is_sure(search, &next) == is_own_turn)
            *known = is_own_turn ? 1 : -1;
    }
    if (!*known)
        *known = is_own_turn ? -1 : 1;
    return *known > 0;
}

/* Deals differ only in the size of the mix, and in whether the targets are in it. */
static int sure_wins(RoundRules rules, bool for_starter)
{
    int verdicts[PLACES + 1][2] = {{0}}, wins = 0;
    for (int number = 0; number < ROUNDS; number++) {
        Round round = hard_round(number, rules);
        int seat = for_starter ? round.turn : !round.turn, own = round.targets[seat];
        int *verdict = &verdicts[mix_count(round.start)][mix_has(round.start, own)];
        if (!*verdict) {
            Search search = {.seat = seat, .own = own};
            for (int other = 0; other < PLACES; other++)
                search.suspects |= round_is_fair(round.start, own, other) ? mix_of(other) : 0;
            round.targets[0] = round.targets[1] = TARGET_HIDDEN;
            *verdict = is_sure(&search, &round) ? 1 : -1;
        }
        wins += *verdict > 0;
    }
    return wins;
}

TEST(resting_cuts_the_sure_wins_from_a_quarter_of_deals_to_under_2_percent)
{
    ck_assert_int_gt(sure_wins(RESTLESS_RULES, true), 22 * PERCENT);
    ck_assert_int_lt(sure_wins(DUEL_ROUND_RULES, true) + sure_wins(DUEL_ROUND_RULES, false),
                     2 * PERCENT);
}

/* ---- What the computer knows ---- */

TEST_EACH(the_computer_plays_the_same_with_the_other_target_hidden, 2)
{
    int differences = 0;
    for (int number = 0; number < 150; number++) {
        Round round = hard_round(number, _i ? DUEL_ROUND_RULES : (RoundRules){.calls = CALLS_FREE});
        Skill skill = SKILL_EASY + number % 3;
        char move;
        do {
            Round hidden = round;
            hidden.targets[!round.turn] = TARGET_HIDDEN;
            move = computer_move(&round, skill, number);
            differences += computer_move(&hidden, skill, number) != move;
        } while (round_play(&round, move) && round.ending == ROUND_OPEN);
    }
    ck_assert_int_eq(differences, 0);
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
