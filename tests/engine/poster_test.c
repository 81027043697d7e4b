/* The poster filter, on pictures painted here. */
#include "engine/poster/poster.h"

#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_COLOURS = 12, /* six inks, each lit or shaded */
    HORIZON = 300,
    SUN_X = 400,
    SUN_Y = 140,
    SUN_RADIUS = 90,
    SKY = 0x5a96dc,
    GRASS = 0x3c8232,
    SUN = 0xe63c28,
    WHITE = 0xffffff,
};

enum { RED, GREEN, BLUE };

typedef int Painter(int x, int y);

static Card card;

static int channel_of(int colour, int channel)
{
    return colour >> (16 - 8 * channel) & 0xff;
}

static int colour_at(int x, int y)
{
    const uint8_t *rgb = &card.rgb[y * CARD_STRIDE + x * 3];
    return rgb[RED] << 16 | rgb[GREEN] << 8 | rgb[BLUE];
}

static uint32_t scramble(uint32_t value)
{
    for (int round = 0; round < 3; round++)
        value = (value ^ value >> 15) * 2654435761U + 1;
    return value;
}

/* Moves each channel of each pixel by up to `grain` levels before redrawing. */
static void make_poster(Painter *painter, int grain)
{
    for (int i = 0; i < CARD_BYTES; i++) {
        int level = channel_of(painter(i / 3 % CARD_WIDTH, i / CARD_STRIDE), i % 3);
        level += (int)((scramble(i) >> 8) % (2 * grain + 1)) - grain;
        card.rgb[i] = level < 0 ? 0 : level > 255 ? 255 : level;
    }
    ck_assert(poster_redraw(&card));
}

/* Stops counting once there are too many. */
static int count_colours(void)
{
    int seen[MOST_COLOURS + 1], count = 0;
    for (int at = 0; at < CARD_WIDTH * CARD_HEIGHT && count <= MOST_COLOURS; at++) {
        int colour = colour_at(at % CARD_WIDTH, at / CARD_WIDTH), i = 0;
        while (i < count && seen[i] != colour)
            i++;
        if (i == count)
            seen[count++] = colour;
    }
    return count;
}

static int changes_down_column(int x)
{
    int changes = 0;
    for (int y = 1; y < CARD_HEIGHT; y++)
        changes += colour_at(x, y) != colour_at(x, y - 1);
    return changes;
}

static bool is_mainly(int colour, int channel)
{
    int level = channel_of(colour, channel);
    return level > channel_of(colour, (channel + 1) % 3) + 30 &&
           level > channel_of(colour, (channel + 2) % 3) + 30;
}

static int blend(int from, int to, int part, int whole)
{
    part = part < 0 ? 0 : part > whole ? whole : part;
    int colour = 0;
    for (int i = RED; i <= BLUE; i++)
        colour =
            colour << 8 | (channel_of(from, i) * (whole - part) + channel_of(to, i) * part) / whole;
    return colour;
}

static bool in_disc(int x, int y, int radius)
{
    return (x - SUN_X) * (x - SUN_X) + (y - SUN_Y) * (y - SUN_Y) < radius * radius;
}

static int landscape(int x, int y)
{
    return in_disc(x, y, SUN_RADIUS) ? SUN : y < HORIZON ? SKY : GRASS;
}

/* The landscape's own colours, with every outline within `slack` pixels of its place. */
static void assert_is_landscape(int slack)
{
    int sun = colour_at(SUN_X, SUN_Y), sky = colour_at(0, 0), grass = colour_at(0, CARD_HEIGHT - 1);
    ck_assert(is_mainly(sun, RED));
    ck_assert(is_mainly(grass, GREEN));
    ck_assert(is_mainly(sky, BLUE));
    ck_assert_int_eq(count_colours(), 3);
    int misplaced = 0;
    for (int y = 0; y < CARD_HEIGHT; y++) {
        for (int x = 0; x < CARD_WIDTH; x++) {
            if (in_disc(x, y, SUN_RADIUS - slack))
                misplaced += colour_at(x, y) != sun;
            else if (!in_disc(x, y, SUN_RADIUS + slack) && abs(y - HORIZON) > slack)
                misplaced += colour_at(x, y) != (y < HORIZON ? sky : grass);
        }
    }
    ck_assert_int_eq(misplaced, 0);
}

TEST(big_shapes_keep_their_outlines_and_hues)
{
    make_poster(landscape, 0);
    assert_is_landscape(2);
}

