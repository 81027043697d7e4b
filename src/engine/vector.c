/* The inner loops over pixels, and the choice between them at run time. */
#include "engine/vector.h"

enum { BLOCK = 64 };

static void xor_portable(uint8_t *restrict target, const uint8_t *restrict source, size_t count)
{
    typedef uint8_t Lane __attribute__((vector_size(16), aligned(1), may_alias));
    size_t at = 0;
    for (; at + sizeof(Lane) <= count; at += sizeof(Lane))
        *(Lane *)(target + at) ^= *(const Lane *)(source + at);
    for (; at < count; at++)
        target[at] ^= source[at];
}

/* Inlined with a constant `count`, these loops become SSE2 or NEON. */
static inline void sum_block(const Band *band, size_t at, size_t count, uint32_t *restrict sums)
{
    uint16_t whole[BLOCK] = {0};
    for (int row = 1; row <= band->whole_rows; row++)
        for (size_t i = 0; i < count; i++)
            whole[i] += band->first[row * band->row_bytes + at + i];
    for (size_t i = 0; i < count; i++)
        sums[at + i] = band->first[at + i] * band->first_weight + whole[i] * band->whole_weight +
                       band->last[at + i] * band->last_weight;
}

static void sum_band_portable(const Band *band, uint32_t *restrict sums)
{
    size_t at = 0;
    for (; at + BLOCK <= band->row_bytes; at += BLOCK)
        sum_block(band, at, BLOCK, sums);
    sum_block(band, at, band->row_bytes - at, sums);
}

static bool has_colour_portable(const Area *area, uint32_t colour, int count)
{
    for (int y = 0; y < area->height && count > 0; y++)
        for (size_t x = 0; x < (size_t)area->width; x++)
            count -= colour_at(area->corner + y * area->stride + 3 * x) == colour;
    return count <= 0;
}

/* Inlined into each path, for the compiler to vectorise as that allows. */
__attribute__((always_inline)) static inline void
light_row(uint8_t *restrict target, const uint8_t *restrict source, int channel)
{
    uint8_t red = channel == 0 ? UINT8_MAX : 0, green = channel == 1 ? UINT8_MAX : 0,
            blue = channel == 2 ? UINT8_MAX : 0;
    for (int x = 0; x < LIGHT_ROW_PIXELS; x++, target += 3, source += 3) {
        uint8_t light = lightness_at(source);
        target[0] = light & red;
        target[1] = light & green;
        target[2] = light & blue;
    }
}

static void light_row_portable(uint8_t *restrict target, const uint8_t *restrict source,
                               int channel)
{
    light_row(target, source, channel);
}

const VectorPath *vector_portable(void)
{
    static const VectorPath path = {xor_portable, sum_band_portable, has_colour_portable,
                                    light_row_portable};
    return &path;
}

#ifdef __x86_64__
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))

AVX2 static void light_row_avx2(uint8_t *restrict target, const uint8_t *restrict source,
                                int channel)
{
    light_row(target, source, channel);
}

AVX2 static void xor_avx2(uint8_t *restrict target, const uint8_t *restrict source, size_t count)
{
    typedef uint8_t Lane __attribute__((vector_size(32), aligned(1), may_alias));
    size_t at = 0;
    for (; at + BLOCK <= count; at += BLOCK) {
        ((Lane *)(target + at))[0] ^= ((const Lane *)(source + at))[0];
        ((Lane *)(target + at))[1] ^= ((const Lane *)(source + at))[1];
    }
    xor_portable(target + at, source + at, count - at);
}

AVX2 static inline __m256i widen_16(const uint8_t *bytes)
{
    return _mm256_cvtepu8_epi16(_mm_loadu_si128((const __m128i *)bytes));
}

AVX2 static inline void weigh_8(const Band *band, size_t at, __m128i whole, uint32_t *sums)
{
    __m128i ends = _mm_unpacklo_epi8(_mm_loadl_epi64((const __m128i *)(band->first + at)),
                                     _mm_loadl_epi64((const __m128i *)(band->last + at)));
    __m256i end_weights = _mm256_set1_epi32(band->first_weight | band->last_weight << 16);
    __m256i middle =
        _mm256_mullo_epi32(_mm256_cvtepu16_epi32(whole), _mm256_set1_epi32(band->whole_weight));
    __m256i edges = _mm256_madd_epi16(_mm256_cvtepu8_epi16(ends), end_weights);
    _mm256_storeu_si256((__m256i *)(sums + at), _mm256_add_epi32(middle, edges));
}

AVX2 static inline void weigh_16(const Band *band, size_t at, __m256i whole, uint32_t *sums)
{
    weigh_8(band, at, _mm256_castsi256_si128(whole), sums);
    weigh_8(band, at + 8, _mm256_extracti128_si256(whole, 1), sums);
}

AVX2 static void sum_band_avx2(const Band *shared, uint32_t *restrict sums)
{
    const Band band = *shared; /* a copy stays in registers across the stores */
    size_t at = 0;
    for (; at + BLOCK <= band.row_bytes; at += BLOCK) {
        __m256i a = _mm256_setzero_si256(), b = a, c = a, d = a;
        for (int row = 1; row <= band.whole_rows; row++) {
            const uint8_t *bytes = band.first + row * band.row_bytes + at;
            /* The next band: these strides defeat the processor's own look-ahead. */
            __builtin_prefetch(bytes + (band.whole_rows + 1) * band.row_bytes, 0, 2);
            a = _mm256_add_epi16(a, widen_16(bytes));
            b = _mm256_add_epi16(b, widen_16(bytes + 16));
            c = _mm256_add_epi16(c, widen_16(bytes + 32));
            d = _mm256_add_epi16(d, widen_16(bytes + 48));
        }
        weigh_16(&band, at, a, sums);
        weigh_16(&band, at + 16, b, sums);
        weigh_16(&band, at + 32, c, sums);
        weigh_16(&band, at + 48, d, sums);
    }
    sum_block(shared, at, band.row_bytes - at, sums);
}

/* Ten pixels at a time, which reads a little past each row of the area. */
AVX2 static bool has_colour_avx2(const Area *area, uint32_t colour, int count)
{
    enum { STEP = 10, EVERY_THIRD_BIT = 01111111111 };
    const uint8_t *last =
        area->corner + (area->height - 1) * area->stride + (size_t)area->width * 3;
    if (area->end - last < (ptrdiff_t)sizeof(__m256i))
        return has_colour_portable(area, colour, count);
    const __m256i channels = _mm256_setr_epi8(0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2,
                                              0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1);
    __m256i wanted = _mm256_shuffle_epi8(_mm256_set1_epi32((int)colour), channels);
    for (int x = 0; x < area->width && count > 0; x += STEP) {
        int left = area->width - x;
        uint32_t starts = left < STEP ? EVERY_THIRD_BIT >> 3 * (STEP - left) : EVERY_THIRD_BIT;
        const uint8_t *bytes = area->corner + (size_t)x * 3;
        for (int y = 0; y < area->height && count > 0; y++) {
            __m256i row = _mm256_loadu_si256((const __m256i *)(bytes + y * area->stride));
            uint32_t same = _mm256_movemask_epi8(_mm256_cmpeq_epi8(row, wanted));
            count -= __builtin_popcount(same & same >> 1 & same >> 2 & starts);
        }
    }
    return count <= 0;
}
#endif

const VectorPath *vector_best(void)
{
#ifdef __x86_64__
    static const VectorPath avx2 = {xor_avx2, sum_band_avx2, has_colour_avx2, light_row_avx2};
    if (__builtin_cpu_supports("avx2"))
        return &avx2;
#endif
    return vector_portable();
}
