/* Encodes a fixture as PNG, in any colour type and depth. */
#include "support/fixture.h"

#include <png.h>

#include "support/suite.h"

typedef struct {
    png_color colours[PNG_MAX_PALETTE_LENGTH];
    uint8_t alphas[PNG_MAX_PALETTE_LENGTH];
    int count;
} Palette;

static void append(png_structp png, png_bytep bytes, size_t count)
{
    g_byte_array_append(png_get_io_ptr(png), bytes, count);
}

static uint8_t palette_index(Palette *palette, const uint8_t *rgba)
{
    for (int i = 0; i < palette->count; i++) {
        png_color known = palette->colours[i];
        if (known.red == rgba[0] && known.green == rgba[1] && known.blue == rgba[2] &&
            palette->alphas[i] == rgba[3])
            return i;
    }
    ck_assert_int_lt(palette->count, PNG_MAX_PALETTE_LENGTH);
    palette->colours[palette->count] = (png_color){rgba[0], rgba[1], rgba[2]};
    palette->alphas[palette->count] = rgba[3];
    return palette->count++;
}

static int colour_type(Fixture fixture)
{
    if (fixture.space == SPACE_PALETTE)
        return PNG_COLOR_TYPE_PALETTE;
    return (fixture.space == SPACE_GREY ? 0 : PNG_COLOR_MASK_COLOR) |
           (fixture.alpha ? PNG_COLOR_MASK_ALPHA : 0);
}

/* One byte a sample, or two at a depth of 16. */
static GByteArray *make_samples(Fixture fixture, const Stored *stored, Palette *palette)
{
    GByteArray *samples = g_byte_array_new();
    for (int i = 0; i < stored->width * stored->height; i++) {
        const uint8_t *rgba = stored->rgba + i * 4;
        if (fixture.space == SPACE_PALETTE) {
            g_byte_array_append(samples, &(uint8_t){palette_index(palette, rgba)}, 1);
            continue;
        }
        for (int c = 0; c < (fixture.alpha ? 4 : 3); c++) {
            uint8_t sample = rgba[c] >> MAX(0, 8 - fixture.depth);
            if (fixture.space != SPACE_GREY || c == 1 || c == 3)
                g_byte_array_append(samples, (uint8_t[]){sample, sample}, (fixture.depth + 7) / 8);
        }
    }
    return samples;
}

static void write_exif(png_structp png, const GByteArray *exif)
{
    if (exif->len)
        png_write_chunk(png, (png_const_bytep) "eXIf", exif->data + EXIF_PREFIX_BYTES,
                        exif->len - EXIF_PREFIX_BYTES);
}

GByteArray *fixture_png(Fixture fixture)
{
    fixture.depth = fixture.depth ? fixture.depth : 8;
    g_auto(Stored) stored = fixture_store(fixture);
    Palette palette = {0};
    g_autoptr(GByteArray) samples = make_samples(fixture, &stored, &palette);

    GByteArray *bytes = g_byte_array_new();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, bytes, append, NULL);
    png_set_compression_level(png, 1);
    png_set_IHDR(png, info, stored.width, stored.height, fixture.depth, colour_type(fixture),
                 fixture.progressive ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (palette.count)
        png_set_PLTE(png, info, palette.colours, palette.count);
    if (palette.count && fixture.alpha)
        png_set_tRNS(png, info, palette.alphas, palette.count, NULL);
    if (stored.profile->len)
        png_set_iCCP(png, info, "fixture", 0, stored.profile->data, stored.profile->len);
    png_write_info(png, info);
    if (!fixture.exif_last)
        write_exif(png, stored.exif);
    png_set_packing(png);
    for (int passes = png_set_interlace_handling(png); passes > 0; passes--)
        for (int y = 0; y < stored.height; y++)
            png_write_row(png, samples->data + samples->len / stored.height * y);
    if (fixture.exif_last)
        write_exif(png, stored.exif);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return bytes;
}
