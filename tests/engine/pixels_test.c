/* XOR and shrinking, against plain loops. */
#include <glib.h>
#include <string.h>

#include "engine/vector.h"
#include "support/needs.h"
#include "support/reference.h"
#include "support/suite.h"

static Card *noise_card(uint32_t seed)
{
    Card *card = g_new(Card, 1);
    fill_with_noise(card->rgb, CARD_BYTES, seed);
    return card;
}

TEST_EACH(toggling_is_self_inverse_commutative_and_has_black_as_identity, 3)
{
    g_autofree Card *a = noise_card(2 * _i), *b = noise_card(2 * _i + 1);
    g_autofree Card *first = g_new0(Card, 1), *second = g_new0(Card, 1);
    card_toggle(first, a);
    ck_assert(memcmp(first, a, CARD_BYTES) == 0);
    card_toggle(first, b);
    card_toggle(second, b);
    card_toggle(second, a);
    ck_assert(memcmp(first, second, CARD_BYTES) == 0);
    card_toggle(first, a);
    ck_assert(memcmp(first, b, CARD_BYTES) == 0);
    card_toggle(first, b);
    ck_assert(card_is_black(first));
}

TEST(one_lit_byte_anywhere_is_not_black)
{
    g_autofree Card *card = g_new0(Card, 1);
    card->rgb[CARD_BYTES - 1] = 1;
    ck_assert(!card_is_black(card));
    memset(card, 1, CARD_BYTES);
    ck_assert(!card_is_black(card));
}

static const VectorPath *path_number(int number)
{
    SKIP_FOR(number && vector_best() == vector_portable() ? "AVX2" : NULL);
    return number ? vector_best() : vector_portable();
}

TEST_EACH(every_path_xors_like_a_plain_loop_at_odd_sizes_and_offsets, 2)
{
    const VectorPath *path = path_number(_i);
    for (size_t count = 0; count < 300; count++) {
        uint8_t source[320], target[320], expected[320];
        fill_with_noise(source, sizeof source, count);
        fill_with_noise(target, sizeof target, count + 1000);
        memcpy(expected, target, sizeof target);
        for (size_t i = 0; i < count; i++)
            expected[count % 7 + i] ^= source[count % 5 + i];
        path->xor_into(target + count % 7, source + count % 5, count);
        ck_assert_mem_eq(target, expected, sizeof target);
    }
}

static uint32_t plain_sum(const Band *band, size_t at)
{
    uint32_t sum = band->first[at] * band->first_weight + band->last[at] * band->last_weight;
    for (int row = 1; row <= band->whole_rows; row++)
        sum += band->first[row * band->row_bytes + at] * band->whole_weight;
    return sum;
}

TEST_EACH(every_path_sums_bands_like_a_plain_loop, 2)
{
    const VectorPath *path = path_number(_i);
    g_autofree Card *card = noise_card(5);
    for (size_t row_bytes = 1; row_bytes <= CARD_STRIDE; row_bytes += 101) {
        int rows = (int)row_bytes % 258;
        Band band = {card->rgb, row_bytes, rows, card->rgb + (rows + 1) * row_bytes, 480, 7, 3};
        uint32_t sums[CARD_STRIDE] = {0}, expected[CARD_STRIDE] = {0};
        for (size_t at = 0; at < row_bytes; at++)
            expected[at] = plain_sum(&band, at);
        path->sum_band(&band, sums);
        ck_assert(memcmp(sums, expected, sizeof sums) == 0);
    }
}

static const int resizings[][4] = {{640, 480, 19, 14},   {640, 480, 40, 30},   {640, 480, 1, 2},
                                   {640, 480, 131, 98},  {640, 480, 639, 479}, {640, 480, 640, 480},
                                   {640, 480, 700, 510}, {37, 23, 11, 5},      {5, 3, 64, 47},
                                   {1, 1, 3, 1}};

TEST_EACH(resampling_is_the_exact_area_average, G_N_ELEMENTS(resizings))
{
    const int *size = resizings[_i];
    g_autofree Card *card = noise_card(_i);
    memset(card->rgb, 255, CARD_BYTES / 2 * (_i == 2)); /* the largest sums */
    Image source = {size[0], size[1], card->rgb};
    g_autofree uint8_t *expected = reference_resample(source, size[2], size[3]);
    g_autofree uint8_t *rgb = g_malloc(size[2] * size[3] * 3);
    image_resample(source, size[2], size[3], rgb);
    ck_assert(memcmp(rgb, expected, size[2] * size[3] * 3) == 0);
}
