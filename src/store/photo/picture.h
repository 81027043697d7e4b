/* Describes the rows that a decoder is about to deliver. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* One byte a channel. */
typedef enum {
    PIXELS_RGB,
    PIXELS_RGBA,
    PIXELS_RGBA_PREMULTIPLIED,
    PIXELS_CMYK,
    PIXELS_CMYK_INVERTED, /* Adobe's way: 0 is full ink */
} PixelFormat;

/* EXIF's numbering. Each is named after what turns the stored rows upright. */
typedef enum {
    ORIENTATION_UPRIGHT = 1,
    ORIENTATION_MIRROR,
    ORIENTATION_HALF_TURN,
    ORIENTATION_FLIP,
    ORIENTATION_TRANSPOSE,
    ORIENTATION_TURN_RIGHT,
    ORIENTATION_TRANSVERSE,
    ORIENTATION_TURN_LEFT,
} Orientation;

typedef enum { GAMUT_SRGB, GAMUT_DISPLAY_P3, GAMUT_REC_2020 } Gamut;

typedef struct {
    int width, height; /* as stored, before turning upright */
    PixelFormat format;
    bool grey; /* red, green and blue are copies of one stored channel */
    Orientation orientation;
    const uint8_t *profile; /* ICC, or NULL */
    size_t profile_size;
    Gamut gamut; /* counts only without a profile */
} Picture;

static inline int pixel_bytes(PixelFormat format)
{
    return format == PIXELS_RGB ? 3 : 4;
}
