/* Compares pictures by their small copies. */
#include "engine/glance.h"

#include <stdlib.h>

#include "engine/image.h"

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
