/* Simulated cups with drops and latecomers, against a search that shares nothing with the pairing.
 */
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "rules/cup.h"
#include "support/suite.h"

enum { MOST_GAMES = CUP_PLAYERS * CUP_PLAYERS, SMALL = 10, IMPOSSIBLE = 1000000 };

/* A cup, and the test's own account of it. */
typedef struct {
    Cup cup;
    CupGame games[MOST_GAMES];
    bool present[CUP_PLAYERS];
    bool have_met[CUP_PLAYERS][CUP_PLAYERS];
    int byes[CUP_PLAYERS], starts[CUP_PLAYERS], halves[CUP_PLAYERS];
    int round;
    Rng rng;
} Evening;

static Evening evening;

static void open_evening(int players, int seed)
{
    evening = (Evening){{players, .games = evening.games}, .rng = rng_new(seed, STREAM_RIVAL)};
    for (int player = 0; player < players; player++)
        evening.present[player] = true;
}

static void come_and_go(int most)
{
    for (int player = 0; player < evening.cup.players; player++)
        evening.present[player] ^= rng_chance(&evening.rng, evening.present[player] ? 70 : 250);
    if (evening.cup.players < most && rng_chance(&evening.rng, 300)) {
        evening.halves[evening.cup.players] = 1;
        evening.present[evening.cup.players++] = true;
    }
}

static bool may_have_bye(int player)
{
    for (int other = 0; other < evening.cup.players; other++)
        if (evening.present[other] && evening.byes[other] < evening.byes[player])
            return false;
    return true;
}

/* Tries every way to pair the players in `left`. */
static int fewest_rematches(unsigned left)
{
    if (!left)
        return 0;
    int first = __builtin_ctz(left), fewest = IMPOSSIBLE;
    unsigned rest = left & (left - 1);
    if (__builtin_parity(left) && may_have_bye(first))
        fewest = fewest_rematches(rest);
    for (int other = first + 1; other < SMALL && fewest; other++)
        if (rest >> other & 1) {
            int rematches = evening.have_met[first][other] + fewest_rematches(rest ^ 1U << other);
            fewest = MIN(fewest, rematches);
        }
    return fewest;
}

typedef struct {
    int games, rematches, level_games, widest_gap;
} Pairing;

static void play_game(CupGame *game)
{
    static const Fate fates[] = {FATE_LOST, FATE_DRAWN, FATE_WON};
    int halves = rng_below(&evening.rng, 3);
    bool is_void = rng_chance(&evening.rng, 10);
    for (int seat = 0; seat < SEATS; seat++, halves = 2 - halves) {
        game->fates[seat] = is_void ? FATE_VOID : fates[halves];
        if (is_void)
            continue;
        evening.halves[game->players[seat]] += halves;
        evening.starts[game->players[seat]] += seat ? -1 : 1;
        evening.have_met[game->players[seat]][game->players[!seat]] = true;
    }
}

/* Pairs and plays a round, which must seat everyone present once, with a fair bye if any. */
static Pairing play_round(void)
{
    CupGame *games = evening.games + evening.cup.length;
    Pairing pairing = {.games = cup_pair(&evening.cup, evening.round, evening.present, games)};
    int seated[CUP_PLAYERS] = {0}, faults = 0;
    for (CupGame *game = games; game < games + pairing.games; game++) {
        int first = game->players[0], second = game->players[1];
        faults += game->round != evening.round;
        seated[first]++;
        if (second == NOBODY) {
            faults += !may_have_bye(first) || game != games + pairing.games - 1;
            evening.byes[first]++;
            evening.halves[first] += 2;
            continue;
        }
        seated[second]++;
        faults += evening.starts[first] > evening.starts[second];
        int gap = abs(evening.halves[first] - evening.halves[second]);
        pairing.level_games += gap == 0;
        pairing.widest_gap = MAX(pairing.widest_gap, gap);
        pairing.rematches += evening.have_met[first][second];
        play_game(game);
    }
    evening.cup.length += pairing.games;
    CupStanding table[CUP_PLAYERS];
    cup_standings(&evening.cup, table);
    for (int row = 0; row < evening.cup.players; row++) {
        faults += seated[row] != evening.present[row];
        faults += table[row].halves != evening.halves[table[row].player];
        faults += row && table[row].halves > table[row - 1].halves;
    }
    if (faults)
        ck_abort_msg("round %d of %d players", evening.round, evening.cup.players);
    evening.round++;
    return pairing;
}

TEST(no_small_cup_has_a_rematch_that_its_round_could_have_avoided)
{
    int forced = 0;
    for (int seed = 0; seed < 3000; seed++) {
        open_evening(2 + seed % (SMALL - 1), seed);
        while (evening.round < 10) {
            unsigned present = 0;
            for (int player = 0; player < evening.cup.players; player++)
                present |= (unsigned)evening.present[player] << player;
            int fewest = fewest_rematches(present);
            if (play_round().rematches != fewest)
                ck_abort_msg("seed %d, round %d", seed, evening.round);
            forced += fewest > 0;
            if (seed % 2)
                come_and_go(SMALL);
        }
    }
    ck_assert_int_gt(forced, 1000);
}

