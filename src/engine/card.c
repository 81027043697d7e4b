/* A card, and the XOR that the whole game rests on. */
#include "engine/card.h"

#include <string.h>

#include "engine/vector.h"

void card_toggle(Card *canvas, const Card *card)
{
    vector_best()->xor_into(canvas->rgb, card->rgb, CARD_BYTES);
}

bool card_is_black(const Card *card)
{
    return card->rgb[0] == 0 && memcmp(card->rgb, card->rgb + 1, CARD_BYTES - 1) == 0;
}

/* Exact area averaging in integers, so that every machine gives the same bytes. */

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

static void average_row(const uint32_t *sums, Image source, int width, uint8_t *rgb)
{
    /* Multiplying is exact here: a sum stays under 2^27 and the area under 2^19. */
    enum { SHIFT = 46 };
    uint32_t area = source.width * source.height;
    uint64_t reciprocal = ((UINT64_C(1) << SHIFT) + area - 1) / area;
    Axis across = axis_new(source.width, width);
    for (int x = 0; x < width; x++) {
        Span span = next_span(&across);
        Pixel whole = {0};
        for (int inner = span.first + 1; inner < span.last; inner++)
            whole += pixel_at(sums, inner);
        Pixel sum = whole * (uint32_t)width + pixel_at(sums, span.first) * span.first_weight +
                    pixel_at(sums, span.last) * span.last_weight + area / 2;
        *rgb++ = sum[0] * reciprocal >> SHIFT;
        *rgb++ = sum[1] * reciprocal >> SHIFT;
        *rgb++ = sum[2] * reciprocal >> SHIFT;
    }
}

Image card_image(const Card *card)
{
    return (Image){CARD_WIDTH, CARD_HEIGHT, card->rgb};
}

enum { PROBES = 12 };

/* The commonest colour at the probes, or black if no other is at two of them. */
static uint32_t likely_ink(const uint8_t *corner, const size_t probes[PROBES])
{
    typedef int32_t Four __attribute__((vector_size(16)));
    int32_t seen[PROBES], best = 0;
    for (int probe = 0; probe < PROBES; probe++)
        seen[probe] = (int32_t)colour_at(corner + probes[probe]);
    for (int first = 0; first < PROBES; first += 4) {
        Four colours = {seen[first], seen[first + 1], seen[first + 2], seen[first + 3]},
             votes = {0};
        for (int voter = 0; voter < PROBES; voter++)
            votes -= colours == seen[voter]; /* true is -1 */
        Four standings = (votes << 24 | colours) & (colours != 0);
        for (int lane = 0; lane < 4; lane++)
            best = standings[lane] > best ? standings[lane] : best;
    }
    return best >> 24 > 1 ? best & 0xffffff : 0;
}

/* Like rooks, each in a row and a column of its own, so that no stripe slips between them. */
static void place_probes(Image source, int across, int down, size_t probes[PROBES])
{
    enum { COLUMN_STEP = 5 };
    for (int probe = 0; probe < PROBES; probe++) {
        size_t y = (2 * probe + 1) * down / (2 * PROBES);
        size_t x = (2 * (probe * COLUMN_STEP % PROBES) + 1) * across / (2 * PROBES);
        probes[probe] = (y * source.width + x) * 3;
    }
}

/* `rgb` holds the means of source rows `top` to `bottom`, and `width` pixels. */
static void ink_row(Image source, int top, int bottom, const size_t probes[PROBES], int width,
                    uint8_t *rgb)
{
    const VectorPath *path = vector_best();
    size_t stride = (size_t)source.width * 3;
    Area area = {source.rgb + top * stride, source.rgb + source.height * stride, stride, 0,
                 bottom - top};
    Axis across = axis_new(source.width, width);
    for (int x = 0; x < width; x++, rgb += 3, area.corner += (size_t)area.width * 3) {
        int left = next_span(&across).first;
        area.width = across.at - left;
        if (colour_at(area.corner) == colour_at(rgb))
            continue; /* most likely flat, and so its ink already */
        uint32_t ink = likely_ink(area.corner, probes);
        int enough = (area.width * area.height * INK_PERCENT + 99) / 100;
        if (ink && path->has_colour(&area, ink, enough))
            memcpy(rgb, (uint8_t[]){ink, ink >> 8, ink >> 16}, 3);
    }
}

/* Inks where there are `probes`, while the rows are still in the cache. */
static void resample(Image source, int width, int height, const size_t *probes, uint8_t *rgb)
{
    const VectorPath *path = vector_best();
    size_t row_bytes = (size_t)source.width * 3;
    _Alignas(32) uint32_t sums[CARD_STRIDE + 1];
    sums[row_bytes] = 0;
    Axis down = axis_new(source.height, height);
    for (int y = 0; y < height; y++, rgb += (size_t)width * 3) {
        Span span = next_span(&down);
        Band band = {
            .first = source.rgb + span.first * row_bytes,
            .row_bytes = row_bytes,
            .whole_rows = span.last - span.first - 1,
            .last = source.rgb + span.last * row_bytes,
            .first_weight = span.first_weight,
            .whole_weight = height,
            .last_weight = span.last_weight,
        };
        path->sum_band(&band, sums);
        average_row(sums, source, width, rgb);
        if (probes)
            ink_row(source, span.first, down.at, probes, width, rgb);
    }
}

void image_resample(Image source, int width, int height, uint8_t *rgb)
{
    resample(source, width, height, NULL, rgb);
}

void image_resample_inked(Image source, int width, int height, uint8_t *rgb)
{
    int across = source.width / width, down = source.height / height;
    size_t probes[PROBES];
    place_probes(source, across, down, probes);
    resample(source, width, height, across > 1 && down > 1 ? probes : NULL, rgb);
}
