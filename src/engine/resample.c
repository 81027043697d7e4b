/* Exact area averaging in integers, so that every machine gives the same bytes. */
#include "engine/resample.h"

#include <string.h>

#include "engine/vector.h"

/* The source pixels under one output pixel, along one axis. With `target` output pixels, a whole
 * source pixel weighs `target`, and a span's weights add up to `source`. */
typedef struct {
    int first, last;
    uint32_t first_weight, last_weight;
} Span;

typedef struct {
    int source, target;
    int step, step_rest;
    int at, rest;
} Axis;

static Axis axis_new(int source, int target)
{
    return (Axis){source, target, source / target, source % target, 0, 0};
}

static inline Span next_span(Axis *axis)
{
    Span span = {.first = axis->at, .first_weight = axis->target - axis->rest};
    axis->rest += axis->step_rest;
    int carry = axis->rest >= axis->target;
    axis->at += axis->step + carry;
    axis->rest -= carry * axis->target;
    span.last = axis->rest ? axis->at : axis->at - 1;
    span.last_weight = axis->rest ? axis->rest : axis->target;
    if (span.first == span.last) {
        span.first_weight = axis->source;
        span.last_weight = 0;
    }
    return span;
}

/* Red, green, blue, and a fourth lane that is ignored. */
typedef uint32_t Pixel __attribute__((vector_size(16), aligned(4), may_alias));

static inline Pixel pixel_at(const uint32_t *sums, int x)
{
    return *(const Pixel *)(sums + 3 * x);
}

/* One output row's source rows, added up by column, and how to divide them by a pixel's area. */
typedef struct {
    _Alignas(32) uint32_t sums[CARD_STRIDE + 1];
    uint32_t width, half_area;
    uint64_t reciprocal;
} Averager;

/* Multiplying is exact here: a sum stays under 2^27 and the area under 2^19. */
enum { RECIPROCAL_SHIFT = 46 };

/* Its sums begin as zeroes, since a pixel's fourth lane may read one that was never filled. */
static void averager_start(Averager *averager, Image source, int width)
{
    uint32_t area = source.width * source.height;
    averager->width = width;
    averager->half_area = area / 2;
    averager->reciprocal = ((UINT64_C(1) << RECIPROCAL_SHIFT) + area - 1) / area;
}

static inline void average(const Averager *averager, Span span, uint8_t *restrict rgb)
{
    const uint32_t *sums = averager->sums;
    Pixel whole = {0};
    for (int inner = span.first + 1; inner < span.last; inner++)
        whole += pixel_at(sums, inner);
    Pixel sum = whole * averager->width + pixel_at(sums, span.first) * span.first_weight +
                pixel_at(sums, span.last) * span.last_weight + averager->half_area;
    rgb[0] = sum[0] * averager->reciprocal >> RECIPROCAL_SHIFT;
    rgb[1] = sum[1] * averager->reciprocal >> RECIPROCAL_SHIFT;
    rgb[2] = sum[2] * averager->reciprocal >> RECIPROCAL_SHIFT;
}

static Band band_of(Image source, Span rows, int height)
{
    size_t row_bytes = (size_t)source.width * 3;
    return (Band){
        .first = source.rgb + rows.first * row_bytes,
        .row_bytes = row_bytes,
        .whole_rows = rows.last - rows.first - 1,
        .last = source.rgb + rows.last * row_bytes,
        .first_weight = rows.first_weight,
        .whole_weight = height,
        .last_weight = rows.last_weight,
    };
}

void image_resample(Image source, int width, int height, uint8_t *rgb)
{
    if (source.width == width && source.height == height) {
        memcpy(rgb, source.rgb, (size_t)width * height * 3);
        return;
    }
    Averager averager = {0};
    averager_start(&averager, source, width);
    Axis down = axis_new(source.height, height);
    for (int y = 0; y < height; y++) {
        Band band = band_of(source, next_span(&down), height);
        vector_best()->sum_band(&band, blocks_of(0, band.row_bytes), averager.sums);
        Axis across = axis_new(source.width, width);
        for (int x = 0; x < width; x++, rgb += 3)
            average(&averager, next_span(&across), rgb);
    }
}

