/* Tells a photo from another shot of its scene, and from an edited copy of itself. */
#include "engine/likeness.h"

#include <stdlib.h>

#include "engine/resample.h"

/* Compares pictures by their small copies. */

/* Mean differences, in levels of 255. */
enum { SAME_PICTURE = 2, SAME_SCENE = 10 };

static int difference(const Glance *a, const Glance *b)
{
    int sum = 0;
    for (int i = 0; i < GLANCE_BYTES; i++)
        sum += abs(a->rgb[i] - b->rgb[i]);
    return sum;
}

Glance glance_at(const Card *card)
{
    Glance glance;
    image_resample(card_image(card), GLANCE_WIDTH, GLANCE_HEIGHT, glance.rgb);
    return glance;
}

bool glances_match(const Glance *a, const Glance *b)
{
    return difference(a, b) <= SAME_PICTURE * GLANCE_BYTES;
}

bool glances_look_alike(const Glance *a, const Glance *b)
{
    return difference(a, b) <= SAME_SCENE * GLANCE_BYTES;
}

/* Compares pictures by their shapes, in integers, so that every machine deals alike. */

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

Looks looks_of(const Card *card)
{
    return (Looks){glance_at(card), outline_of(card)};
}

Likeness likeness(const Looks *a, const Looks *b)
{
    /* Before the outlines, which the shots of a burst may share too. */
    if (glances_look_alike(&a->glance, &b->glance))
        return LOOK_ALIKE;
    return outlines_match(&a->outline, &b->outline) ? EDITED_COPY : UNLIKE;
}
