/* Compares pictures by their shapes, in integers, so that every machine deals alike. */
#include "engine/outline.h"

#include "engine/image.h"

enum {
    WIDTH = OUTLINE_WIDTH + 2, /* the border has no surroundings */
    HEIGHT = OUTLINE_HEIGHT + 2,
    STEEPEST = 8, /* levels; unbounded, one horizon would outweigh all the rest */
    LEAST_DETAIL = 2 * WIDTH * STEEPEST * STEEPEST, /* more than one edge from side to side */
    LEAST_CORRELATION = 85,                         /* per cent */
};

/* Four times the level of grey. */
static int light(const uint8_t *rgb, int x, int y)
{
    const uint8_t *pixel = rgb + (y * WIDTH + x) * 3;
    return pixel[0] + 2 * pixel[1] + pixel[2];
}

static int relief_at(const uint8_t *rgb, int x, int y)
{
    int around =
        light(rgb, x - 1, y) + light(rgb, x + 1, y) + light(rgb, x, y - 1) + light(rgb, x, y + 1);
    int levels = (4 * light(rgb, x, y) - around) / 16;
    return levels > STEEPEST ? STEEPEST : levels < -STEEPEST ? -STEEPEST : levels;
}

Outline outline_of(const Card *card)
{
    uint8_t rgb[WIDTH * HEIGHT * 3];
    image_resample(card_image(card), WIDTH, HEIGHT, rgb);
    Outline outline;
    for (int y = 0; y < OUTLINE_HEIGHT; y++)
        for (int x = 0; x < OUTLINE_WIDTH; x++)
            outline.relief[y][x] = (int8_t)relief_at(rgb, x + 1, y + 1);
    return outline;
}

static int64_t product(const Outline *a, const Outline *b)
{
    int sum = 0;
    for (int y = 0; y < OUTLINE_HEIGHT; y++)
        for (int x = 0; x < OUTLINE_WIDTH; x++)
            sum += a->relief[y][x] * b->relief[y][x];
    return sum;
}

bool outlines_match(const Outline *a, const Outline *b)
{
    int64_t detail_a = product(a, a), detail_b = product(b, b), shared = 100 * product(a, b);
    return detail_a >= LEAST_DETAIL && detail_b >= LEAST_DETAIL && shared > 0 &&
           shared * shared >= detail_a * detail_b * LEAST_CORRELATION * LEAST_CORRELATION;
}
