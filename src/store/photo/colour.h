/* Turns a picture's pixels into opaque sRGB. */
#pragma once

#include "store/photo/picture.h"

typedef struct ColourProfile ColourProfile;

/* NULL for plain sRGB, a broken profile, or one for another kind of pixel. */
ColourProfile *colour_profile_open(const Picture *picture);
void colour_profile_close(ColourProfile *profile);

/* Applies the profile, if any, then puts alpha over black. PIXELS_RGB may convert in place. */
void colour_to_srgb(ColourProfile *profile, PixelFormat format, const uint8_t *pixels, uint8_t *rgb,
                    int count);
