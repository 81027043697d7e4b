/* Paints a fixture's pixels, EXIF and colour profile, ready for any encoder. */
#include "support/fixture.h"

#include <lcms2.h>
#include <string.h>

#include "support/suite.h"

const uint32_t quarter_colours[4] = {0xc83228, 0x28b43c, 0x3250d2, 0xe6dc46};

uint32_t paint_quarters(int x, int y, int width, int height)
{
    return quarter_colours[(y >= height / 2) * 2 + (x >= width / 2)];
}

uint32_t paint_noise(int x, int y, int width, int height G_GNUC_UNUSED)
{
    uint32_t seed = (uint32_t)(y * width + x) * 2654435761U;
    uint32_t shade = (seed ^ seed >> 15) * 2246822519U >> 24;
    return shade * 0x9e3779U & 0xffffff; /* 256 colours, to fit a palette */
}

const char *fixture_save(const char *name, GByteArray *bytes)
{
    const char *path = scratch_path(name);
    ck_assert(g_file_set_contents_full(path, bytes->len ? (char *)bytes->data : "", bytes->len,
                                       G_FILE_SET_CONTENTS_NONE, 0644, NULL));
    g_byte_array_unref(bytes);
    return path;
}

static GByteArray *make_exif(uint8_t orientation)
{
    uint8_t block[] = "Exif\0\0MM\0*\0\0\0\x08"
                      "\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0";
    *(uint8_t *)memchr(block, '?', sizeof block) = orientation;
    return g_byte_array_append(g_byte_array_new(), block, orientation ? sizeof block : 0);
}

static cmsHPROFILE make_swapped_profile(void)
{
    cmsHPROFILE profile = cmsCreate_sRGBProfile();
    cmsCIEXYZ red = *(cmsCIEXYZ *)cmsReadTag(profile, cmsSigRedColorantTag);
    cmsCIEXYZ green = *(cmsCIEXYZ *)cmsReadTag(profile, cmsSigGreenColorantTag);
    cmsWriteTag(profile, cmsSigRedColorantTag, &green);
    cmsWriteTag(profile, cmsSigGreenColorantTag, &red);
    return profile;
}

static cmsHPROFILE make_grey_profile(void)
{
    cmsToneCurve *linear = cmsBuildGamma(NULL, 1);
    cmsHPROFILE profile = cmsCreateGrayProfile(cmsD50_xyY(), linear);
    cmsFreeToneCurve(linear);
    return profile;
}

static int print_cyan_as_black(const uint16_t inks[], uint16_t lab[], void *unused G_GNUC_UNUSED)
{
    cmsFloat2LabEncoded(lab, &(cmsCIELab){.L = inks[0] ? 0 : 100});
    return TRUE;
}

static cmsHPROFILE make_ink_profile(void)
{
    cmsHPROFILE profile = cmsCreateProfilePlaceholder(NULL);
    cmsSetProfileVersion(profile, 2.1);
    cmsSetDeviceClass(profile, cmsSigOutputClass);
    cmsSetColorSpace(profile, cmsSigCmykData);
    cmsSetPCS(profile, cmsSigLabData);
    cmsStage *table = cmsStageAllocCLut16bit(NULL, 2, 4, 3, NULL);
    cmsStageSampleCLut16bit(table, print_cyan_as_black, NULL, 0);
    cmsPipeline *pipeline = cmsPipelineAlloc(NULL, 4, 3);
    cmsPipelineInsertStage(pipeline, cmsAT_END, table);
    cmsWriteTag(profile, cmsSigAToB0Tag, pipeline);
    cmsPipelineFree(pipeline);
    return profile;
}

static GByteArray *make_profile(FixtureProfile kind)
{
    GByteArray *bytes = g_byte_array_new();
    if (kind == PROFILE_NONE)
        return bytes;
    cmsHPROFILE profile = kind == PROFILE_LINEAR_GREY         ? make_grey_profile()
                          : kind == PROFILE_CYAN_PRINTS_BLACK ? make_ink_profile()
                                                              : make_swapped_profile();
    cmsUInt32Number size = 0;
    ck_assert(cmsSaveProfileToMem(profile, NULL, &size));
    ck_assert(cmsSaveProfileToMem(profile, g_byte_array_set_size(bytes, size)->data, &size));
    cmsCloseProfile(profile);
    if (kind == PROFILE_BROKEN)
        *(uint8_t *)memmem(bytes->data, size, "rXYZ", 4) = '?';
    return bytes;
}

Stored fixture_store(Fixture fixture)
{
    /* From the EXIF standard: the side of the scene that the first row and column show. */
    static const char *const sides[] = {"tl", "tl", "tr", "br", "bl", "lt", "rt", "rb", "lb", "tl"};
    const char *side = sides[fixture.orientation];
    bool sideways = side[0] == 'l' || side[0] == 'r';
    bool from_right = strchr(side, 'r'), from_bottom = strchr(side, 'b');
    int width = fixture.width ? fixture.width : 128;
    int height = fixture.height ? fixture.height : 96;
    Painter *paint = fixture.paint ? fixture.paint : paint_quarters;
    Stored stored = {
        .width = sideways ? height : width,
        .height = sideways ? width : height,
        .rgba = g_malloc((size_t)width * height * 4),
        .exif = make_exif(fixture.orientation),
        .profile = make_profile(fixture.profile),
    };
    uint8_t *next = stored.rgba;
    for (int row = 0; row < stored.height; row++) {
        for (int column = 0; column < stored.width; column++) {
            int x = sideways ? row : column, y = sideways ? column : row;
            uint32_t colour = paint(from_right ? width - 1 - x : x,
                                    from_bottom ? height - 1 - y : y, width, height);
            *next++ = colour >> 16;
            *next++ = colour >> 8;
            *next++ = colour;
            *next++ = ~colour >> 24;
        }
    }
    return stored;
}

void stored_clear(Stored *stored)
{
    g_free(stored->rgba);
    g_byte_array_unref(stored->exif);
    g_byte_array_unref(stored->profile);
}
