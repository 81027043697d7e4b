/* What seeds and dates deal. The pinned values are a promise to players: they never change. */
#include <glib.h>

#include "engine/deal.h"
#include "support/suite.h"

static const Level easy = {LEVEL_EASY, 0}, hard = {LEVEL_HARD, 0};

static const struct {
    uint64_t seed;
    int cards[PLACES];
    const char *easy, *hard;
} pinned_seeds[] = {
    {0, {12, 11, 8, 3, 1, 14, 15, 7}, "1 3", "1 2 4 5"},
    {1, {13, 9, 3, 4, 8, 0, 7, 5}, "5 6", "2 3 4 5 6 7 8"},
    {7, {7, 0, 1, 10, 8, 13, 6, 5}, "4 7", "1 3 4 6 7 8"},
    {UINT64_MAX, {12, 8, 1, 5, 14, 3, 15, 7}, "6 8", "1 2 4 5 7 8"},
};

TEST_EACH(seeds_are_pinned_on_a_deck_of_16, G_N_ELEMENTS(pinned_seeds))
{
    int order[16];
    deal_order(pinned_seeds[_i].seed, 16, order);
    ck_assert_mem_eq(order, pinned_seeds[_i].cards, sizeof pinned_seeds[_i].cards);
    MixText easy_mix = mix_text(deal_first_mix(pinned_seeds[_i].seed, easy));
    MixText hard_mix = mix_text(deal_first_mix(pinned_seeds[_i].seed, hard));
    ck_assert_str_eq(easy_mix.text, pinned_seeds[_i].easy);
    ck_assert_str_eq(hard_mix.text, pinned_seeds[_i].hard);
}

enum { MONDAY_2026_12_28 = 739978 };

static const Deal pinned_week[] = {
    {3, {3, 8, 9, 15, 12, 0, 13, 10}, 0x81, false}, {4, {3, 6, 14, 7, 1, 12, 10, 8}, 0xa8, false},
    {1, {5, 4, 10, 0, 3, 8, 9, 11}, 0x85, false},   {2, {13, 10, 5, 2, 4, 0, 8, 12}, 0x66, false},
    {3, {8, 13, 3, 1, 12, 14, 10, 9}, 0x17, false}, {4, {3, 15, 13, 14, 11, 2, 12, 4}, 0x37, false},
    {1, {1, 11, 4, 10, 3, 13, 0, 14}, 0x7b, false},
};

TEST_EACH(dailies_are_pinned_from_two_cards_to_six, G_N_ELEMENTS(pinned_week))
{
    Deal deal = deal_daily(MONDAY_2026_12_28 + _i);
    ck_assert_int_eq(deal.theme, pinned_week[_i].theme);
    ck_assert_mem_eq(deal.cards, pinned_week[_i].cards, sizeof deal.cards);
    ck_assert_int_eq(deal.mix, pinned_week[_i].mix);
}

TEST_EACH(the_order_holds_every_card_once, 40)
{
    int order[40];
    deal_order(_i, _i, order);
    uint64_t seen = 0;
    for (int i = 0; i < _i; i++)
        seen |= UINT64_C(1) << order[i];
    ck_assert_uint_eq(seen, (UINT64_C(1) << _i) - 1);
}

TEST(each_level_mixes_its_count_and_hard_spreads_evenly)
{
    enum { DEALS = 6000 };
    int counts[PLACES + 1] = {0}, wrong = 0;
    for (int seed = 0; seed < DEALS; seed++) {
        counts[mix_count(deal_first_mix(seed, hard))]++;
        wrong += mix_count(deal_first_mix(seed, easy)) != 2;
        wrong +=
            mix_count(deal_first_mix(seed, (Level){LEVEL_FIXED, 1 + seed % 8})) != 1 + seed % 8;
    }
    ck_assert_int_eq(wrong + counts[0] + counts[1] + counts[2], 0);
    for (int count = 3; count <= PLACES; count++)
        ck_assert_msg(ABS(counts[count] - DEALS / 6) < 100, "%d cards: %d", count, counts[count]);
}

TEST(neighbouring_seeds_agree_no_more_than_chance)
{
    enum { DEALS = 4000 };
    int same_card = 0, same_mix = 0, before[16], now[16];
    for (int seed = 1; seed <= DEALS; seed++) {
        deal_order(seed - 1, 16, before);
        deal_order(seed, 16, now);
        same_card += before[0] == now[0];
        same_mix += deal_first_mix(seed - 1, easy) == deal_first_mix(seed, easy);
    }
    ck_assert_int_lt(ABS(same_card - DEALS / 16), 55);
    ck_assert_int_lt(ABS(same_mix - DEALS / 28), 42);
}
