/* Crops and area-resamples a stream of rows, in integers so that every machine agrees. */
#include "store/photo/sink.h"

#include <glib.h>
#include <lcms2.h>
#include <libexif/exif-data.h>
#include <string.h>

#include "engine/card.h"

typedef struct ColourProfile ColourProfile;

/* The card as the stored rows see it: pixel (x, y) is at byte origin + x * across + y * down. */
typedef struct {
    int width, height;
    int origin, across, down;
} Placement;

/* Converts colour profiles, printing inks and alpha to plain sRGB. */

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

/* NULL for plain sRGB, a broken profile, or one for another kind of pixel. */
static ColourProfile *colour_profile_open(const Picture *picture)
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

static void colour_profile_close(ColourProfile *profile)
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

/* Applies the profile, if any, then puts alpha over black. PIXELS_RGB may convert in place. */
static void colour_to_srgb(ColourProfile *profile, PixelFormat format, const uint8_t *pixels,
                           uint8_t *rgb, int count)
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

/* Reads the EXIF orientation and turns it into steps across the card. */

enum { LONGEST_EXIF = 65535 };

static const uint8_t exif_prefix[] = {'E', 'x', 'i', 'f', 0, 0};

static Placement orientation_placement(Orientation orientation)
{
    enum {
        RIGHT = 3,
        DOWN = CARD_STRIDE,
        LAST_COLUMN = (CARD_WIDTH - 1) * RIGHT,
        LAST_ROW = (CARD_HEIGHT - 1) * DOWN,
    };
    static const Placement placements[] = {
        [ORIENTATION_UPRIGHT] = {CARD_WIDTH, CARD_HEIGHT, 0, RIGHT, DOWN},
        [ORIENTATION_MIRROR] = {CARD_WIDTH, CARD_HEIGHT, LAST_COLUMN, -RIGHT, DOWN},
        [ORIENTATION_HALF_TURN] = {CARD_WIDTH, CARD_HEIGHT, LAST_ROW + LAST_COLUMN, -RIGHT, -DOWN},
        [ORIENTATION_FLIP] = {CARD_WIDTH, CARD_HEIGHT, LAST_ROW, RIGHT, -DOWN},
        [ORIENTATION_TRANSPOSE] = {CARD_HEIGHT, CARD_WIDTH, 0, DOWN, RIGHT},
        [ORIENTATION_TURN_RIGHT] = {CARD_HEIGHT, CARD_WIDTH, LAST_COLUMN, DOWN, -RIGHT},
        [ORIENTATION_TRANSVERSE] = {CARD_HEIGHT, CARD_WIDTH, LAST_ROW + LAST_COLUMN, -DOWN, -RIGHT},
        [ORIENTATION_TURN_LEFT] = {CARD_HEIGHT, CARD_WIDTH, LAST_ROW, -DOWN, RIGHT},
    };
    return placements[orientation];
}

bool orientation_has_exif_prefix(const uint8_t *bytes, size_t size)
{
    return size >= sizeof exif_prefix && memcmp(bytes, exif_prefix, sizeof exif_prefix) == 0;
}

Orientation orientation_from_exif(const uint8_t *exif, size_t size)
{
    g_autoptr(GByteArray) block = g_byte_array_new();
    if (!orientation_has_exif_prefix(exif, size))
        g_byte_array_append(block, exif_prefix, sizeof exif_prefix);
    g_byte_array_append(block, exif, MIN(size, LONGEST_EXIF));

    ExifData *data = exif_data_new_from_data(block->data, block->len);
    if (!data)
        return ORIENTATION_UPRIGHT;
    const ExifEntry *entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int value = 0;
    if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= sizeof(ExifShort))
        value = exif_get_short(entry->data, exif_data_get_byte_order(data));
    exif_data_unref(data);
    bool known = value >= ORIENTATION_UPRIGHT && value <= ORIENTATION_TURN_LEFT;
    return known ? (Orientation)value : ORIENTATION_UPRIGHT;
}

enum {
    /* Lengths are in units this fine, so the centred crop and each card pixel end on whole ones. */
    SOURCE_PIXEL = 3840,
    RECIPROCAL_BITS = 55,
    VECTOR_BYTES = 16,
};
G_STATIC_ASSERT(SOURCE_PIXEL % (2 * CARD_WIDTH) == 0 && SOURCE_PIXEL % (2 * CARD_HEIGHT) == 0);

struct Sink {
    Card *card;
    Placement placement;
    PixelFormat format;
    ColourProfile *profile;
    int card_pixel;           /* the side of one, in units */
    uint64_t area_reciprocal; /* divides by its area */
    int first_column, columns;
    int left;        /* units from the first column to the crop */
    int64_t row_top; /* units from the top of the crop to the next row; negative above it */
    int lines_done;
    uint32_t *sums; /* the card line in progress, still at the picture's width */
    uint8_t *rgb;
};

