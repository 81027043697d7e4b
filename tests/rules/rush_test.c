/* The rules of Rush, what its seeds deal, and that pressing keys blindly does not pay. */
#include <glib.h>
#include <string.h>

#include "rules/match.h"
#include "rules/rush.h"
#include "support/suite.h"

static Rush rush;

static Mix untried(void)
{
    return ALL_PLACES & ~(rush.state.made | rush.state.missed);
}

static void play_right(int at)
{
    ck_assert(rush_play(&rush, mix_first(rush_canvas(&rush.state)), at));
}

static void play_wrong(int at)
{
    ck_assert(rush_play(&rush, mix_first(untried() & ~rush.state.deal.mix), at));
}

static const struct {
    uint64_t seed;
    int puzzle;
    Deal deal;
} pinned[] = {
    {0, 0, {3, {13, 9, 4, 12, 6, 8, 1, 11}, 0x48, false}},
    {7, 0, {2, {14, 1, 10, 13, 9, 3, 4, 15}, 0x28, false}},
    {7, 1, {3, {13, 1, 2, 11, 8, 5, 10, 6}, 0x12, false}},
    {7, 39, {1, {10, 14, 6, 8, 2, 4, 1, 3}, 0xb5, false}},
    {UINT64_MAX, 5, {3, {15, 1, 4, 0, 11, 5, 14, 6}, 0xa4, false}},
};

TEST_EACH(seeds_are_pinned, G_N_ELEMENTS(pinned))
{
    Deal deal = rush_deal(pinned[_i].seed, pinned[_i].puzzle);
    ck_assert_int_eq(deal.theme, pinned[_i].deal.theme);
    ck_assert_mem_eq(deal.cards, pinned[_i].deal.cards, sizeof deal.cards);
    ck_assert_int_eq(deal.mix, pinned[_i].deal.mix);
}

TEST(mixes_grow_from_two_cards_to_five_across_every_theme)
{
    const char *sizes = "222333344444555555";
    int themes = 0;
    for (int puzzle = 0; sizes[puzzle]; puzzle++) {
        Deal deal = rush_deal(7, puzzle);
        ck_assert_int_eq(mix_count(deal.mix), sizes[puzzle] - '0');
        themes |= 1 << deal.theme;
    }
    ck_assert_int_eq(themes, 0x1e);
    ck_assert_int_eq(mix_count(rush_deal(7, RUSH_MAX_MOVES).mix), 5);
}

TEST(a_right_toggle_stays_made_and_a_wrong_one_costs_once)
{
    rush_start(&rush, 7);
    play_right(1000);
    Mix canvas = rush_canvas(&rush.state);
    play_wrong(2000);
    ck_assert(!rush_play(&rush, mix_first(rush.state.made), 3000));
    ck_assert(!rush_play(&rush, mix_first(rush.state.missed), 3000));
    ck_assert_int_eq(rush_canvas(&rush.state), canvas);
    ck_assert_int_eq(rush.state.score, 1);
    ck_assert_int_eq(rush.state.combo, 0);
    ck_assert_int_eq(rush_accuracy(&rush.state), 50);
    ck_assert_int_eq(rush_time_left(&rush.state, 3000), 167000);
}

TEST(combos_add_time_and_can_be_earned_again)
{
    rush_start(&rush, 7);
    for (int combo = 1; combo <= 45; combo++) {
        play_right(combo * 1000);
        int seconds = combo == 5 ? 3 : combo == 12 ? 5 : combo == 20 ? 7 : combo == 30 ? 10 : 0;
        ck_assert_int_eq(rush.state.gained, seconds * 1000);
    }
    play_wrong(46000);
    for (int combo = 1; combo <= 5; combo++)
        play_right(46000 + combo * 1000);
    ck_assert_int_eq(rush.state.ends_at, 180000 + 25000 - 10000 + 3000);
    ck_assert_int_eq(rush.state.best_combo, 45);
}

TEST(a_run_ends_by_the_clock_a_late_miss_or_leaving)
{
    rush_start(&rush, 7);
    ck_assert(!rush_play(&rush, 0, RUSH_MS));
    play_wrong(175000);
    ck_assert_int_eq(rush.state.ends_at, 175000);
    rush_start(&rush, 7);
    rush_leave(&rush, 5000);
    ck_assert(!rush_play(&rush, 0, 5000));
    ck_assert_int_eq(rush_state_at(&rush, 4000).ends_at, RUSH_MS);
    ck_assert_int_eq(rush_state_at(&rush, 6000).ends_at, 5000);
}

TEST(a_robot_cannot_outrun_the_list_of_moves)
{
    rush_start(&rush, 7);
    for (int at = 0; !rush_is_over(&rush.state, at); at++)
        play_right(at);
    ck_assert_int_eq(rush.state.score, RUSH_MAX_MOVES);
}

TEST(the_costliest_puzzles_count_their_time_and_their_misses)
{
    rush_start(&rush, 7);
    play_right(1000);
    play_right(2000);
    play_wrong(3000);
    play_right(4000);
    play_right(5000);
    play_right(6000);
    play_right(12000);
    rush_leave(&rush, 13000);
    RushCost costs[5];
    ck_assert_int_eq(rush_costs(&rush, costs, 5), 4);
    ck_assert_int_eq(rush_costs(&rush, costs, 2), 2);
    ck_assert(costs[0].puzzle == 1 && costs[0].ms == 13000 && mix_count(costs[0].missed) == 1);
    ck_assert(costs[1].puzzle == 2 && costs[1].ms == 7000 && !costs[1].missed);
}

