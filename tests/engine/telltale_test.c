/* Parts, telltales and outlines, on cards whose shapes are known. */
#include <glib.h>
#include <string.h>

#include "engine/telltale.h"
#include "support/reference.h"
#include "support/suite.h"

static void paint_disc(Card *card, int centre_x, int centre_y, int radius, uint8_t level)
{
    for (int y = 0; y < CARD_HEIGHT; y++)
        for (int x = 0; x < CARD_WIDTH; x++)
            if ((x - centre_x) * (x - centre_x) + (y - centre_y) * (y - centre_y) < radius * radius)
                memset(card->rgb + y * CARD_STRIDE + 3 * x, level, 3);
}

/* A sky over a ground, whose one long edge is stronger than any other. */
static Card *horizon_card(void)
{
    Card *card = g_new0(Card, 1);
    memset(card->rgb + 400 * CARD_STRIDE, 255, (size_t)80 * CARD_STRIDE);
    return card;
}

static bool part_holds(Part part, int x, int y, int margin)
{
    return x >= part.x + margin && x < part.x + part_width(part) - margin && y >= part.y + margin &&
           y < part.y + part_height(part) - margin;
}

TEST(a_part_stays_within_its_card_whatever_is_done_to_it)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Part part = {0};
    for (int step = 0; step < 5000; step++) {
        int a = g_rand_int_range(random, -1, 2), b = g_rand_int_range(random, -1, 2);
        part = step % 8 ? part_panned(part, a, b) : part_zoomed(part, a);
        if (part.zoom < 0 || part_factor(part) > 8 || part.x < 0 || part.y < 0 ||
            part.x + part_width(part) > CARD_WIDTH || part.y + part_height(part) > CARD_HEIGHT)
            ck_abort_msg("%dx at %d, %d", part_factor(part), part.x, part.y);
    }
}

TEST(zooming_keeps_the_centre_and_a_pan_is_a_quarter)
{
    Part part = part_zoomed(part_around(200, 300, 2), 1);
    ck_assert(part.zoom == 3 && part.x == 160 && part.y == 270);
    part = part_panned(part, 1, -1);
    ck_assert(part.x == 180 && part.y == 255);
}

TEST_EACH(a_cut_is_the_very_pixels_of_a_picture_of_any_size, 2)
{
    g_autofree Card *card = g_new(Card, 1), *rgb = g_new(Card, 1);
    fill_with_noise(card->rgb, CARD_BYTES, 1);
    Image whole = {CARD_WIDTH >> _i, CARD_HEIGHT >> _i, card->rgb};
    Image cut = part_cut((Part){2, 480, 360}, whole, rgb->rgb);
    ck_assert(cut.width == 160 >> _i && cut.height == 120 >> _i);
    for (int y = 0; y < cut.height; y++)
        ck_assert_mem_eq(cut.rgb + 3 * y * cut.width,
                         card->rgb + 3 * (((360 >> _i) + y) * whole.width + (480 >> _i)),
                         (size_t)3 * cut.width);
}

TEST_EACH(a_small_closed_shape_beats_a_long_straight_edge, 4)
{
    int x = 110 + 130 * _i, y = 90 + 55 * _i;
    g_autofree Card *card = horizon_card();
    paint_disc(card, x, y, 25, 120);
    Telltales found = telltales_find(card);
    ck_assert_int_eq(part_factor(found.parts[0]), 4);
    ck_assert(part_holds(found.parts[0], x, y, 25));
}

TEST(each_telltale_is_another_shape)
{
    g_autofree Card *card = g_new0(Card, 1);
    paint_disc(card, 120, 100, 25, 200);
    paint_disc(card, 500, 300, 25, 200);
    Telltales found = telltales_find(card);
    ck_assert_int_eq(found.count, 2);
    ck_assert(part_holds(found.parts[0], 120, 100, 25) && part_holds(found.parts[1], 500, 300, 25));
}

TEST(a_blank_card_still_has_a_telltale)
{
    g_autofree Card *card = g_new0(Card, 1);
    Telltales found = telltales_find(card);
    ck_assert_int_eq(found.count, 1);
    ck_assert_int_eq(part_factor(telltale_clearest(&found, card, card)), 4);
}

TEST(the_clearest_telltale_is_the_one_that_nothing_hides)
{
    g_autofree Card *card = g_new0(Card, 1), *canvas = g_new0(Card, 1);
    paint_disc(card, 120, 100, 25, 200);
    paint_disc(card, 500, 300, 25, 200);
    fill_with_noise(canvas->rgb, CARD_BYTES / 2, 1);
    card_toggle(canvas, card);
    Telltales found = telltales_find(card);
    ck_assert(part_holds(telltale_clearest(&found, card, canvas), 500, 300, 25));
    ck_assert(part_holds(telltale_most_missed(&found, card, canvas), 120, 100, 25));
}

TEST_EACH(an_outline_follows_the_shape_and_leaves_the_rest_of_the_picture, 2)
{
    int shrink = _i ? 2 : 16, width = CARD_WIDTH / shrink, height = CARD_HEIGHT / shrink;
    g_autofree Card *card = g_new0(Card, 1), *traced = g_new(Card, 1);
    paint_disc(card, 320, 240, 160, 200);
    g_autofree uint8_t *small = reference_resample(card_image(card), width, height);
    memset(traced, 100, CARD_BYTES);
    ck_assert(trace_outline((Image){width, height, small}, traced->rgb));
    int radius = 160 / shrink, length = 0;
    for (int at = 0; at < width * height; at++) {
        int x = at % width - width / 2, y = at / width - height / 2, square = x * x + y * y;
        bool is_on_rim =
            square > (radius - 3) * (radius - 3) && square < (radius + 3) * (radius + 3);
        bool is_line = traced->rgb[3 * at] == 255;
        length += is_line;
        if (is_line ? !is_on_rim : traced->rgb[3 * at] != 75)
            ck_abort_msg("at %d, %d", x, y);
    }
    ck_assert_int_ge(length, 5 * radius);
}
