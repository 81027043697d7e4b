/* Encodes a fixture as HEIC or AVIF, where libheif has an encoder for it. */
#include "support/fixture.h"
#include "support/needs.h"

#ifdef HAVE_LIBHEIF

#include <libheif/heif.h>
#include <string.h>

#include "support/suite.h"

enum { QUALITY = 90, FASTEST_SPEED = 9 };

/* For LeakSanitizer: x265 leaks on every encode, and dav1d on some damaged files. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void)
{
    return "leak:libx265\nleak:libdav1d\n";
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void expect_ok(struct heif_error result)
{
    ck_assert_msg(result.code == heif_error_Ok, "%s", result.message);
}

static struct heif_error append(struct heif_context *context G_GNUC_UNUSED, const void *data,
                                size_t size, void *bytes)
{
    g_byte_array_append(bytes, data, size);
    return (struct heif_error){.code = heif_error_Ok, .message = ""};
}

static struct heif_image *make_image(Fixture fixture, const Stored *stored)
{
    struct heif_image *image;
    expect_ok(heif_image_create(
        stored->width, stored->height, heif_colorspace_RGB,
        fixture.alpha ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB, &image));
    expect_ok(
        heif_image_add_plane(image, heif_channel_interleaved, stored->width, stored->height, 8));
    int stride, channels = fixture.alpha ? 4 : 3;
    uint8_t *plane = heif_image_get_plane(image, heif_channel_interleaved, &stride);
    for (int y = 0; y < stored->height; y++)
        for (int x = 0; x < stored->width; x++)
            memcpy(plane + y * stride + x * channels, stored->rgba + (y * stored->width + x) * 4,
                   channels);
    if (stored->profile->len)
        expect_ok(heif_image_set_raw_color_profile(image, "prof", stored->profile->data,
                                                   stored->profile->len));
    return image;
}

/* Like a phone, it states the orientation twice: as a transform and in EXIF. */
static void add_image(struct heif_context *context, struct heif_encoder *encoder, Fixture fixture)
{
    g_auto(Stored) stored = fixture_store(fixture);
    struct heif_image *image = make_image(fixture, &stored);
    struct heif_color_profile_nclx *nclx = heif_nclx_color_profile_alloc();
    struct heif_encoding_options *options = heif_encoding_options_alloc();
#if LIBHEIF_HAVE_VERSION(1, 14, 0)
    options->image_orientation = MAX(1, fixture.orientation);
#endif
    if (fixture.space == SPACE_DISPLAY_P3) {
        nclx->color_primaries = heif_color_primaries_SMPTE_EG_432_1;
        expect_ok(heif_image_set_nclx_color_profile(image, nclx));
        options->output_nclx_profile = nclx;
        options->macOS_compatibility_workaround_no_nclx_profile = false;
    }
    struct heif_image_handle *handle;
    expect_ok(heif_context_encode_image(context, image, encoder, options, &handle));
    if (stored.exif->len)
        expect_ok(
            heif_context_add_exif_metadata(context, handle, stored.exif->data, stored.exif->len));
    heif_image_handle_release(handle);
    heif_encoding_options_free(options);
    heif_nclx_color_profile_free(nclx);
    heif_image_release(image);
}

static bool has_transform(const GByteArray *bytes)
{
    return memmem(bytes->data, bytes->len, "irot", 4) || memmem(bytes->data, bytes->len, "imir", 4);
}

static GByteArray *encode(Fixture fixture, enum heif_compression_format format)
{
#if LIBHEIF_HAVE_VERSION(1, 13, 0)
    heif_init(NULL);
#endif
    if (!heif_have_encoder_for_format(format) || !heif_have_decoder_for_format(format))
        skip_test(format == heif_compression_HEVC ? "an HEVC codec" : "an AV1 codec");
    struct heif_context *context = heif_context_alloc();
    struct heif_encoder *encoder;
    expect_ok(heif_context_get_encoder_for_format(context, format, &encoder));
    heif_encoder_set_lossy_quality(encoder, QUALITY);
    heif_encoder_set_parameter_integer(encoder, "speed", FASTEST_SPEED);
    add_image(context, encoder, fixture);
    GByteArray *bytes = g_byte_array_new();
    struct heif_writer writer = {.writer_api_version = 1, .write = append};
    expect_ok(heif_context_write(context, &writer, bytes));
    heif_encoder_release(encoder);
    heif_context_free(context);
    /* libheif writes no transform before 1.14, and 1.17 leaves it out of an AVIF. */
    if (fixture.orientation > 1 && !has_transform(bytes))
        skip_test("a libheif that writes turns");
    return bytes;
}

GByteArray *fixture_heic(Fixture fixture)
{
    return encode(fixture, heif_compression_HEVC);
}

GByteArray *fixture_avif(Fixture fixture)
{
    return encode(fixture, heif_compression_AV1);
}

#else

GByteArray *fixture_heic(Fixture fixture G_GNUC_UNUSED)
{
    skip_test("libheif");
}

GByteArray *fixture_avif(Fixture fixture G_GNUC_UNUSED)
{
    skip_test("libheif");
}

#endif
