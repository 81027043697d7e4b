/* Reads the primary image of a HEIC or AVIF file through libheif. */
#include "store/photo/loader.h"
#include <string.h>

enum { BRAND_BYTES = 4, MAJOR_BRAND_AT = 8, FIRST_WITH_TONE_MAPS = 0x01120000 };

/* Whether the box that opens the file lists `brand`, which has four letters. */
static bool has_brand(const uint8_t *head, size_t size, const char *brand)
{
    if (size < MAJOR_BRAND_AT || memcmp(head, "\0\0\0", 3) != 0 || memcmp(head + 4, "ftyp", 4) != 0)
        return false;
    size_t box_end = MIN(size, head[3]);
    for (size_t at = MAJOR_BRAND_AT; at + BRAND_BYTES <= box_end; at += BRAND_BYTES)
        if (memcmp(head + at, brand, BRAND_BYTES) == 0)
            return true;
    return false;
}

/* Videos open with the same box, and differ only in the brands that it lists. */
bool heif_is_picture(const uint8_t *head, size_t size)
{
    static const char *const brands[] = {"heic", "heix", "heim", "heis", "mif1", "avif", "avis"};
    for (size_t i = 0; i < G_N_ELEMENTS(brands); i++)
        if (has_brand(head, size, brands[i]))
            return true;
    return false;
}

const char *heif_advice(const uint8_t *head, size_t size, HeifAbilities abilities)
{
    if (has_brand(head, size, "avif") || has_brand(head, size, "avis"))
        return abilities.av1 ? NULL : "install libheif's AVIF decoder, libheif-plugin-dav1d";
    if (!abilities.hevc)
        return "install libheif's HEIC decoder, libheif-plugin-libde265";
    if (has_brand(head, size, "tmap") && abilities.version < FIRST_WITH_TONE_MAPS)
        return "install libheif 1.18 or later for photos from iOS 18 on";
    return NULL;
}

#ifdef HAVE_LIBHEIF

#include <dlfcn.h>
#include <libheif/heif.h>
#include <unistd.h>

#include "store/photo/sink.h"

/* libheif is loaded on first use: its video codecs would otherwise slow every launch. */
#define LATE_HEIF_FUNCTIONS(X)                                                                     \
    X(get_version_number)                                                                          \
    X(have_decoder_for_format)                                                                     \
    X(context_alloc)                                                                               \
    X(context_free)                                                                                \
    X(context_read_from_reader)                                                                    \
    X(context_get_primary_image_handle)                                                            \
    X(image_handle_release)                                                                        \
    X(image_handle_get_ispe_width)                                                                 \
    X(image_handle_get_ispe_height)                                                                \
    X(image_handle_get_luma_bits_per_pixel)                                                        \
    X(image_handle_has_alpha_channel)                                                              \
    X(image_handle_is_premultiplied_alpha)                                                         \
    X(image_handle_get_raw_color_profile_size)                                                     \
    X(image_handle_get_raw_color_profile)                                                          \
    X(image_handle_get_nclx_color_profile)                                                         \
    X(nclx_color_profile_free)                                                                     \
    X(decode_image)                                                                                \
    X(image_release)                                                                               \
    X(image_get_width)                                                                             \
    X(image_get_height)                                                                            \
    X(image_get_plane_readonly)

/* Each member is the library's function of that name, less the "heif_". */
typedef struct {
#define MEMBER(name) __typeof__(heif_##name) *(name);
    LATE_HEIF_FUNCTIONS(MEMBER)
#undef MEMBER
} LateHeif;

static LateHeif functions;

/* Returns why it failed, or NULL. */
static void *find_functions(void *unused G_GNUC_UNUSED)
{
#define SYMBOL(name) {"heif_" #name, (void **)&functions.name},
    static const struct {
        const char *name;
        void **address;
    } symbols[] = {LATE_HEIF_FUNCTIONS(SYMBOL)};
#undef SYMBOL

    void *library = dlopen(LIBHEIF_FILE, RTLD_LAZY);
    if (!library)
        return g_strdup(dlerror());
    for (size_t i = 0; i < G_N_ELEMENTS(symbols); i++) {
        *symbols[i].address = dlsym(library, symbols[i].name);
        if (!*symbols[i].address)
            return g_strdup(dlerror());
    }
    /* libheif 1.12 has no such step. One broken plugin fails it, and leaves the rest working. */
    struct heif_error (*init)(void *parameters);
    *(void **)&init = dlsym(library, "heif_init");
    if (init)
        init(NULL);
    return NULL;
}