static int card_pixel_units(const Picture *picture)
{
    bool is_on_its_side = picture->orientation >= ORIENTATION_TRANSPOSE;
    return MIN((int64_t)picture->width * SOURCE_PIXEL / (is_on_its_side ? CARD_HEIGHT : CARD_WIDTH),
               (int64_t)picture->height * SOURCE_PIXEL /
                   (is_on_its_side ? CARD_WIDTH : CARD_HEIGHT));
}

int sink_spare_factor(const Picture *picture)
{
    return MAX(1, card_pixel_units(picture) / SOURCE_PIXEL);
}

Sink *sink_new(const Picture *picture, Card *card)
{
    Placement placement = orientation_placement(picture->orientation);
    int64_t side = card_pixel_units(picture);
    int64_t left = ((int64_t)picture->width * SOURCE_PIXEL - placement.width * side) / 2;
    int64_t top = ((int64_t)picture->height * SOURCE_PIXEL - placement.height * side) / 2;
    int first_column = left / SOURCE_PIXEL;
    int columns = picture->width - 2 * first_column;
    Sink *sink = g_new(Sink, 1);
    *sink = (Sink){
        .card = card,
        .placement = placement,
        .format = picture->format,
        .profile = colour_profile_open(picture),
        .card_pixel = side,
        .area_reciprocal = (UINT64_C(1) << RECIPROCAL_BITS) / (side * side) + 1,
        .first_column = first_column,
        .columns = columns,
        .left = left % SOURCE_PIXEL,
        .row_top = -top,
        .sums = g_new0(uint32_t, columns * 3),
        .rgb = g_new0(uint8_t, columns * 3),
    };
    return sink;
}

void sink_free(Sink *sink)
{
    colour_profile_close(sink->profile);
    g_free(sink->sums);
    g_free(sink->rgb);
    g_free(sink);
}

static void accumulate(uint32_t *restrict sums, const uint8_t *restrict bytes, int count,
                       uint16_t weight)
{
    /* GCC vectorises at -O2 only when the length is fixed. */
    for (; count >= VECTOR_BYTES; count -= VECTOR_BYTES)
        for (int i = 0; i < VECTOR_BYTES; i++)
            *sums++ += (uint32_t)weight * *bytes++;
    for (int i = 0; i < count; i++)
        sums[i] += (uint32_t)weight * bytes[i];
}

static uint8_t average(uint64_t total, uint64_t reciprocal)
{
    return (total * reciprocal + (UINT64_C(1) << (RECIPROCAL_BITS - 1))) >> RECIPROCAL_BITS;
}

static void write_line(const Sink *sink)
{
    Placement placement = sink->placement;
    int offset = placement.origin + sink->lines_done * placement.down;
    const uint32_t *column = sink->sums;
    int unused = SOURCE_PIXEL - sink->left;
    for (int x = 0; x < placement.width; x++, offset += placement.across) {
        uint64_t red = 0, green = 0, blue = 0;
        for (int needed = sink->card_pixel; needed > 0;) {
            if (unused == 0) {
                column += 3;
                unused = SOURCE_PIXEL;
            }
            uint64_t weight = MIN(needed, unused);
            red += weight * column[0];
            green += weight * column[1];
            blue += weight * column[2];
            needed -= weight;
            unused -= weight;
        }
        uint8_t *pixel = sink->card->rgb + offset;
        pixel[0] = average(red, sink->area_reciprocal);
        pixel[1] = average(green, sink->area_reciprocal);
        pixel[2] = average(blue, sink->area_reciprocal);
    }
}

static void finish_line(Sink *sink)
{
    write_line(sink);
    memset(sink->sums, 0, sizeof *sink->sums * sink->columns * 3);
    sink->lines_done++;
    /* Plain RGB converts last: a card has a fortieth of a phone photo's pixels. */
    if (sink->lines_done == sink->placement.height && sink->format == PIXELS_RGB && sink->profile)
        colour_to_srgb(sink->profile, PIXELS_RGB, sink->card->rgb, sink->card->rgb,
                       CARD_WIDTH * CARD_HEIGHT);
}

void sink_add_row(Sink *sink, const uint8_t *row)
{
    int64_t from = MAX(sink->row_top, 0);
    sink->row_top += SOURCE_PIXEL;
    int64_t to = MIN(sink->row_top, (int64_t)sink->placement.height * sink->card_pixel);
    if (from >= to)
        return;

    row += (size_t)sink->first_column * pixel_bytes(sink->format);
    if (sink->format != PIXELS_RGB) {
        colour_to_srgb(sink->profile, sink->format, row, sink->rgb, sink->columns);
        row = sink->rgb;
    }
    while (from < to) {
        int64_t line_bottom = (int64_t)(sink->lines_done + 1) * sink->card_pixel;
        int64_t weight = MIN(to, line_bottom) - from;
        accumulate(sink->sums, row, sink->columns * 3, weight);
        from += weight;
        if (from == line_bottom)
            finish_line(sink);
    }
}

void sink_whole(const Picture *picture, const uint8_t *pixels, size_t stride, Card *card)
{
    Sink *sink = sink_new(picture, card);
    for (int y = 0; y < picture->height; y++)
        sink_add_row(sink, pixels + y * stride);
    sink_free(sink);
}
