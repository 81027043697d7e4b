/* Takes a picture row by row and leaves it on a card: upright, sRGB, cropped and resampled. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "engine/card.h"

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

/* Reads an EXIF block, with or without its "Exif" prefix. A broken one counts as upright. */
Orientation orientation_from_exif(const uint8_t *exif, size_t size);

bool orientation_has_exif_prefix(const uint8_t *bytes, size_t size);

typedef struct Sink Sink;

/* Keeps nothing of `picture`, and holds only a few rows at a time. */
Sink *sink_new(const Picture *picture, Card *card);
void sink_free(Sink *sink);

/* Every stored row, top first. The card is complete after the last. */
void sink_add_row(Sink *sink, const uint8_t *row);

/* All three steps, for a picture that is already whole in memory. */
void sink_whole(const Picture *picture, const uint8_t *pixels, size_t stride, Card *card);

/* How many times smaller a decoder may make the picture and still cover the card. At least 1. */
int sink_spare_factor(const Picture *picture);