/* Safe on several threads at once. NULL if the library is not installed. */
static const LateHeif *late_heif(GError **error)
{
    static GOnce once = G_ONCE_INIT;
    const char *failure = g_once(&once, find_functions, NULL);
    if (!failure)
        return &functions;
    photo_fail(error, PHOTO_ERROR_UNSUPPORTED, "install libheif (%s)", failure);
    return NULL;
}

/* libheif holds the whole picture several times over while it converts and turns it. */
enum { COPIES_HELD = 3 };

typedef struct {
    const LateHeif *heif;
    struct heif_context *context;
    struct heif_image_handle *handle;
    struct heif_image *image;
    Share share;
} Decoder;

static int64_t tell(void *file)
{
    return ftello(((const PhotoFile *)file)->stream);
}

static int read_bytes(void *bytes, size_t count, void *file)
{
    return fread(bytes, 1, count, ((const PhotoFile *)file)->stream) != count;
}

static int seek(int64_t position, void *file)
{
    return fseeko(((const PhotoFile *)file)->stream, position, SEEK_SET);
}

static enum heif_reader_grow_status reaches(int64_t size, void *file)
{
    return size <= ((const PhotoFile *)file)->size ? heif_reader_grow_status_size_reached
                                                   : heif_reader_grow_status_size_beyond_eof;
}

/* libheif words an error as "kind: cause: detail", of which the last says the most. */
static bool fail(GError **error, PhotoError code, const char *message)
{
    g_autofree char *reason = g_strchomp(g_strdup(message));
    if (g_str_has_suffix(reason, ": Unspecified"))
        *strrchr(reason, ':') = '\0';
    const char *last = g_strrstr(reason, ": ");
    return photo_fail(error, code, "%s (libheif)", last ? last + strlen(": ") : reason);
}

static bool succeeded(struct heif_error result, GError **error)
{
    if (result.subcode == heif_suberror_End_of_data)
        return photo_fail_cut_short(error);
    switch (result.code) {
    case heif_error_Ok:
        return true;
    case heif_error_Unsupported_filetype:
    case heif_error_Unsupported_feature:
        return fail(error, PHOTO_ERROR_UNSUPPORTED, result.message);
    case heif_error_Memory_allocation_error:
        return fail(error, PHOTO_ERROR_TOO_LARGE, result.message);
    default:
        return fail(error, PHOTO_ERROR_DAMAGED, result.message);
    }
}

static bool open_primary(Decoder *decoder, const PhotoFile *file, GError **error)
{
    static const struct heif_reader reader = {
        .reader_api_version = 1,
        .get_position = tell,
        .read = read_bytes,
        .seek = seek,
        .wait_for_file_size = reaches,
    };
    const LateHeif *heif = decoder->heif;
    return succeeded(heif->context_read_from_reader(decoder->context, &reader, (void *)file, NULL),
                     error) &&
           succeeded(heif->context_get_primary_image_handle(decoder->context, &decoder->handle),
                     error);
}

static PixelFormat choose_format(const Decoder *decoder)
{
    if (!decoder->heif->image_handle_has_alpha_channel(decoder->handle))
        return PIXELS_RGB;
    bool premultiplied = decoder->heif->image_handle_is_premultiplied_alpha(decoder->handle);
    return premultiplied ? PIXELS_RGBA_PREMULTIPLIED : PIXELS_RGBA;
}

static bool take_share(Decoder *decoder, const PhotoFile *file, GError **error)
{
    const LateHeif *heif = decoder->heif;
    uint64_t width = (uint32_t)heif->image_handle_get_ispe_width(decoder->handle);
    uint64_t height = (uint32_t)heif->image_handle_get_ispe_height(decoder->handle);
    int sample_bytes = heif->image_handle_get_luma_bits_per_pixel(decoder->handle) > 8 ? 2 : 1;
    uint64_t copy = width * height * sample_bytes * pixel_bytes(choose_format(decoder));
    return budget_allows_pixels(width, height, error) &&
           budget_take(&decoder->share, file->size + copy * COPIES_HELD, error);
}

