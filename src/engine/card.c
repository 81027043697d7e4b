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

void image_resample(Image source, int width, int height, uint8_t *rgb)
{
    const VectorPath *path = vector_best();
    size_t row_bytes = (size_t)source.width * 3;
    _Alignas(32) uint32_t sums[CARD_STRIDE + 1];
    sums[row_bytes] = 0;
    Axis down = axis_new(source.height, height);
    for (int y = 0; y < height; y++) {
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
        average_row(sums, source, width, rgb + (size_t)y * width * 3);
    }
}
