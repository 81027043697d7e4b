/* One buffer for the picture being encoded, so that a move allocates nothing. */
#include "term/encode.h"

#include <glib.h>

Image scratch_resample(Image source, int width, int height)
{
    static uint8_t *rgb;
    static size_t capacity;
    size_t needed = (size_t)width * height * 3;
    if (needed > capacity) {
        rgb = g_realloc(rgb, needed);
        capacity = needed;
    }
    image_resample(source, width, height, rgb);
    return (Image){width, height, rgb};
}
