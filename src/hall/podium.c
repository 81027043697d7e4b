/* Paints flat shapes at the size of the half blocks that will show them. Lengths are in heights of
 * the picture: `x` runs from its middle, and `y` down from its top. */
#include "hall/podium.h"

#include <glib.h>
#include <math.h>

#include "engine/rng.h"
#include "term/frame.h"

enum { SAMPLES = 3, RAYS = 18, CONFETTI_A_THOUSAND = 22, NO_INK = -1 };

enum {
    NIGHT = 0x1d1747,
    RAY = 0x2f2270,
    GLOW = 0x553197,
    GOLD = 0xffc531,
    GOLD_LIGHT = 0xffeb9a,
    GOLD_SHADE = 0xd98a12,
    WOOD = 0x7a3420,
};

static int trophy_gold(double x, double half_width)
{
    return x > half_width * 0.45                              ? GOLD_SHADE
           : x < -half_width * 0.35 && x > -half_width * 0.65 ? GOLD_LIGHT
                                                              : GOLD;
}

/* `y` runs from 0 at the rim to 1 under the plinth. */
static int trophy_ink(double x, double y)
{
    double bowl = y < 0.07 ? 0.36 : 0.32 * sqrt(MAX(0, 1 - pow((y - 0.07) / 0.5, 2)));
    double stem = y < 0.7 ? 0.055 : 0.055 + (y - 0.7) * 1.1;
    double handle = hypot(fabs(x) - 0.33, y - 0.24);
    if (y < 0 || y > 1)
        return NO_INK;
    if (y > 0.84)
        return fabs(x) > 0.27 ? NO_INK : fabs(x) < 0.12 && fabs(y - 0.92) < 0.035 ? GOLD : WOOD;
    if (fabs(x) < MAX(bowl, stem))
        return y < 0.07 ? GOLD_LIGHT : trophy_gold(x, MAX(bowl, stem));
    return handle > 0.09 && handle < 0.16 ? (x > 0 ? GOLD_SHADE : GOLD) : NO_INK;
}

static int step_ink(double x, double y, double width, int steps)
{
    static const struct {
        double top;
        int face, edge;
    } places[] = {
        {0.66, 0xe0433a, 0xffd75e}, {0.77, 0x3f7fd0, 0xdfe6ee}, {0.86, 0x2fa37a, 0xe09a5a}};
    int place = fabs(x) < width / 6 ? 0 : x < 0 ? 1 : 2;
    if (place >= steps || y < places[place].top || fabs(x) > width * 0.47)
        return NO_INK;
    return y < places[place].top + 0.05 ? places[place].edge : places[place].face;
}

static int ink_at(double x, double y, int steps)
{
    double height = steps ? 0.58 : 0.8, rim = steps ? 0.08 : 0.1, middle = rim + height * 0.35;
    int ink = trophy_ink(x / height, (y - rim) / height);
    if (ink != NO_INK)
        return ink;
    if (hypot(x, y - middle) < height * 0.62)
        return GLOW;
    return (int)((atan2(y - middle, x) / G_PI + 1) * RAYS + 0.5) % 2 ? RAY : NIGHT;
}

/* Curves are smoothed, and the steps' straight edges are not. */
static void paint_dot(uint8_t *rgb, int column, int row, Size dots, int steps)
{
    double left = column - dots.width / 2.0;
    int sums[3] = {0}, step = step_ink((left + 0.5) / dots.height, (row + 0.5) / dots.height,
                                       (double)dots.width / dots.height, steps);
    for (int down = 0; down < SAMPLES; down++)
        for (int across = 0; across < SAMPLES; across++) {
            int ink = step != NO_INK ? step
                                     : ink_at((left + (across + 0.5) / SAMPLES) / dots.height,
                                              (row + (down + 0.5) / SAMPLES) / dots.height, steps);
            for (int channel = 0; channel < 3; channel++)
                sums[channel] += ink >> (16 - 8 * channel) & 0xff;
        }
    for (int channel = 0; channel < 3; channel++)
        rgb[channel] = sums[channel] / (SAMPLES * SAMPLES);
}

static void paint(uint8_t *rgb, Size dots, int steps)
{
    static const uint8_t confetti[][3] = {
        {255, 92, 122}, {255, 215, 94}, {84, 214, 200}, {255, 255, 255}};
    Rng rng = rng_new(1, STREAM_CARDS);
    for (int row = 0; row < dots.height; row++)
        for (int column = 0; column < dots.width; column++, rgb += 3) {
            paint_dot(rgb, column, row, dots, steps);
            bool is_sky = rgb[0] <= RAY >> 16 && rgb[1] <= (RAY >> 8 & 0xff);
            if (steps && is_sky && rng_chance(&rng, CONFETTI_A_THOUSAND))
                memcpy(rgb, confetti[rng_below(&rng, G_N_ELEMENTS(confetti))], 3);
        }
}

void podium_draw(Podium *podium, Rect rect, int steps)
{
    Size dots = {rect.width, 2 * rect.height};
    if (rect.width <= 0 || rect.height <= 0)
        return;
    if (!rects_equal(rect, podium->painted) || steps != podium->steps) {
        *podium = (Podium){g_realloc(podium->rgb, (size_t)dots.width * dots.height * 3), rect,
                           steps, frame_new_stamps()};
        paint(podium->rgb, dots, steps);
    }
    frame_picture(rect, (Image){dots.width, dots.height, podium->rgb}, podium->stamp);
}
