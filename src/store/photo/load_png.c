/* Reads PNG through libpng. A file that is already a card goes straight onto it. */
#include "store/photo/loader.h"

#include <png.h>
#include <string.h>

#include "store/photo/sink.h"

enum {
    LARGEST_CHUNK = 64 << 20,
    LIBPNG_BYTES_A_COLUMN = 16, /* two rows of 16-bit RGBA */
};

/* Owns everything that must outlive a longjmp. */
typedef struct {
    png_structp png;
    png_infop info;
    GError **error;
    Share share;
    uint8_t *rows;
    Sink *sink;
} Decoder;

static void on_error(png_structp png, const char *reason)
{
    photo_fail(png_get_error_ptr(png), PHOTO_ERROR_DAMAGED, "%s", reason);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png G_GNUC_UNUSED, const char *warning G_GNUC_UNUSED)
{
}

/* libpng's own reader says only "Read Error". */
static void read_bytes(png_structp png, png_bytep bytes, size_t count)
{
    FILE *stream = png_get_io_ptr(png);
    if (fread(bytes, 1, count, stream) == count)
        return;
    if (ferror(stream))
        photo_fail_from_errno(png_get_error_ptr(png));
    else
        photo_fail_cut_short(png_get_error_ptr(png));
    png_longjmp(png, 1);
}

static void configure(png_structp png, FILE *stream)
{
    static const png_byte wanted_chunks[] = "iCCP\0eXIf";
    png_set_read_fn(png, stream, read_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_chunk_malloc_max(png, LARGEST_CHUNK);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, wanted_chunks, 2);
#ifdef PNG_IGNORE_ADLER32
    /* Each chunk's CRC already guards the same data. */
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
}

static Orientation find_orientation(const Decoder *decoder, Orientation otherwise)
{
    png_bytep exif;
    png_uint_32 size;
    if (!png_get_eXIf_1(decoder->png, decoder->info, &size, &exif))
        return otherwise;
    return orientation_from_exif(exif, size);
}

static Picture describe(const Decoder *decoder, Orientation orientation)
{
    int type = png_get_color_type(decoder->png, decoder->info);
    bool alpha =
        (type & PNG_COLOR_MASK_ALPHA) || png_get_valid(decoder->png, decoder->info, PNG_INFO_tRNS);
    png_charp name;
    int compression;
    png_bytep profile = NULL;
    png_uint_32 profile_size = 0;
    png_get_iCCP(decoder->png, decoder->info, &name, &compression, &profile, &profile_size);
    return (Picture){
        .width = png_get_image_width(decoder->png, decoder->info),
        .height = png_get_image_height(decoder->png, decoder->info),
        .format = alpha ? PIXELS_RGBA : PIXELS_RGB,
        .grey = !(type & PNG_COLOR_MASK_COLOR),
        .orientation = orientation,
        .profile = profile,
        .profile_size = profile_size,
    };
}

static bool is_interlaced(const Decoder *decoder)
{
    return png_get_interlace_type(decoder->png, decoder->info) != PNG_INTERLACE_NONE;
}

static bool is_ready_card(const Decoder *decoder, const Picture *picture)
{
    return picture->width == CARD_WIDTH && picture->height == CARD_HEIGHT &&
           picture->format == PIXELS_RGB && picture->orientation == ORIENTATION_UPRIGHT &&
           !picture->profile && !is_interlaced(decoder);
}

static void ask_for_rgb(png_structp png)
{
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
}

static void read_rgb_card(const Decoder *decoder, Card *card)
{
    ask_for_rgb(decoder->png);
    for (int y = 0; y < CARD_HEIGHT; y++)
        png_read_row(decoder->png, card->rgb + y * CARD_STRIDE, NULL);
}