TEST(grain_goes)
{
    make_poster(landscape, 40);
    assert_is_landscape(3);
}

static int speckled_landscape(int x, int y)
{
    bool speck = x % 64 / 4 == 8 && y % 64 / 4 == 6;
    return speck ? WHITE : landscape(x, y);
}

TEST(specks_go)
{
    make_poster(speckled_landscape, 0);
    assert_is_landscape(5);
}

static int meadow_with_poppy(int x, int y)
{
    return in_disc(x, y, 16) ? SUN : blend(0x143c14, 0xa0dc64, y, CARD_HEIGHT);
}

TEST(a_small_vivid_subject_keeps_its_ink)
{
    make_poster(meadow_with_poppy, 10);
    ck_assert(is_mainly(colour_at(SUN_X, SUN_Y), RED));
}

/* The wall on the right earns the middle colour an ink, which the soft horizon must not use. */
static int soft_horizon(int x, int y)
{
    enum { DAY = 0xf0e6c8, NIGHT = 0x1e2850, SOFTNESS = 12 };
    return blend(DAY, NIGHT, x > 500 ? SOFTNESS / 2 : y - HORIZON, SOFTNESS);
}

TEST(a_soft_edge_has_no_halo)
{
    make_poster(soft_horizon, 0);
    ck_assert_int_eq(count_colours(), 3);
    for (int x = 0; x < 480; x += 20)
        ck_assert_int_eq(changes_down_column(x), 1);
}

static int cliff_with_seam(int x, int y)
{
    return x < 200 ? SKY : y / 20 == 12 ? 0xbe7850 : 0xd28c64;
}

TEST(faint_detail_flips_only_one_low_bit)
{
    make_poster(cliff_with_seam, 0);
    int cliff = colour_at(400, 100), seam = colour_at(400, 250);
    ck_assert_int_lt(seam, cliff);
    ck_assert_int_eq(seam ^ cliff, 0x202020);
}

static int two_greys(int x, int y)
{
    return x < y ? 0x6e6e6e : 0x969696;
}

TEST(an_edge_is_hardly_stronger_in_a_mix_than_on_the_card)
{
    make_poster(two_greys, 0);
    int dark = channel_of(colour_at(0, 400), GREEN), light = channel_of(colour_at(600, 0), GREEN);
    ck_assert_int_gt(light, dark);
    ck_assert_int_le(light ^ dark, 2 * (light - dark));
}

TEST_EACH(a_flat_card_stays_flat, 3)
{
    memset(&card, _i * 255 / 2, sizeof card);
    ck_assert(poster_redraw(&card));
    ck_assert_int_eq(count_colours(), 1);
    ck_assert_int_le(abs(card.rgb[0] - _i * 255 / 2), 48);
}

static int chessboard(int x, int y)
{
    return (x / 160 + y / 160) % 2 ? WHITE : 0;
}

TEST(two_colours_stay_two)
{
    make_poster(chessboard, 0);
    ck_assert_int_eq(count_colours(), 2);
    ck_assert_int_eq(changes_down_column(80), 2);
}

static int noise(int x, int y)
{
    return (int)(scramble(y * CARD_WIDTH + x) >> 8);
}

static int confetti(int x, int y)
{
    return (noise(x / 10, y / 10) & 0x010101) * 0xff;
}

static int rainbow(int x, int y)
{
    return blend(blend(0xff0000, 0x00ff00, x, CARD_WIDTH), blend(0x0000ff, WHITE, x, CARD_WIDTH), y,
                 CARD_HEIGHT);
}

static Painter *const colourful[] = {noise, confetti, rainbow};

TEST_EACH(any_picture_comes_out_in_a_few_colours, sizeof colourful / sizeof *colourful)
{
    make_poster(colourful[_i], 0);
    ck_assert_int_le(count_colours(), MOST_COLOURS);
}

static int busy_landscape(int x, int y)
{
    return blend(blend(landscape(x, y), rainbow(x, y), 1, 3), noise(x / 24, y / 16), 1, 4);
}

/* A puzzle that is shared between machines needs the very same cards on each. */
TEST(the_bytes_are_pinned)
{
    make_poster(busy_landscape, 20);
    uint32_t checksum = 0;
    for (int i = 0; i < CARD_BYTES; i++)
        checksum = scramble(checksum + card.rgb[i]);
    ck_assert_uint_eq(checksum, 2505156721U);
}
