/* Good pictures of every format become the right card. */
#include "store/photo/photo.h"

#include <stdlib.h>
#include <string.h>

#include "support/fixture.h"
#include "support/suite.h"

enum { LOSSY = 5, ORIENTATIONS = 8 };

static const struct {
    Encoder *encode;
    int tolerance;
} formats[] = {
    {fixture_png, 0},      {fixture_webp, 0},     {fixture_heic, LOSSY},
    {fixture_avif, LOSSY}, {fixture_jpeg, LOSSY},
};
enum { FORMATS = G_N_ELEMENTS(formats), FORMATS_WITH_ALPHA = FORMATS - 1 };

static Card card;

/* The extension is always wrong. */
static void load(GByteArray *bytes)
{
    const char *path = fixture_save("caf\xe9 \x01 picture.mov", bytes);
    ck_assert(photo_is_picture(path));
    g_autoptr(GError) error = NULL;
    memset(&card, 0x55, sizeof card);
    bool loaded = photo_load(path, &card, &error);
    ck_assert_msg(loaded, "%s", error->message);
}

static uint32_t colour_at(int x, int y)
{
    const uint8_t *pixel = card.rgb + y * CARD_STRIDE + x * 3;
    return pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}

static void expect_pixel(int x, int y, uint32_t expected, int tolerance)
{
    uint32_t found = colour_at(x, y);
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((uint8_t)(found >> shift) - (uint8_t)(expected >> shift)) > tolerance)
            ck_abort_msg("(%d, %d) is %06x, not %06x", x, y, found, expected);
}

static void expect_quarters(const uint32_t colours[4], int tolerance)
{
    for (int i = 0; i < 4; i++)
        expect_pixel(CARD_WIDTH / 4 * (i % 2 ? 3 : 1), CARD_HEIGHT / 4 * (i / 2 ? 3 : 1),
                     colours[i], tolerance);
}

static void expect_exactly(Painter *paint)
{
    for (int y = 0; y < CARD_HEIGHT; y++)
        for (int x = 0; x < CARD_WIDTH; x++)
            expect_pixel(x, y, paint(x, y, CARD_WIDTH, CARD_HEIGHT), 0);
}

static const Fixture card_kinds[] = {
    {.space = SPACE_PALETTE, .paint = paint_noise},
    {.space = SPACE_PALETTE, .paint = paint_quarters, .depth = 2},
    {.paint = paint_noise},
    {.paint = paint_noise, .depth = 16},
    {.paint = paint_noise, .progressive = true},
    {.paint = paint_noise, .alpha = true},
    {.paint = paint_noise, .orientation = 3},
    {.paint = paint_noise, .orientation = 3, .exif_last = true},
    {.paint = paint_noise, .orientation = 6, .exif_last = true},
};

TEST_EACH(a_png_of_card_size_loads_exactly, G_N_ELEMENTS(card_kinds))
{
    Fixture fixture = card_kinds[_i];
    fixture.width = CARD_WIDTH;
    fixture.height = CARD_HEIGHT;
    load(fixture_png(fixture));
    expect_exactly(fixture.paint);
}

TEST_EACH(every_format_turns_upright_once, FORMATS *ORIENTATIONS)
{
    load(formats[_i / ORIENTATIONS].encode((Fixture){.orientation = _i % ORIENTATIONS + 1}));
    expect_quarters(quarter_colours, formats[_i / ORIENTATIONS].tolerance);
}

TEST(an_unknown_orientation_counts_as_upright)
{
    load(fixture_jpeg((Fixture){.orientation = 9}));
    expect_quarters(quarter_colours, LOSSY);
}

/* The share of source pixel `i` in a card pixel that spans `side` from `start`. */
static double overlap(int i, double start, double side)
{
    return (MIN(i + 1, start + side) - MAX(i, start)) / side;
}

static uint32_t area_average(Fixture fixture, int x, int y)
{
    double side = MIN((double)fixture.width / CARD_WIDTH, (double)fixture.height / CARD_HEIGHT);
    double left = fixture.width / 2.0 + (x - CARD_WIDTH / 2.0) * side;
    double top = fixture.height / 2.0 + (y - CARD_HEIGHT / 2.0) * side;
    double sums[3] = {0.5, 0.5, 0.5};
    for (int row = top; row < top + side; row++) {
        for (int column = left; column < left + side; column++) {
            uint32_t colour = fixture.paint(column, row, fixture.width, fixture.height);
            for (int c = 0; c < 3; c++)
                sums[c] += (uint8_t)(colour >> 8 * c) * overlap(column, left, side) *
                           overlap(row, top, side);
        }
    }
    return (uint32_t)sums[2] << 16 | (uint32_t)sums[1] << 8 | (uint32_t)sums[0];
}