/* libpng expands a palette byte by byte; overlapping four-byte stores are faster. */
static void read_palette_card(const Decoder *decoder, Card *card)
{
    png_colorp palette = NULL;
    int count = 0;
    png_get_PLTE(decoder->png, decoder->info, &palette, &count);
    uint8_t colours[PNG_MAX_PALETTE_LENGTH][4] = {0};
    for (int i = 0; i < count; i++) {
        colours[i][0] = palette[i].red;
        colours[i][1] = palette[i].green;
        colours[i][2] = palette[i].blue;
    }
    png_set_packing(decoder->png);
    png_set_check_for_invalid_index(decoder->png, 0);
    for (int y = 0; y < CARD_HEIGHT; y++) {
        uint8_t indices[CARD_WIDTH];
        png_read_row(decoder->png, indices, NULL);
        uint8_t *pixel = card->rgb + y * CARD_STRIDE;
#pragma GCC unroll 16
        for (int x = 0; x < CARD_WIDTH - 1; x++, pixel += 3)
            memcpy(pixel, colours[indices[x]], 4);
        memcpy(pixel, colours[indices[CARD_WIDTH - 1]], 3);
    }
}

static bool read_through_sink(Decoder *decoder, const Picture *picture, Card *card)
{
    /* No interlaced row is complete until the last pass, so all of them must be held. */
    int rows_held = is_interlaced(decoder) ? picture->height : 1;
    size_t stride = (size_t)picture->width * pixel_bytes(picture->format);
    uint64_t bytes =
        (uint64_t)stride * rows_held + (uint64_t)picture->width * LIBPNG_BYTES_A_COLUMN;
    if (!budget_allows_pixels(picture->width, picture->height, decoder->error) ||
        !budget_take(&decoder->share, bytes, decoder->error))
        return false;
    decoder->rows = g_try_malloc0_n(rows_held, stride);
    if (!decoder->rows)
        return photo_fail_out_of_memory(decoder->error);

    decoder->sink = sink_new(picture, card);
    ask_for_rgb(decoder->png);
    for (int passes = png_set_interlace_handling(decoder->png); passes > 0; passes--) {
        for (int y = 0; y < picture->height; y++) {
            uint8_t *row = decoder->rows + y % rows_held * stride;
            png_read_row(decoder->png, row, NULL);
            if (passes == 1)
                sink_add_row(decoder->sink, row);
        }
    }
    return true;
}

static bool decode(Decoder *decoder, FILE *stream, Card *card, Orientation *used)
{
    if (setjmp(png_jmpbuf(decoder->png)))
        return false;
    configure(decoder->png, stream);
    png_read_info(decoder->png, decoder->info);
    *used = find_orientation(decoder, *used);
    Picture picture = describe(decoder, *used);
    if (!is_ready_card(decoder, &picture)) {
        if (!read_through_sink(decoder, &picture, card))
            return false;
    } else if (png_get_color_type(decoder->png, decoder->info) == PNG_COLOR_TYPE_PALETTE) {
        read_palette_card(decoder, card);
    } else {
        read_rgb_card(decoder, card);
    }
    png_read_end(decoder->png, decoder->info);
    return true;
}

/* `used` is the orientation to assume, and becomes the one applied; `stated` is the file's own. */
static bool read_once(FILE *stream, Card *card, Orientation *used, Orientation *stated,
                      GError **error)
{
    Decoder decoder = {.error = error};
    decoder.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, ignore_warning);
    decoder.info = png_create_info_struct(decoder.png);
    bool loaded =
        decoder.info ? decode(&decoder, stream, card, used) : photo_fail_out_of_memory(error);
    *stated = find_orientation(&decoder, *used);
    png_destroy_read_struct(&decoder.png, &decoder.info, NULL);
    g_clear_pointer(&decoder.sink, sink_free);
    g_free(decoder.rows);
    budget_return(&decoder.share);
    return loaded;
}

bool load_png(const PhotoFile *file, Card *card, GError **error)
{
    Orientation used = ORIENTATION_UPRIGHT, stated;
    if (!read_once(file->stream, card, &used, &stated, error))
        return false;
    if (stated == used)
        return true;
    /* The EXIF came after the pixels. That is rare enough to read them twice. */
    used = stated;
    rewind(file->stream);
    return read_once(file->stream, card, &used, &stated, error);
}
