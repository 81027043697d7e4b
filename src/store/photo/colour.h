/* Turns a picture's pixels into opaque sRGB. */
#pragma once

#include "store/photo/picture.h"

typedef struct Profile Profile;

/* NULL for plain sRGB, a broken profile, or one for another kind of pixel. */
Profile *profile_open(const Picture *picture);
void profile_close(Profile *profile);

/* Applies the profile, if any, then puts alpha over black. PIXELS_RGB may convert in place. */
void colour_to_srgb(Profile *profile, PixelFormat format, const uint8_t *pixels, uint8_t *rgb,
                    int count);
