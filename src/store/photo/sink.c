/* Crops and area-resamples a stream of rows, in integers so that every machine agrees. */
#include "store/photo/sink.h"

#include <glib.h>
#include <string.h>

#include "store/photo/colour.h"
#include "store/photo/orientation.h"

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
    Placement placement = orientation_placement(picture->orientation);
    return MIN((int64_t)picture->width * SOURCE_PIXEL / placement.width,
               (int64_t)picture->height * SOURCE_PIXEL / placement.height);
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
        .rgb = g_new(uint8_t, columns * 3),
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