static const Fixture shapes[] = {
    {.width = 1, .height = 1},
    {.width = 7, .height = 3, .orientation = 5},
    {.width = 3000, .height = 2, .orientation = 2},
    {.width = 1, .height = 999},
    {.width = 641, .height = 480, .orientation = 8},
    {.width = 333, .height = 777, .orientation = 6},
    {.width = 1501, .height = 997, .orientation = 7, .progressive = true},
};

TEST_EACH(the_centre_is_cropped_and_averaged_by_area, G_N_ELEMENTS(shapes))
{
    Fixture fixture = shapes[_i];
    fixture.paint = paint_noise;
    load(fixture_png(fixture));
    for (int y = 0; y < CARD_HEIGHT; y++)
        for (int x = 0; x < CARD_WIDTH; x++)
            expect_pixel(x, y, area_average(fixture, x, y), 1);
}

static uint32_t paint_stripes(int x, int y G_GNUC_UNUSED, int width G_GNUC_UNUSED,
                              int height G_GNUC_UNUSED)
{
    return x % 2 ? 0xff01fe : 0x0000fe;
}

TEST(halves_round_up)
{
    load(fixture_png((Fixture){.width = 1280, .height = 960, .paint = paint_stripes}));
    expect_quarters((uint32_t[]){0x8001fe, 0x8001fe, 0x8001fe, 0x8001fe}, 0);
}

TEST_EACH(a_large_picture_keeps_its_shape_when_decoded_scaled, 2)
{
    Encoder *encode = _i ? fixture_webp : fixture_jpeg;
    load(encode((Fixture){.width = 2900, .height = 2000, .orientation = 3, .lossy = true}));
    for (int i = 0; i < 4; i++)
        expect_pixel(CARD_WIDTH / 2 + (i % 2 ? 4 : -5), CARD_HEIGHT / 2 + (i / 2 ? 4 : -5),
                     quarter_colours[i], LOSSY);
}

static const FixtureSpace jpeg_spaces[] = {SPACE_USUAL, SPACE_RGB, SPACE_CMYK, SPACE_CMYK_NOT_ADOBE,
                                           SPACE_YCCK};

TEST_EACH(jpeg_loads_in_every_colour_space, G_N_ELEMENTS(jpeg_spaces) * 2)
{
    load(fixture_jpeg((Fixture){.space = jpeg_spaces[_i / 2], .progressive = _i % 2}));
    expect_quarters(quarter_colours, LOSSY);
}

static const struct {
    Encoder *encode;
    int depth;
    uint32_t colours[4];
} greys[] = {
    {fixture_jpeg, 8, {0x323232, 0xb4b4b4, 0x505050, 0xdcdcdc}},
    {fixture_png, 16, {0x323232, 0xb4b4b4, 0x505050, 0xdcdcdc}},
    {fixture_png, 8, {0x323232, 0xb4b4b4, 0x505050, 0xdcdcdc}},
    {fixture_png, 4, {0x333333, 0xbbbbbb, 0x555555, 0xdddddd}},
    {fixture_png, 2, {0x000000, 0xaaaaaa, 0x555555, 0xffffff}},
    {fixture_png, 1, {0x000000, 0xffffff, 0x000000, 0xffffff}},
};

TEST_EACH(grey_loads_at_every_depth, G_N_ELEMENTS(greys))
{
    load(greys[_i].encode((Fixture){.space = SPACE_GREY, .depth = greys[_i].depth}));
    expect_quarters(greys[_i].colours, 0);
}

static uint32_t paint_fading(int x, int y, int width, int height)
{
    static const uint32_t colours[] = {0x00c86432, 0x80c86432, 0xccc86432, 0xffc86432};
    return colours[(y >= height / 2) * 2 + (x >= width / 2)];
}

TEST_EACH(alpha_goes_over_black, FORMATS_WITH_ALPHA)
{
    Encoder *encode = formats[_i].encode;
    load(encode((Fixture){.paint = paint_fading, .alpha = true}));
    expect_quarters((uint32_t[]){0xc86432, 0x643219, 0x28140a, 0}, formats[_i].tolerance);
}

TEST(palette_and_grey_alpha_go_over_black)
{
    load(fixture_png((Fixture){.paint = paint_fading, .alpha = true, .space = SPACE_PALETTE}));
    expect_quarters((uint32_t[]){0xc86432, 0x643219, 0x28140a, 0}, 0);
    load(fixture_png((Fixture){.paint = paint_fading, .alpha = true, .space = SPACE_GREY}));
    expect_quarters((uint32_t[]){0x646464, 0x323232, 0x141414, 0}, 0);
}