/* Takes three seconds a card, and errs once in ten. */
static int careful_score(uint64_t seed)
{
    Rng rng = rng_new(seed, STREAM_RIVAL);
    rush_start(&rush, seed);
    for (int at = 3000; !rush_is_over(&rush.state, at); at += 3000) {
        Mix wrong = untried() & ~rush.state.deal.mix;
        bool errs = wrong && rng_chance(&rng, 100);
        rush_play(&rush, mix_pick(errs ? wrong : rush_canvas(&rush.state), &rng), at);
    }
    return rush.state.score;
}

TEST(a_run_can_be_seen_as_it_stood)
{
    careful_score(7);
    RushState early = rush_state_at(&rush, 30000);
    ck_assert_int_eq(early.score + early.misses, 10);
}

static const char *const bad_texts[] = {"5:0", "5:9", "5:1 4:2", "5:1 6:1", "180000:1"};

TEST_EACH(a_text_that_is_no_run_is_refused, G_N_ELEMENTS(bad_texts))
{
    Match *match = match_new(&rush_rules, "", 7, 1);
    ck_assert(!match_play_text(match, bad_texts[_i]));
    match_free(match);
}

static void clear_puzzle(Match *race, int seat, int puzzle)
{
    for (int place = 0; place < PLACES; place++)
        if (mix_has(rush_deal(race->seed, puzzle).mix, place))
            ck_assert(match_play(race, (Move){seat, 1000, '1' + place}));
}

TEST(each_racer_has_a_clock_and_the_best_score_wins)
{
    Match *race = match_new(&rush_rules, "", 7, 3);
    clear_puzzle(race, 1, 0);
    ck_assert(match_play(race, (Move){2, 1000, '1' + mix_first(~rush_deal(7, 0).mix)}));
    ck_assert(!match_run_clock(race, RUSH_MS - RUSH_MISS_MS - 1));
    ck_assert(match_run_clock(race, RUSH_MS - 1));
    ck_assert(match_result(race, 2).fate == FATE_LOST && !match_is_over(race));
    ck_assert(match_run_clock(race, RUSH_MS));
    ck_assert(match_result(race, 0).fate == FATE_LOST && match_result(race, 1).fate == FATE_WON);
    match_free(race);
}

static bool holds(const RushView *view, const void *secret, size_t size)
{
    return memmem(view, sizeof *view, secret, size);
}

TEST(a_view_of_a_race_has_no_seed_and_no_board_that_another_has_yet_to_solve)
{
    static RushView view;
    uint64_t seed = 0x1122334455667788;
    Match *race = match_new(&rush_rules, "", seed, 2);
    for (int puzzle = 0; puzzle < 3; puzzle++)
        clear_puzzle(race, 0, puzzle);
    clear_puzzle(race, 1, 0);
    for (int viewer = NOBODY; viewer < 2; viewer++) {
        match_view(race, viewer, false, &view);
        ck_assert(!holds(&view, &seed, sizeof seed) && !view.next.mix && !view.run.length);
        Deal leaders = rush_deal(seed, 3), trailers = rush_deal(seed, 1);
        ck_assert_int_eq(holds(&view, leaders.cards, sizeof leaders.cards), viewer == 0);
        ck_assert_int_eq(holds(&view, trailers.cards, sizeof trailers.cards), viewer == 1);
        ck_assert_int_eq(view.cleared, viewer == NOBODY);
    }
    match_run_clock(race, 2 * RUSH_MS);
    match_view(race, 1, false, &view);
    ck_assert(view.run.seed == seed && view.run.length == 2);
    match_free(race);
}

typedef enum { MASH_ANY, MASH_IN_TURN, MASH_UNTRIED, MASH_LAST_MIX_LAST, MASHES } Mash;

static int blind_key(Mash mash, Rng *rng)
{
    Mix last_mix = rush.state.puzzle ? rush_deal(rush.seed, rush.state.puzzle - 1).mix : 0;
    Mix fresh = untried() & ~last_mix;
    return mash == MASH_ANY                      ? rng_below(rng, PLACES)
           : mash == MASH_IN_TURN                ? mix_first(untried())
           : mash == MASH_LAST_MIX_LAST && fresh ? mix_pick(fresh, rng)
                                                 : mix_pick(untried(), rng);
}

/* Loses no time at all between keys. */
static int blind_score(uint64_t seed, Mash mash)
{
    Rng rng = rng_new(seed, STREAM_RIVAL);
    rush_start(&rush, seed);
    while (!rush_is_over(&rush.state, 0))
        rush_play(&rush, blind_key(mash, &rng), 0);
    return rush.state.score;
}

TEST_EACH(blind_presses_score_under_a_third_of_a_careful_player, MASHES)
{
    int blind = 0, careful = 0;
    for (int seed = 0; seed < 2000; seed++) {
        blind += blind_score(seed, _i);
        careful += careful_score(seed);
    }
    ck_assert_int_gt(blind, 0);
    ck_assert_int_lt(3 * blind, careful);
}
