/* One buffer for the picture being encoded, so that a move allocates nothing. */
#include "term/encode.h"

#include <glib.h>

#include "engine/resample.h"

static uint8_t *room_for(int width, int height)
{
    static uint8_t *rgb;
    static size_t capacity;
    size_t needed = (size_t)width * height * 3;
    if (needed > capacity) {
        rgb = g_realloc(rgb, needed);
        capacity = needed;
    }
    return rgb;
}

Image scratch_resample(Image source, int width, int height)
{
    uint8_t *rgb = room_for(width, height);
    image_resample(source, width, height, rgb);
    return (Image){width, height, rgb};
}

Image scratch_resample_inked(Image source, int width, int height)
{
    uint8_t *rgb = room_for(width, height);
    image_resample_inked(source, width, height, rgb);
    return (Image){width, height, rgb};
}