TEST(in_five_rounds_of_16_to_64_equal_scores_meet_and_starts_stay_even)
{
    int games = 0, level_games = 0, rematches = 0, widest_gap = 0, leaning = 0;
    for (int seed = 0; seed < 1000; seed++) {
        open_evening(16 + seed % (CUP_PLAYERS - 15), seed);
        while (evening.round < 5) {
            Pairing pairing = play_round();
            games += pairing.games;
            level_games += pairing.level_games;
            rematches += pairing.rematches;
            widest_gap = MAX(widest_gap, pairing.widest_gap);
            for (int player = 0; player < evening.cup.players; player++)
                leaning = MAX(leaning, abs(evening.starts[player]));
            come_and_go(CUP_PLAYERS);
        }
    }
    ck_assert_int_eq(rematches, 0);
    ck_assert_int_le(leaning, 2);
    ck_assert_int_gt(level_games, games * 80 / 100);
}

/* While each has half the others still to meet, a round with no rematch exists (Dirac, 1952). */
TEST_EACH(a_full_cup_goes_on_for_as_many_rounds_as_it_has_players, 2)
{
    open_evening(CUP_PLAYERS - _i, 1);
    while (evening.round < CUP_PLAYERS) {
        int rematches = play_round().rematches;
        ck_assert(rematches == 0 || evening.round > CUP_PLAYERS / 2);
    }
}

#define WIN(round, winner, loser)                                                                  \
    {                                                                                              \
        round, {winner, loser}, {FATE_WON, FATE_LOST}, 0                                           \
    }
#define DRAW(round, first, second)                                                                 \
    {                                                                                              \
        round, {first, second}, {FATE_DRAWN, FATE_DRAWN}, 0                                        \
    }
#define ALONE(round, player, score)                                                                \
    {                                                                                              \
        round, {player, NOBODY}, {FATE_PLAYING}, score                                             \
    }

TEST(winners_meet_and_the_bye_passes_over_a_latecomer)
{
    const CupGame played[] = {WIN(0, 0, 1), WIN(0, 2, 3), WIN(1, 0, 2), DRAW(1, 1, 3)};
    const bool present[] = {true, true, true, true, true};
    CupGame games[5];
    ck_assert_int_eq(cup_pair(&(Cup){4, false, played, 2}, 1, present, games), 2);
    ck_assert(games[0].players[0] == 0 && games[0].players[1] == 2);
    ck_assert_int_eq(cup_pair(&(Cup){5, false, played, 4}, 2, present, games), 3);
    ck_assert(games[2].players[1] == NOBODY && games[2].players[0] % 2 == 1);
}

static void assert_standings(Cup cup, const CupStanding *expected)
{
    CupStanding table[CUP_PLAYERS];
    cup_standings(&cup, table);
    for (int row = 0; row < cup.players; row++)
        ck_assert_msg(memcmp(&table[row], &expected[row], sizeof *table) == 0, "row %d", row);
}

/* Player 5 comes late, and player 4 leaves after a bye. */
TEST(ties_go_by_rivals_scores_and_then_share_a_rank)
{
    const CupGame games[] = {WIN(0, 0, 1),  WIN(0, 2, 3), ALONE(0, 4, 0),
                             DRAW(1, 0, 2), WIN(1, 1, 5), ALONE(1, 3, 0)};
    assert_standings(
        (Cup){6, false, games, 6},
        (CupStanding[]){
            {0, 1, 3, 7}, {2, 1, 3, 7}, {1, 3, 2, 2}, {3, 4, 2, 0}, {4, 4, 2, 0}, {5, 6, 1, 0}});
    assert_standings((Cup){2, false, games, 0}, (CupStanding[]){{0, 1, 0, 0}, {1, 1, 0, 0}});
}

TEST(in_rush_everyone_present_runs_and_the_scores_add_up)
{
    const CupGame runs[] = {ALONE(0, 0, 10), ALONE(0, 1, 20), ALONE(1, 0, 15), ALONE(1, 1, 5),
                            ALONE(1, 2, 26)};
    Cup cup = {3, true, runs, G_N_ELEMENTS(runs)};
    assert_standings(cup, (CupStanding[]){{2, 1, 52, 0}, {0, 2, 50, 0}, {1, 2, 50, 0}});
    CupGame games[3];
    ck_assert_int_eq(cup_pair(&cup, 2, (bool[]){true, false, true}, games), 2);
    ck_assert(games[1].round == 2 && games[1].players[0] == 2 && games[1].players[1] == NOBODY);
}
