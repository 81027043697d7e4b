/* What a real xterm puts on its screen. */
#include <stdlib.h>

#include "hosts/xterm.h"
#include "support/game.h"
#include "support/needs.h"
#include "support/reference.h"
#include "support/suite.h"
#include "ui/layout.h"

#define DEAL "--hard", "--theme", "zion", "--seed", "7"

typedef struct {
    Rect rect;
    const uint8_t *rgb;
} Wanted;

/* Row by row, so that a missing strip counts. Sixel's palette is out by about 8 levels, and a
 * wrong picture by 50 or more. */
static bool shows_picture(Terminal *xterm G_GNUC_UNUSED, const void *data)
{
    const Wanted *wanted = data;
    Image seen = desktop_picture(wanted->rect);
    g_autofree uint8_t *rgb = (uint8_t *)seen.rgb;
    int stride = seen.width * 3, worst = 0;
    for (int y = 0; y < seen.height; y++) {
        int error = 0;
        for (int at = y * stride; at < (y + 1) * stride; at++)
            error += abs(rgb[at] - wanted->rgb[at]);
        worst = MAX(worst, error / stride);
    }
    return worst < 20;
}

static void wait_for_picture(Desktop *desktop, Rect rect, const Card *card)
{
    g_autofree uint8_t *rgb = reference_resample(card_image(card), rect.width * xterm_cell.width,
                                                 rect.height * xterm_cell.height);
    terminal_wait_until(desktop->xterm, shows_picture, &(Wanted){rect, rgb}, "the picture");
}

static const struct {
    Size window;
    int pixels;
    const char *setting;
} limits[] = {{{380, 84}, 1000, "*maxGraphicSize: 1000x1000"},
              {{160, 50}, 300, "*maxGraphicSize: 300x300"}};

TEST_EACH(a_sixel_past_xterms_limit_is_shown_whole, G_N_ELEMENTS(limits))
{
    SKIP_FOR(first_absent(XTERM_NEEDS));
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    Size size = limits[_i].window;
    Rect window = {0, 0, size.width, size.height};
    g_autoptr(Desktop) desktop =
        desktop_open(size, WORDS("-ti", "vt340", "-xrm", "*numColorRegisters: 256", "-xrm",
                                 limits[_i].setting, "-e", (GAME_PATH), DEAL, "--graphics=sixel"));
    wait_for_picture(desktop, layout_grid(window).canvas, &answer->canvas);
    desktop_run(WORDS("xdotool", "key", "z"));
    CompareLayout layout = layout_compare(window, 0);
    ck_assert_int_gt(layout.canvas.width * xterm_cell.width, limits[_i].pixels);
    wait_for_picture(desktop, layout.canvas, &answer->canvas);
    wait_for_picture(desktop, layout.card, &answer->cards[0]);
}

static int brightness(Image image, Rect pixels)
{
    int sum = 0;
    for (int y = pixels.y; y < rect_bottom(pixels); y++)
        for (int x = pixels.x; x < rect_right(pixels); x++)
            sum += image.rgb[(y * image.width + x) * 3 + 1];
    return sum / (pixels.width * pixels.height);
}

/* How much lighter the top half is than the bottom. */
static int tilt(Image image)
{
    Rect top = {0, 0, image.width, image.height / 2};
    return brightness(image, top) -
           brightness(image, rect_below((Rect){0, 0, image.width, image.height}, top.height));
}

static bool is_a_positive(Terminal *xterm G_GNUC_UNUSED, const void *data)
{
    const Answer *answer = data;
    int agreeing = 0, all = 0;
    for (int place = 0; place < PLACES; place++) {
        Image seen = desktop_picture(layout_grid((Rect){0, 0, 160, 50}).cards[place]);
        int wanted = tilt(card_image(&answer->cards[place]));
        agreeing += tilt(seen) * wanted > 0 ? abs(wanted) : 0;
        all += abs(wanted);
        g_free((void *)seen.rgb);
    }
    return agreeing > all * 3 / 4;
}

TEST_EACH(without_colour_pictures_are_positives_on_either_background, 2)
{
    SKIP_FOR(first_absent(XTERM_NEEDS));
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autoptr(Desktop) desktop = desktop_open(
        (Size){160, 50}, WORDS("-bg", _i ? "white" : "black", "-fg", _i ? "black" : "white", "-e",
                               "env", "NO_COLOR=1", "LC_ALL=C", (GAME_PATH), DEAL));
    terminal_wait_until(desktop->xterm, is_a_positive, answer, "light where the cards are light");
}