/* ---- Inks ---- */

enum { MOST_INKED = CARD_WIDTH / 2 };

/* Like rooks, each in a row and a column of its own, so that no stripe slips between them. None is
 * on the area's last pixel, since a probe reads a fourth byte. */
static void place_probes(Image source, int across, int down, size_t probes[PROBES])
{
    enum { COLUMN_STEP = 5 };
    for (int probe = 0; probe < PROBES; probe++) {
        int y = (2 * probe + 1) * down / (2 * PROBES);
        int x = (2 * (probe * COLUMN_STEP % PROBES) + 1) * across / (2 * PROBES);
        x -= x == across - 1 && y == down - 1;
        probes[probe] = ((size_t)y * source.width + x) * 3;
    }
}

/* What every row of one shrinking shares. */
typedef struct {
    Image source;
    int width;
    size_t probes[PROBES];
    Span columns[MOST_INKED];
    int lefts[MOST_INKED], widths[MOST_INKED]; /* of each area, in bytes and in pixels */
    Averager averager;
} Inker;

/* Probes and counts jump about, which defeats the processor's own look-ahead. */
static inline void fetch_ahead(const uint8_t *bytes, size_t count)
{
    for (size_t at = 0; at < count; at += BLOCK)
        __builtin_prefetch(bytes + at, 0, 2);
}

/* Inks come first, since most of a poster then needs no mean. `rows` is an area's height. */
static void ink_row(Inker *inker, const Band *band, int rows, uint8_t *restrict rgb)
{
    const VectorPath *path = vector_best();
    uint32_t inks[MOST_INKED];
    path->likely_inks(band->first, inker->lefts, inker->width, inker->probes, inks);
    Area area = {.end = inker->source.rgb + inker->source.height * band->row_bytes,
                 .stride = band->row_bytes,
                 .height = rows};
    int means[MOST_INKED], mean_count = 0;
    Blocks wanted = 0;
    for (int x = 0; x < inker->width; x++) {
        size_t left = inker->lefts[x];
        area.corner = band->first + left;
        area.width = inker->widths[x];
        unsigned pixels = area.width * rows;
        fetch_ahead(band->last + left * rows, (size_t)3 * pixels);
        bool is_inked =
            inks[x] && path->has_colour(&area, inks[x], (int)((pixels * INK_PERCENT + 99) / 100));
        /* With no branch, which would be missed too often. A mean goes over its ink afterwards. */
        rgb[3 * x] = inks[x];
        rgb[3 * x + 1] = inks[x] >> 8;
        rgb[3 * x + 2] = inks[x] >> 16;
        means[mean_count] = x;
        mean_count += !is_inked;
    }
    for (const int *x = means; x < means + mean_count; x++)
        wanted |= blocks_of(inker->lefts[*x], 3 * inker->columns[*x].last + 3);
    path->sum_band(band, wanted, inker->averager.sums);
    for (const int *x = means; x < means + mean_count; x++)
        average(&inker->averager, inker->columns[*x], rgb + 3 * *x);
}

void image_resample_inked(Image source, int width, int height, uint8_t *rgb)
{
    if (source.width < 2 * width || source.height < 2 * height) {
        image_resample(source, width, height, rgb);
        return;
    }
    Inker inker = {.source = source, .width = width};
    place_probes(source, source.width / width, source.height / height, inker.probes);
    averager_start(&inker.averager, source, width);
    Axis across = axis_new(source.width, width), down = axis_new(source.height, height);
    for (int x = 0; x < width; x++) {
        inker.columns[x] = next_span(&across);
        inker.lefts[x] = 3 * inker.columns[x].first;
        inker.widths[x] = across.at - inker.columns[x].first;
    }
    for (int y = 0; y < height; y++, rgb += (size_t)width * 3) {
        Span rows = next_span(&down);
        Band band = band_of(source, rows, height);
        ink_row(&inker, &band, down.at - rows.first, rgb);
    }
}
