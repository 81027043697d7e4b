/* Reads JPEG through libjpeg, scaled down while it decodes. */
#include "store/photo/loader.h"

#include <jpeglib.h>
#include <setjmp.h>
#include <stdlib.h>

#include <jerror.h> /* after jpeglib.h, whose settings decide which messages exist */

#include "store/photo/sink.h"

enum {
    EXIF_MARKER = JPEG_APP0 + 1,
    PROFILE_MARKER = JPEG_APP0 + 2,
    WHOLE_MARKER = 0xffff,
    MOST_SCANS = 500, /* encoders write about ten, and each costs a pass over the picture */
    ROWS_IN_FLIGHT = 64,
};

/* Owns everything that must outlive a longjmp. */
typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    jmp_buf escape;
    GError **error;
    bool ran_out; /* libjpeg met the end of the file, and made up an end marker */
    Share share;
    JOCTET *profile;
    Sink *sink;
} Decoder;

static PhotoError classify(int message)
{
    switch (message) {
    case JERR_BAD_PRECISION:
    case JERR_SOF_UNSUPPORTED:
    case JERR_CONVERSION_NOTIMPL:
    case JERR_FRACT_SAMPLE_NOTIMPL:
        return PHOTO_ERROR_UNSUPPORTED;
    case JERR_IMAGE_TOO_BIG:
    case JERR_OUT_OF_MEMORY:
        return PHOTO_ERROR_TOO_LARGE;
    default:
        return PHOTO_ERROR_DAMAGED;
    }
}

static void on_error(j_common_ptr jpeg)
{
    Decoder *decoder = jpeg->client_data;
    char reason[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, reason);
    if (decoder->ran_out)
        photo_fail_cut_short(decoder->error);
    else
        photo_fail(decoder->error, classify(jpeg->err->msg_code), "%s", reason);
    longjmp(decoder->escape, 1);
}

/* libjpeg only warns about lost data, and would go on to fill the gap with grey. */
static void on_message(j_common_ptr jpeg, int level)
{
    Decoder *decoder = jpeg->client_data;
    int message = jpeg->err->msg_code;
    bool harmless = message == JWRN_EXTRANEOUS_DATA || message == JWRN_JFIF_MAJOR ||
                    message == JWRN_ADOBE_XFORM || message == JWRN_NOT_SEQUENTIAL ||
                    message == JWRN_BOGUS_ICC;
    if (message == JWRN_JPEG_EOF) {
        decoder->ran_out = true;
        /* Huffman decoding reads ahead, and warns again if it needed what was not there. */
        harmless = !decoder->jpeg.arith_code;
    }
    if (level < 0 && !harmless)
        on_error(jpeg);
}

static bool has_every_coefficient(j_decompress_ptr jpeg)
{
    for (int i = 0; i < jpeg->num_components; i++) {
        if (!jpeg->comp_info[i].quant_table) /* set by the component's first scan */
            return false;
        for (int k = 0; jpeg->progressive_mode && k < DCTSIZE2; k++)
            if (jpeg->coef_bits[i][k] != 0)
                return false;
    }
    return true;
}

/* Stops at the scan that completes the picture. An encoder may end it sooner, with a marker. */
static bool read_scans(Decoder *decoder)
{
    j_decompress_ptr jpeg = &decoder->jpeg;
    for (;;) {
        int reached = jpeg_consume_input(jpeg);
        if (jpeg->input_scan_number > MOST_SCANS)
            return photo_fail(decoder->error, PHOTO_ERROR_DAMAGED, "more than %d scans",
                              MOST_SCANS);
        if (reached == JPEG_REACHED_EOI && decoder->ran_out)
            return photo_fail_cut_short(decoder->error);
        if (reached == JPEG_REACHED_EOI ||
            (reached == JPEG_SCAN_COMPLETED && has_every_coefficient(jpeg)))
            return jpeg_start_output(jpeg, jpeg->input_scan_number);
    }
}

static Orientation find_orientation(j_decompress_ptr jpeg)
{
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next)
        if (orientation_has_exif_prefix(marker->data, marker->data_length))
            return orientation_from_exif(marker->data, marker->data_length);
    return ORIENTATION_UPRIGHT;
}

