/* Reads WebP through libwebp, scaled down while it decodes. */
#include "store/photo/loader.h"

#ifdef HAVE_LIBWEBP

#include <webp/decode.h>
#include <webp/demux.h>

#include "store/photo/sink.h"

enum {
    HEADER_BYTES = 64,
    FORMAT_LOSSY = 1,
    LOSSLESS_BYTES_A_PIXEL = 5, /* libwebp holds such a picture, or an alpha plane, at full size */
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WebPDemuxer, WebPDemuxDelete)

static bool succeeded(VP8StatusCode status, GError **error)
{
    switch (status) {
    case VP8_STATUS_OK:
        return true;
    case VP8_STATUS_NOT_ENOUGH_DATA:
        return photo_fail_cut_short(error);
    case VP8_STATUS_OUT_OF_MEMORY:
        return photo_fail_out_of_memory(error);
    case VP8_STATUS_UNSUPPORTED_FEATURE:
        return photo_fail(error, PHOTO_ERROR_UNSUPPORTED, "unsupported WebP feature");
    default:
        return photo_fail(error, PHOTO_ERROR_DAMAGED, "corrupt WebP data");
    }
}

static bool read_features(FILE *stream, WebPBitstreamFeatures *features, GError **error)
{
    uint8_t header[HEADER_BYTES];
    size_t size = fread(header, 1, sizeof header, stream);
    rewind(stream);
    return succeeded(WebPGetFeatures(header, size, features), error) &&
           budget_allows_pixels(features->width, features->height, error);
}

static Picture choose_output(const WebPBitstreamFeatures *features)
{
    Picture picture = {
        .width = features->width,
        .height = features->height,
        .format = features->has_alpha || features->has_animation ? PIXELS_RGBA : PIXELS_RGB,
        .orientation = ORIENTATION_UPRIGHT,
    };
    /* Half the spare leaves enough either way up. A frame must keep its place on its canvas. */
    int factor = features->has_animation ? 1 : MAX(1, sink_spare_factor(&picture) / 2);
    picture.width /= factor;
    picture.height /= factor;
    return picture;
}

static uint64_t memory_needed(const PhotoFile *file, const WebPBitstreamFeatures *features,
                              const Picture *output)
{
    uint64_t bytes =
        file->size + (uint64_t)output->width * output->height * pixel_bytes(output->format);
    if (features->format != FORMAT_LOSSY || features->has_alpha)
        bytes += (uint64_t)features->width * features->height * LOSSLESS_BYTES_A_PIXEL;
    return bytes;
}

static WebPData find_chunk(const WebPDemuxer *demuxer, const char *name)
{
    WebPChunkIterator found;
    WebPData chunk = WebPDemuxGetChunk(demuxer, name, 1, &found) ? found.chunk : (WebPData){0};
    WebPDemuxReleaseChunkIterator(&found);
    return chunk;
}

static void read_metadata(const WebPDemuxer *demuxer, Picture *picture)
{
    WebPData exif = find_chunk(demuxer, "EXIF");
    if (exif.bytes)
        picture->orientation = orientation_from_exif(exif.bytes, exif.size);
    WebPData profile = find_chunk(demuxer, "ICCP");
    picture->profile = profile.bytes;
    picture->profile_size = profile.size;
}

static bool draw_frame(const WebPIterator *frame, bool animated, const Picture *picture, Card *card,
                       GError **error)
{
    size_t stride = (size_t)picture->width * pixel_bytes(picture->format);
    size_t size = stride * picture->height;
    size_t offset = frame->y_offset * stride + frame->x_offset * pixel_bytes(picture->format);
    WebPDecoderConfig config;
    g_autofree uint8_t *pixels = g_try_malloc0(size);
    if (!pixels || !WebPInitDecoderConfig(&config))
        return photo_fail_out_of_memory(error);
    if (offset >= size)
        return succeeded(VP8_STATUS_BITSTREAM_ERROR, error);

    config.options.use_scaling = !animated && frame->width != picture->width;
    config.options.scaled_width = picture->width;
    config.options.scaled_height = picture->height;
    config.output.colorspace = picture->format == PIXELS_RGBA ? MODE_RGBA : MODE_RGB;
    config.output.is_external_memory = true;
    config.output.u.RGBA = (WebPRGBABuffer){pixels + offset, stride, size - offset};
    if (!succeeded(WebPDecode(frame->fragment.bytes, frame->fragment.size, &config), error))
        return false;
    sink_whole(picture, pixels, stride, card);
    return true;
}

static bool decode(const WebPData *data, bool animated, Picture *picture, Card *card,
                   GError **error)
{
    WebPDemuxState state = WEBP_DEMUX_PARSE_ERROR;
    g_autoptr(WebPDemuxer) demuxer = WebPDemuxPartial(data, &state);
    if (state == WEBP_DEMUX_PARSING_HEADER || state == WEBP_DEMUX_PARSED_HEADER)
        return photo_fail_cut_short(error);
    WebPIterator frame;
    if (!demuxer || !WebPDemuxGetFrame(demuxer, 1, &frame))
        return succeeded(VP8_STATUS_BITSTREAM_ERROR, error);
    read_metadata(demuxer, picture);
    bool drawn = draw_frame(&frame, animated, picture, card, error);
    WebPDemuxReleaseIterator(&frame);
    return drawn;
}

bool load_webp(const PhotoFile *file, Card *card, GError **error)
{
    WebPBitstreamFeatures features;
    if (!read_features(file->stream, &features, error))
        return false;
    Picture picture = choose_output(&features);
    g_auto(Share) share = {0};
    if (!budget_take(&share, memory_needed(file, &features, &picture), error))
        return false;
    g_autofree uint8_t *bytes = g_try_malloc(file->size);
    if (!bytes)
        return photo_fail_out_of_memory(error);
    WebPData data = {bytes, fread(bytes, 1, file->size, file->stream)};
    if (ferror(file->stream))
        return photo_fail_from_errno(error);
    return decode(&data, features.has_animation, &picture, card, error);
}

#else

bool load_webp(const PhotoFile *file G_GNUC_UNUSED, Card *card G_GNUC_UNUSED, GError **error)
{
    return photo_fail(error, PHOTO_ERROR_UNSUPPORTED,
                      "built without libwebp; install it and build again");
}

#endif
