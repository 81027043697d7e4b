/* Where a picture's colour changes. XOR alters colours but keeps edges, so a mix is read by them.
 */
#pragma once

#include <stdlib.h>

#include "engine/image.h"

/* From 0 to 765. */
static inline int colour_step(const uint8_t *a, const uint8_t *b)
{
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) + abs(a[2] - b[2]);
}

/* A pixel beyond the picture is its nearest within. */
static inline const uint8_t *image_pixel(Image image, int x, int y)
{
    x = x < 0 ? 0 : x < image.width ? x : image.width - 1;
    y = y < 0 ? 0 : y < image.height ? y : image.height - 1;
    return image.rgb + 3 * ((size_t)y * image.width + x);
}

/* The step in colour from one side of a pixel to the other, along (dx, dy). */
static inline int edge_along(Image image, int x, int y, int dx, int dy)
{
    return colour_step(image_pixel(image, x - dx, y - dy), image_pixel(image, x + dx, y + dy));
}
