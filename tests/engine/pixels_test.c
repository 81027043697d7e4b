/* XOR and shrinking, against plain loops. */
#include <glib.h>
#include <string.h>

#include "engine/resample.h"
#include "engine/vector.h"
#include "store/theme.h"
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
        Blocks wanted = blocks_of(0, row_bytes) & (row_bytes % 2 ? ~0U : 0x2d2d2d2d);
        for (size_t at = 0; at < row_bytes; at++)
            expected[at] = wanted >> at / BLOCK & 1 ? plain_sum(&band, at) : 0;
        path->sum_band(&band, wanted, sums);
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

/* Each area ends where the memory does, or just short of it. */
TEST_EACH(every_path_counts_a_colour_like_a_plain_loop, 2)
{
    enum { SIDE = 24, STRIDE = 3 * SIDE, BYTES = STRIDE * SIDE };
    const VectorPath *path = path_number(_i);
    g_autofree uint8_t *rgb = g_malloc(BYTES);
    fill_with_noise(rgb, BYTES, 1);
    for (int at = 0; at < BYTES; at++)
        rgb[at] &= 1; /* so that the colour also turns up across two pixels */
    for (int number = 0; number < SIDE * SIDE; number++) {
        Area area = {.end = rgb + BYTES, STRIDE, number % SIDE + 1, number / SIDE + 1};
        area.corner = area.end - (area.height - 1) * STRIDE - 3 * area.width;
        area.corner -= number % 2 && area.height < SIDE ? STRIDE : 0;
        int count = 0;
        for (int at = 0; at < area.width * area.height; at++)
            count +=
                colour_at(area.corner + at / area.width * STRIDE + at % area.width * 3) == 0x010001;
        ck_assert(path->has_colour(&area, 0x010001, count) &&
                  !path->has_colour(&area, 0x010001, count + 1));
    }
}

/* Of equals, the highest. */
static uint32_t commonest_at(const uint8_t *corner, const size_t probes[PROBES])
{
    uint32_t best = 0;
    int most = 2;
    for (int probe = 0; probe < PROBES; probe++) {
        uint32_t colour = colour_at(corner + probes[probe]);
        int votes = 0;
        for (int voter = 0; voter < PROBES; voter++)
            votes += colour_at(corner + probes[voter]) == colour;
        if (colour && (votes > most || (votes == most && colour > best))) {
            best = colour;
            most = votes;
        }
    }
    return best;
}

TEST_EACH(every_path_finds_likely_inks_like_a_plain_loop, 2)
{
    enum { AREAS = 100 * LANES, AREA_BYTES = 3 * PROBES };
    const VectorPath *path = path_number(_i);
    uint8_t row[AREAS * AREA_BYTES + 1];
    fill_with_noise(row, sizeof row, 1);
    for (size_t at = 0; at < sizeof row; at++)
        row[at] &= at < sizeof row / 2 ? 0x80 : 0x81;
    size_t probes[PROBES];
    for (size_t probe = 0; probe < PROBES; probe++)
        probes[probe] = 3 * probe;
    int lefts[AREAS];
    for (int area = 0; area < AREAS; area++)
        lefts[area] = area * AREA_BYTES;
    uint32_t inks[AREAS];
    path->likely_inks(row, lefts, AREAS, probes, inks);
    for (int area = 0; area < AREAS; area++)
        ck_assert_uint_eq(inks[area], commonest_at(row + lefts[area], probes));
}

static const int inkings[][2] = {{16, 12}, {35, 26}, {77, 58}, {320, 240}, {321, 240}, {700, 510}};

TEST_EACH(a_pixel_of_a_mix_is_its_mean_or_an_ink_that_covers_much_of_it, G_N_ELEMENTS(inkings))
{
    g_setenv("IMAGENIM_DATA", SOURCE_DIR "/data", TRUE);
    g_autoptr(Theme) theme = theme_open(DEFAULT_THEME, NAMES_ONLY, false, NULL);
    g_autofree Card *mix = g_new0(Card, 1), *card = g_new(Card, 1);
    for (int index = 0; index < 3; index++) {
        ck_assert(theme_load_picture(theme, index, card, NULL));
        card_toggle(mix, card);
    }
    int width = inkings[_i][0], height = inkings[_i][1], inked = 0;
    g_autofree uint8_t *means = reference_resample(card_image(mix), width, height);
    g_autofree uint8_t *rgb = g_malloc(width * height * 3);
    image_resample_inked(card_image(mix), width, height, rgb);
    for (int at = 0; at < width * height; at++) {
        uint32_t colour = rgb[3 * at] << 16 | rgb[3 * at + 1] << 8 | rgb[3 * at + 2];
        if (!reference_allows(card_image(mix), (Image){width, height, means}, at % width,
                              at / width, colour))
            ck_abort_msg("pixel %d is %06x", at, colour);
        inked += memcmp(rgb + 3 * at, means + 3 * at, 3) != 0;
    }
    ck_assert_int_eq(inked > 0, width <= CARD_WIDTH / 2);
}

/* On the heap and at its exact size, so that a sanitizer sees a byte read past it. */
TEST(small_pictures_of_odd_sizes_take_a_mean_or_an_ink)
{
    for (int number = 0; number < 400; number++) {
        Image source = {4 + number % 47, 4 + number % 11, NULL};
        int width = source.width / (2 + number % 3), height = source.height / (2 + number / 3 % 3);
        size_t bytes = (size_t)source.width * source.height * 3;
        g_autofree uint8_t *pixels = g_malloc(bytes), *rgb = g_malloc(width * height * 3);
        fill_with_noise(pixels, bytes, number);
        for (size_t at = 0; at < bytes; at++)
            pixels[at] &= at % 3 == 1 ? 0 : 128;
        source.rgb = pixels;
        g_autofree uint8_t *means = reference_resample(source, width, height);
        image_resample_inked(source, width, height, rgb);
        for (int at = 0; at < width * height; at++)
            ck_assert(reference_allows(source, (Image){width, height, means}, at % width,
                                       at / width,
                                       rgb[3 * at] << 16 | rgb[3 * at + 1] << 8 | rgb[3 * at + 2]));
    }
}

TEST(a_speck_on_black_is_not_inked_away)
{
    g_autofree Card *card = g_new0(Card, 1);
    uint8_t rgb[16 * 12 * 3];
    for (int y = 10; y < 20; y++)
        memset(card->rgb + y * CARD_STRIDE + 3 * 10, 160, 3 * 10);
    image_resample_inked(card_image(card), 16, 12, rgb);
    ck_assert_mem_eq(rgb, ((uint8_t[]){10, 10, 10, 0, 0, 0}), 6);
}
