/* Converts colour profiles, printing inks and alpha to plain sRGB. */
#include "store/photo/colour.h"

#include <lcms2.h>

/* The layout that lcms2 should read, or 0 if a profile for `space` does not fit the picture. */
static cmsUInt32Number input_layout(const Picture *picture, cmsColorSpaceSignature space)
{
    if (picture->format == PIXELS_CMYK)
        return space == cmsSigCmykData ? TYPE_CMYK_8 : 0;
    if (picture->format == PIXELS_CMYK_INVERTED)
        return space == cmsSigCmykData ? TYPE_CMYK_8_REV : 0;
    int bytes = pixel_bytes(picture->format);
    if (space == cmsSigGrayData && picture->grey)
        return TYPE_GRAY_8 | EXTRA_SH(bytes - 1);
    return space == cmsSigRgbData ? TYPE_RGB_8 | EXTRA_SH(bytes - 3) : 0;
}

Profile *profile_open(const Picture *picture)
{
    if (!picture->profile)
        return NULL;
    cmsHPROFILE embedded = cmsOpenProfileFromMem(picture->profile, picture->profile_size);
    if (!embedded)
        return NULL;
    cmsUInt32Number layout = input_layout(picture, cmsGetColorSpace(embedded));
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform = NULL;
    if (layout && srgb)
        transform = cmsCreateTransform(embedded, layout, srgb, TYPE_RGB_8, INTENT_PERCEPTUAL, 0);
    cmsCloseProfile(srgb);
    cmsCloseProfile(embedded);
    return transform;
}

void profile_close(Profile *profile)
{
    if (profile)
        cmsDeleteTransform(profile);
}

static uint8_t multiply(unsigned a, unsigned b)
{
    return (a * b + 127) / 255;
}

static void convert_plainly(PixelFormat format, const uint8_t *pixels, uint8_t *rgb, int count)
{
    bool inked = format == PIXELS_CMYK || format == PIXELS_CMYK_INVERTED;
    uint8_t invert = format == PIXELS_CMYK ? 0xff : 0;
    for (int i = 0; i < count; i++, pixels += pixel_bytes(format), rgb += 3)
        for (int c = 0; c < 3; c++)
            rgb[c] = inked ? multiply(pixels[c] ^ invert, pixels[3] ^ invert) : pixels[c];
}

void colour_to_srgb(Profile *profile, PixelFormat format, const uint8_t *pixels, uint8_t *rgb,
                    int count)
{
    if (profile)
        cmsDoTransform(profile, pixels, rgb, count);
    else
        convert_plainly(format, pixels, rgb, count);
    if (format == PIXELS_RGBA)
        for (int i = 0; i < count; i++, pixels += 4, rgb += 3)
            for (int c = 0; c < 3; c++)
                rgb[c] = multiply(rgb[c], pixels[3]);
}
