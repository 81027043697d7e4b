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

static cmsHPROFILE describe_gamut(Gamut gamut)
{
    enum { SRGB_CURVE_TYPE = 4 };
    static const double srgb_curve[] = {2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
    static const cmsCIExyY white_point = {0.3127, 0.3290, 1};
    static const cmsCIExyYTRIPLE primaries[] = {
        [GAMUT_DISPLAY_P3] = {{0.680, 0.320, 1}, {0.265, 0.690, 1}, {0.150, 0.060, 1}},
        [GAMUT_REC_2020] = {{0.708, 0.292, 1}, {0.170, 0.797, 1}, {0.131, 0.046, 1}},
    };
    cmsToneCurve *curve = cmsBuildParametricToneCurve(NULL, SRGB_CURVE_TYPE, srgb_curve);
    cmsHPROFILE profile = cmsCreateRGBProfile(&white_point, &primaries[gamut],
                                              (cmsToneCurve *[]){curve, curve, curve});
    cmsFreeToneCurve(curve);
    return profile;
}

ColourProfile *colour_profile_open(const Picture *picture)
{
    cmsHPROFILE source = NULL;
    if (picture->profile)
        source = cmsOpenProfileFromMem(picture->profile, picture->profile_size);
    else if (picture->gamut != GAMUT_SRGB)
        source = describe_gamut(picture->gamut);
    if (!source)
        return NULL;
    cmsUInt32Number layout = input_layout(picture, cmsGetColorSpace(source));
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform = NULL;
    if (layout && srgb)
        transform = cmsCreateTransform(source, layout, srgb, TYPE_RGB_8, INTENT_PERCEPTUAL, 0);
    cmsCloseProfile(srgb);
    cmsCloseProfile(source);
    return transform;
}

void colour_profile_close(ColourProfile *profile)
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

void colour_to_srgb(ColourProfile *profile, PixelFormat format, const uint8_t *pixels, uint8_t *rgb,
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