static PixelFormat choose_format(j_decompress_ptr jpeg)
{
    if (jpeg->out_color_space == JCS_CMYK)
        return jpeg->saw_Adobe_marker ? PIXELS_CMYK_INVERTED : PIXELS_CMYK;
    jpeg->out_color_space = JCS_RGB;
    return PIXELS_RGB;
}

/* Only halves, quarters and eighths have fast transforms. */
static void choose_scale(j_decompress_ptr jpeg, Picture *picture)
{
    int spare = sink_spare_factor(picture);
    jpeg->scale_denom = spare >= 8 ? 8 : spare >= 4 ? 4 : spare >= 2 ? 2 : 1;
    jpeg_calc_output_dimensions(jpeg);
    picture->width = jpeg->output_width;
    picture->height = jpeg->output_height;
}

/* A file of several scans keeps every coefficient, whatever the scale. */
static uint64_t memory_needed(j_decompress_ptr jpeg)
{
    uint64_t bytes = (uint64_t)jpeg->image_width * jpeg->num_components * ROWS_IN_FLIGHT;
    if (jpeg_has_multiple_scans(jpeg))
        for (int i = 0; i < jpeg->num_components; i++)
            bytes += (uint64_t)jpeg->comp_info[i].width_in_blocks *
                     jpeg->comp_info[i].height_in_blocks * sizeof(JBLOCK);
    return bytes;
}

static Picture describe(Decoder *decoder)
{
    j_decompress_ptr jpeg = &decoder->jpeg;
    unsigned profile_size = 0;
    jpeg_read_icc_profile(jpeg, &decoder->profile, &profile_size);
    return (Picture){
        .width = jpeg->image_width,
        .height = jpeg->image_height,
        .format = choose_format(jpeg),
        .grey = jpeg->jpeg_color_space == JCS_GRAYSCALE,
        .orientation = find_orientation(jpeg),
        .profile = decoder->profile,
        .profile_size = profile_size,
    };
}

static bool decode(Decoder *decoder, FILE *stream, Card *card)
{
    j_decompress_ptr jpeg = &decoder->jpeg;
    if (setjmp(decoder->escape))
        return false;
    jpeg_create_decompress(jpeg);
    jpeg_stdio_src(jpeg, stream);
    jpeg_save_markers(jpeg, EXIF_MARKER, WHOLE_MARKER);
    jpeg_save_markers(jpeg, PROFILE_MARKER, WHOLE_MARKER);
    jpeg_read_header(jpeg, TRUE);
    if (!budget_allows_pixels(jpeg->image_width, jpeg->image_height, decoder->error) ||
        !budget_take(&decoder->share, memory_needed(jpeg), decoder->error))
        return false;

    Picture picture = describe(decoder);
    choose_scale(jpeg, &picture);
    jpeg->buffered_image = jpeg_has_multiple_scans(jpeg);
    jpeg_start_decompress(jpeg);
    if (jpeg->buffered_image && !read_scans(decoder))
        return false;
    decoder->sink = sink_new(&picture, card);
    JSAMPARRAY row = jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE,
                                             picture.width * pixel_bytes(picture.format), 1);
    while (jpeg->output_scanline < jpeg->output_height) {
        jpeg_read_scanlines(jpeg, row, 1);
        sink_add_row(decoder->sink, row[0]);
    }
    return true; /* what follows the last pixel is never read */
}

bool load_jpeg(const PhotoFile *file, Card *card, GError **error)
{
    Decoder decoder = {.error = error};
    decoder.jpeg.client_data = &decoder;
    decoder.jpeg.err = jpeg_std_error(&decoder.errors);
    decoder.errors.error_exit = on_error;
    decoder.errors.emit_message = on_message;

    bool loaded = decode(&decoder, file->stream, card);
    jpeg_destroy_decompress(&decoder.jpeg);
    g_clear_pointer(&decoder.sink, sink_free);
    free(decoder.profile);
    budget_return(&decoder.share);
    return loaded;
}
