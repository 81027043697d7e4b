/* Encodes a fixture as WebP. */
#include "support/fixture.h"
#include "support/needs.h"

#ifdef HAVE_LIBWEBP

#include <webp/encode.h>
#include <webp/mux.h>

#include "support/suite.h"

enum { QUALITY = 95, COPY = 1 };

/* Encodes the part of the picture that lies right of `left` and below `top`. */
static void add_image(WebPMux *mux, Fixture fixture, const Stored *stored, int left, int top)
{
    int stride = stored->width * 4;
    const uint8_t *rgba = stored->rgba + top * stride + left * 4;
    int width = stored->width - left, height = stored->height - top;
    uint8_t *bytes;
    size_t size = fixture.lossy ? WebPEncodeRGBA(rgba, width, height, stride, QUALITY, &bytes)
                                : WebPEncodeLosslessRGBA(rgba, width, height, stride, &bytes);
    WebPMuxFrameInfo frame = {
        .bitstream = {bytes, size}, .x_offset = left, .y_offset = top, .id = WEBP_CHUNK_ANMF};
    ck_assert_int_eq(fixture.animated ? WebPMuxPushFrame(mux, &frame, COPY)
                                      : WebPMuxSetImage(mux, &frame.bitstream, COPY),
                     WEBP_MUX_OK);
    WebPFree(bytes);
}

static void add_chunk(WebPMux *mux, const char *name, const GByteArray *bytes)
{
    if (bytes->len)
        WebPMuxSetChunk(mux, name, &(WebPData){bytes->data, bytes->len}, COPY);
}

GByteArray *fixture_webp(Fixture fixture)
{
    g_auto(Stored) stored = fixture_store(fixture);
    WebPMux *mux = WebPMuxNew();
    if (fixture.animated) {
        WebPMuxSetAnimationParams(mux, &(WebPMuxAnimParams){0});
        add_image(mux, fixture, &stored, stored.width / 2, stored.height / 2);
    }
    add_image(mux, fixture, &stored, 0, 0);
    add_chunk(mux, "EXIF", stored.exif);
    add_chunk(mux, "ICCP", stored.profile);
    WebPData file;
    ck_assert_int_eq(WebPMuxAssemble(mux, &file), WEBP_MUX_OK);
    GByteArray *bytes = g_byte_array_append(g_byte_array_new(), file.bytes, file.size);
    WebPDataClear(&file);
    WebPMuxDelete(mux);
    return bytes;
}

#else

GByteArray *fixture_webp(Fixture fixture G_GNUC_UNUSED)
{
    skip_test("libwebp");
}

#endif