/* libheif applies the file's own turns and mirrors, so its EXIF orientation must be ignored. */
static bool decode(Decoder *decoder, GError **error)
{
    enum heif_chroma chroma = choose_format(decoder) == PIXELS_RGB ? heif_chroma_interleaved_RGB
                                                                   : heif_chroma_interleaved_RGBA;
    return succeeded(decoder->heif->decode_image(decoder->handle, &decoder->image,
                                                 heif_colorspace_RGB, chroma, NULL),
                     error);
}

static uint8_t *copy_profile(const Decoder *decoder, size_t *size)
{
    *size = decoder->heif->image_handle_get_raw_color_profile_size(decoder->handle);
    uint8_t *profile = g_malloc0(*size);
    if (profile)
        decoder->heif->image_handle_get_raw_color_profile(decoder->handle, profile);
    return profile;
}

/* A file may name a wide gamut instead of embedding a profile for it. */
static Gamut find_gamut(const Decoder *decoder)
{
    struct heif_color_profile_nclx *nclx = NULL;
    decoder->heif->image_handle_get_nclx_color_profile(decoder->handle, &nclx);
    if (!nclx)
        return GAMUT_SRGB;
    enum heif_color_primaries primaries = nclx->color_primaries;
    decoder->heif->nclx_color_profile_free(nclx);
    if (primaries == heif_color_primaries_SMPTE_EG_432_1)
        return GAMUT_DISPLAY_P3;
    return primaries == heif_color_primaries_ITU_R_BT_2020_2_and_2100_0 ? GAMUT_REC_2020
                                                                        : GAMUT_SRGB;
}

static bool draw(const Decoder *decoder, Card *card, GError **error)
{
    const LateHeif *heif = decoder->heif;
    size_t profile_size;
    g_autofree uint8_t *profile = copy_profile(decoder, &profile_size);
    Picture picture = {
        .width = heif->image_get_width(decoder->image, heif_channel_interleaved),
        .height = heif->image_get_height(decoder->image, heif_channel_interleaved),
        .format = choose_format(decoder),
        .orientation = ORIENTATION_UPRIGHT,
        .profile = profile,
        .profile_size = profile_size,
        .gamut = find_gamut(decoder),
    };
    int stride;
    const uint8_t *pixels =
        heif->image_get_plane_readonly(decoder->image, heif_channel_interleaved, &stride);
    if (!pixels || picture.width < 1 || picture.height < 1)
        return photo_fail(error, PHOTO_ERROR_DAMAGED, "the picture is empty");
    sink_whole(&picture, pixels, stride, card);
    return true;
}

/* What the player can install to read this file, or NULL. */
static const char *advise(const LateHeif *heif, const PhotoFile *file)
{
    uint8_t head[FORMAT_HEAD_BYTES];
    ssize_t size = pread(fileno(file->stream), head, sizeof head, 0);
    HeifAbilities abilities = {
        .version = heif->get_version_number(),
        .hevc = heif->have_decoder_for_format(heif_compression_HEVC),
        .av1 = heif->have_decoder_for_format(heif_compression_AV1),
    };
    return heif_advice(head, MAX(size, 0), abilities);
}

static bool load_aloud(const PhotoFile *file, Card *card, GError **error)
{
    const LateHeif *heif = late_heif(error);
    if (!heif)
        return false;
    Decoder decoder = {.heif = heif, .context = heif->context_alloc()};
    bool loaded = open_primary(&decoder, file, error) && take_share(&decoder, file, error) &&
                  decode(&decoder, error) && draw(&decoder, card, error);
    const char *advice = loaded ? NULL : advise(heif, file);
    if (advice && error && (*error)->code != PHOTO_ERROR_TOO_LARGE) {
        g_clear_error(error);
        photo_fail(error, PHOTO_ERROR_UNSUPPORTED, "%s", advice);
    }
    g_clear_pointer(&decoder.image, heif->image_release);
    g_clear_pointer(&decoder.handle, heif->image_handle_release);
    heif->context_free(decoder.context);
    budget_return(&decoder.share);
    return loaded;
}

/* libde265 prints its complaints about a damaged file straight to stderr. */
bool load_heif(const PhotoFile *file, Card *card, GError **error)
{
    return muted_load(load_aloud, file, card, error);
}

#else

bool load_heif(const PhotoFile *file G_GNUC_UNUSED, Card *card G_GNUC_UNUSED, GError **error)
{
    return photo_fail(error, PHOTO_ERROR_UNSUPPORTED,
                      "built without libheif; install it and build again");
}

#endif
