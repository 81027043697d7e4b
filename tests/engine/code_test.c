/* Puzzle codes. The pinned code is a promise to players: it never changes. */
#include <glib.h>
#include <string.h>

#include "engine/code.h"
#include "support/suite.h"

static const Deal pinned_deal = {1, {7, 0, 1, 10, 8, 13, 6, 5}, 0xed, true};
#define PINNED_CODE "WAT6KCV94EQ1T4"

static bool opens_as(const char *text, const Deal *expected)
{
    Deal deal;
    return code_read(text, &deal) && deal.theme == expected->theme && deal.mix == expected->mix &&
           deal.count_is_secret == expected->count_is_secret &&
           memcmp(deal.cards, expected->cards, sizeof deal.cards) == 0;
}

TEST(a_released_code_keeps_its_puzzle_however_it_is_typed)
{
    Code code = code_write(&pinned_deal);
    ck_assert_str_eq(code.text, PINNED_CODE);
    ck_assert(opens_as(PINNED_CODE, &pinned_deal));
    ck_assert(opens_as(" wat6-kcu9-4eql-t4 ", &pinned_deal));
    ck_assert(opens_as("WAT6KCV94EQIT4", &pinned_deal));
}

TEST(every_deal_survives_the_round_trip)
{
    int lost = 0;
    for (int seed = 0; seed < 3000; seed++) {
        int order[CODE_MAX_CARDS];
        deal_order(seed, CODE_MAX_CARDS, order);
        Deal deal = {.theme = 1 + seed % CODE_MAX_THEME, .count_is_secret = seed % 2};
        deal.mix = deal_first_mix(
            seed, (Level){seed % 2 ? LEVEL_HARD : LEVEL_FIXED, 1 + seed / 2 % PLACES});
        memcpy(deal.cards, order, sizeof deal.cards);
        Code code = code_write(&deal);
        lost += !opens_as(g_strdelimit(code.text, "0", 'o'), &deal);
    }
    ck_assert_int_eq(lost, 0);
}

TEST(any_one_or_two_wrong_characters_are_caught)
{
    static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    int opened = 0;
    for (int places = 0; places < CODE_LENGTH * CODE_LENGTH; places++) {
        for (int letters = 0; letters < 32 * 32; letters++) {
            char typed[] = PINNED_CODE;
            typed[places / CODE_LENGTH] = alphabet[letters / 32];
            typed[places % CODE_LENGTH] = alphabet[letters % 32];
            opened += strcmp(typed, PINNED_CODE) != 0 && code_read(typed, &(Deal){0});
        }
    }
    ck_assert_int_eq(opened, 0);
    ck_assert(!code_read("WAT6KCV94EQ1T", &(Deal){0}) && !code_read(PINNED_CODE "0", &(Deal){0}));
}

TEST(another_mix_changes_most_of_the_code)
{
    Deal other = pinned_deal;
    other.mix ^= 0x10;
    int same = 0;
    for (int i = 0; i < CODE_LENGTH; i++)
        same += code_write(&other).text[i] == PINNED_CODE[i];
    ck_assert_int_le(same, 3);
}

TEST(what_has_no_code_gets_none)
{
    ck_assert(!code_write(&(Deal){0, {0, 1, 2, 3, 4, 5, 6, 7}, 3, false}).text[0]);
    ck_assert(!code_write(&(Deal){1, {0, 1, 2, 3, 4, 5, 6, CODE_MAX_CARDS}, 3, false}).text[0]);
}

TEST(fuzzed_text_opens_only_as_a_sound_deal)
{
    static const char letters[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZoilu -\x1b\xff";
    Rng rng = rng_new(1, STREAM_MIX);
    int opened = 0, unsound = 0;
    for (int round = 0; round < 400000; round++) {
        char text[CODE_LENGTH + 3] = {0};
        for (int i = rng_below(&rng, 8) ? CODE_LENGTH : rng_below(&rng, sizeof text); i-- > 0;)
            text[i] = letters[rng_below(&rng, round % 4 ? 32 : sizeof letters - 1)];
        Deal deal;
        if (!code_read(text, &deal))
            continue;
        opened++;
        unsound += !deal.mix || !opens_as(code_write(&deal).text, &deal);
    }
    ck_assert_int_gt(opened, 0);
    ck_assert_int_eq(unsound, 0);
}
