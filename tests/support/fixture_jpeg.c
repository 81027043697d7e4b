/* Encodes a fixture as JPEG, in any colour space. */
#include "support/fixture.h"

#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h> /* after stdio.h, which it needs */

enum { QUALITY = 95 };

static J_COLOR_SPACE stored_space(FixtureSpace space)
{
    switch (space) {
    case SPACE_GREY:
        return JCS_GRAYSCALE;
    case SPACE_RGB:
        return JCS_RGB;
    case SPACE_CMYK:
    case SPACE_CMYK_NOT_ADOBE:
        return JCS_CMYK;
    case SPACE_YCCK:
        return JCS_YCCK;
    default:
        return JCS_YCbCr;
    }
}

static void convert_pixel(FixtureSpace space, uint8_t *pixel)
{
    if (space == SPACE_GREY)
        pixel[0] = pixel[2] = pixel[1];
    if (stored_space(space) != JCS_CMYK && stored_space(space) != JCS_YCCK)
        return;
    int brightest = MAX(1, MAX(pixel[0], MAX(pixel[1], pixel[2])));
    uint8_t invert = space == SPACE_CMYK_NOT_ADOBE ? 0xff : 0;
    for (int c = 0; c < 3; c++)
        pixel[c] = (pixel[c] * 255 / brightest) ^ invert;
    pixel[3] = brightest ^ invert;
}

static void configure(j_compress_ptr jpeg, Fixture fixture, const Stored *stored)
{
    J_COLOR_SPACE space = stored_space(fixture.space);
    jpeg->image_width = stored->width;
    jpeg->image_height = stored->height;
    jpeg->input_components = 4;
    jpeg->in_color_space = space == JCS_CMYK || space == JCS_YCCK ? JCS_CMYK : JCS_EXT_RGBX;
    jpeg_set_defaults(jpeg);
    jpeg_set_colorspace(jpeg, space);
    jpeg_set_quality(jpeg, QUALITY, TRUE);
    if (fixture.space == SPACE_CMYK_NOT_ADOBE)
        jpeg->write_Adobe_marker = FALSE;
    if (fixture.progressive)
        jpeg_simple_progression(jpeg);
}

GByteArray *fixture_jpeg(Fixture fixture)
{
    g_auto(Stored) stored = fixture_store(fixture);
    for (int i = 0; i < stored.width * stored.height; i++)
        convert_pixel(fixture.space, stored.rgba + i * 4);

    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    unsigned char *buffer = NULL;
    unsigned long size = 0;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &buffer, &size);
    configure(&jpeg, fixture, &stored);
    jpeg_start_compress(&jpeg, TRUE);
    if (stored.exif->len)
        jpeg_write_marker(&jpeg, JPEG_APP0 + 1, stored.exif->data, stored.exif->len);
    if (stored.profile->len)
        jpeg_write_icc_profile(&jpeg, stored.profile->data, stored.profile->len);
    for (int y = 0; y < stored.height; y++)
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){stored.rgba + y * stored.width * 4}, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    GByteArray *bytes = g_byte_array_append(g_byte_array_new(), buffer, size);
    free(buffer);
    return bytes;
}