TEST_EACH(a_profile_is_converted_to_srgb, FORMATS)
{
    load(formats[_i].encode((Fixture){.profile = PROFILE_RED_GREEN_SWAPPED}));
    expect_quarters((uint32_t[]){0x32c828, 0xb4283c, 0x5032d2, 0xdce646},
                    formats[_i].tolerance + 1);
}

TEST(a_profile_applies_before_alpha)
{
    load(fixture_png((Fixture){.paint = paint_fading,
                               .alpha = true,
                               .space = SPACE_GREY,
                               .profile = PROFILE_LINEAR_GREY}));
    expect_quarters((uint32_t[]){0xa8a8a8, 0x545454, 0x222222, 0}, 1);
}

TEST(a_grey_profile_applies_to_grey_pictures_only)
{
    load(fixture_jpeg((Fixture){.space = SPACE_GREY, .profile = PROFILE_LINEAR_GREY}));
    expect_quarters((uint32_t[]){0x7a7a7a, 0xdbdbdb, 0x989898, 0xefefef}, 1);
    load(fixture_jpeg((Fixture){.profile = PROFILE_LINEAR_GREY}));
    expect_quarters(quarter_colours, LOSSY);
}

static uint32_t paint_cyan_left(int x, int y G_GNUC_UNUSED, int width, int height G_GNUC_UNUSED)
{
    return x < width / 2 ? 0x00ffff : 0xff0000;
}

TEST_EACH(an_ink_profile_is_converted_to_srgb, 2)
{
    load(fixture_jpeg((Fixture){.paint = paint_cyan_left,
                                .space = _i ? SPACE_CMYK : SPACE_CMYK_NOT_ADOBE,
                                .profile = PROFILE_CYAN_PRINTS_BLACK}));
    expect_quarters((uint32_t[]){0, 0xffffff, 0, 0xffffff}, LOSSY);
}

TEST_EACH(a_broken_profile_is_ignored, FORMATS)
{
    load(formats[_i].encode((Fixture){.profile = PROFILE_BROKEN}));
    expect_quarters(quarter_colours, formats[_i].tolerance);
}

TEST(a_named_gamut_is_converted_to_srgb)
{
    load(fixture_avif((Fixture){.paint = paint_fading, .space = SPACE_DISPLAY_P3}));
    expect_pixel(0, 0, 0xd75d1f, LOSSY);
}

TEST(an_animation_shows_its_first_frame)
{
    load(fixture_webp((Fixture){.animated = true}));
    expect_quarters((uint32_t[]){0, 0, 0, quarter_colours[3]}, 0);
}

TEST_EACH(data_after_the_picture_is_ignored, FORMATS)
{
    static const uint8_t video[] = "\0\0\0\x10mpvdmotion!";
    GByteArray *bytes = formats[_i].encode((Fixture){0});
    load(g_byte_array_append(bytes, video, sizeof video));
    expect_quarters(quarter_colours, formats[_i].tolerance);
}

static const char *const trailers[] = {
    "",
    "Image_UTC_Data1700000000000SEFH SEFT",
    "\xff\x5b a marker that no standard knows",
    "more bytes than a decoder reads ahead, then another picture \xff\xd8\xff\xe1",
    "\xff",
};

TEST_EACH(a_jpeg_with_all_its_pixels_needs_no_end_marker, G_N_ELEMENTS(trailers) * 2)
{
    Fixture fixture = {.paint = paint_noise, .progressive = _i % 2};
    load(fixture_jpeg(fixture));
    g_autofree Card *whole = g_memdup2(&card, sizeof card);
    const char *trailer = trailers[_i / 2];
    GByteArray *bytes = fixture_jpeg(fixture);
    g_byte_array_set_size(bytes, bytes->len - 2);
    load(g_byte_array_append(bytes, (const uint8_t *)trailer, strlen(trailer)));
    ck_assert(memcmp(&card, whole, sizeof card) == 0);
}

TEST(stray_bytes_before_a_jpeg_marker_are_ignored)
{
    static const uint8_t ending[] = "stray bytes, more than a decoder reads ahead\xff\xd9";
    GByteArray *bytes = fixture_jpeg((Fixture){0});
    g_byte_array_set_size(bytes, bytes->len - 2);
    load(g_byte_array_append(bytes, ending, sizeof ending));
    expect_quarters(quarter_colours, LOSSY);
}

TEST(a_bad_ancillary_png_chunk_is_ignored)
{
    GByteArray *bytes = fixture_png((Fixture){.orientation = 1});
    ((uint8_t *)memmem(bytes->data, bytes->len, "eXIf", 4))[10] ^= 1;
    load(bytes);
    expect_quarters(quarter_colours, 0);
}
