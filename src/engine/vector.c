/* The inner loops over pixels, and the choice between them at run time. */
#include "engine/vector.h"

#include <string.h>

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

static void sum_band_portable(const Band *band, Blocks wanted, uint32_t *restrict sums)
{
    for (; wanted; wanted &= wanted - 1) {
        size_t at = (size_t)__builtin_ctz(wanted) * BLOCK;
        if (at + BLOCK <= band->row_bytes)
            sum_block(band, at, BLOCK, sums);
        else
            sum_block(band, at, band->row_bytes - at, sums);
    }
}

static bool has_colour_portable(const Area *area, uint32_t colour, int count)
{
    for (int y = 0; y < area->height && count > 0; y++)
        for (size_t x = 0; x < (size_t)area->width; x++)
            count -= colour_at(area->corner + y * area->stride + 3 * x) == colour;
    return count <= 0;
}

/* Into each path, for the compiler to vectorise as that allows. */
#define INLINED __attribute__((always_inline)) static inline

static inline int32_t four_bytes_at(const uint8_t *bytes)
{
    return (int32_t)(bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24);
}

INLINED void likely_inks(const uint8_t *row, const int *lefts, int count,
                         const size_t probes[PROBES], uint32_t *inks)
{
    typedef int32_t Lanes __attribute__((vector_size(4 * LANES)));
    for (int x = 0; x < count; x += LANES) {
        const uint8_t *a = row + lefts[x], *b = row + lefts[x + 1], *c = row + lefts[x + 2],
                      *d = row + lefts[x + 3];
        Lanes seen[PROBES], best = {0};
#pragma GCC unroll 12
        for (int probe = 0; probe < PROBES; probe++) {
            size_t at = probes[probe];
            seen[probe] = 0xffffff & (Lanes){four_bytes_at(a + at), four_bytes_at(b + at),
                                             four_bytes_at(c + at), four_bytes_at(d + at)};
        }
#pragma GCC unroll 12
        for (int probe = 0; probe < PROBES - 1; probe++) {
            Lanes repeats = {0};
#pragma GCC unroll 12
            for (int later = probe + 1; later < PROBES; later++)
                repeats -= seen[later] == seen[probe]; /* true is -1 */
            Lanes standing = (repeats << 24 | seen[probe]) & (seen[probe] != 0);
            best ^= (best ^ standing) & (standing > best);
        }
        best &= 0xffffff & (best > 0xffffff);
        memcpy(inks + x, &best, sizeof best);
    }
}

static void likely_inks_portable(const uint8_t *row, const int *lefts, int count,
                                 const size_t probes[PROBES], uint32_t *inks)
{
    likely_inks(row, lefts, count, probes, inks);
}

INLINED void light_row(uint8_t *restrict target, const uint8_t *restrict source, int channel)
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
    static const VectorPath path = {xor_portable, sum_band_portable, likely_inks_portable,
                                    has_colour_portable, light_row_portable};
    return &path;
}

#ifdef __x86_64__
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))

AVX2 static void likely_inks_avx2(const uint8_t *row, const int *lefts, int count,
                                  const size_t probes[PROBES], uint32_t *inks)
{
    likely_inks(row, lefts, count, probes, inks);
}

AVX2 static void light_row_avx2(uint8_t *restrict target, const uint8_t *restrict source,
                                int channel)
{
    light_row(target, source, channel);
}

AVX2 static void xor_avx2(uint8_t *restrict target, const uint8_t *restrict source, size_t count)
{
    enum { STEP = 256, AHEAD = 8192 };
    typedef uint8_t Lane __attribute__((vector_size(32), aligned(1), may_alias));
    size_t at = 0;
    for (; at + STEP <= count; at += STEP) {
        /* The processor's own look-ahead stops at the end of each page, and needs a start. */
        __builtin_prefetch(target + at + AHEAD, 0, 2);
        __builtin_prefetch(source + at + AHEAD, 0, 2);
#pragma GCC unroll 8
        for (size_t lane = 0; lane < STEP / sizeof(Lane); lane++)
            ((Lane *)(target + at))[lane] ^= ((const Lane *)(source + at))[lane];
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

AVX2 static void sum_band_avx2(const Band *shared, Blocks wanted, uint32_t *restrict sums)
{
    const Band band = *shared; /* a copy stays in registers across the stores */
    Blocks whole = (UINT32_C(1) << band.row_bytes / BLOCK) - 1;
    size_t band_bytes = (band.whole_rows + 1) * band.row_bytes;
    sum_band_portable(shared, wanted & ~whole, sums);
    for (wanted &= whole; wanted; wanted &= wanted - 1) {
        size_t at = (size_t)__builtin_ctz(wanted) * BLOCK;
        __m256i a = _mm256_setzero_si256(), b = a, c = a, d = a;
        for (const uint8_t *bytes = band.first + band.row_bytes + at; bytes < band.last;
             bytes += band.row_bytes) {
            /* The next band: these strides defeat the processor's own look-ahead. */
            __builtin_prefetch(bytes + band_bytes, 0, 2);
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
}

AVX2 static inline uint64_t equal_bytes(const uint8_t *bytes, __m256i wanted)
{
    return (uint32_t)_mm256_movemask_epi8(
        _mm256_cmpeq_epi8(_mm256_loadu_si256((const __m256i *)bytes), wanted));
}

/* Twenty pixels at a time, which reads a little past each row of the area. */
AVX2 static bool has_colour_avx2(const Area *area, uint32_t colour, int count)
{
    enum { STEP = 20, HALF_BYTES = 3 * STEP / 2 };
    const uint64_t every_third_bit = 011111111111111111111;
    size_t last_row = (area->height - 1) * area->stride;
    if (area->end - (area->corner + last_row + (size_t)area->width * 3) < BLOCK)
        return has_colour_portable(area, colour, count);
    const __m256i channels = _mm256_setr_epi8(0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2,
                                              0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1);
    __m256i wanted = _mm256_shuffle_epi8(_mm256_set1_epi32((int)colour), channels);
    if (area->width <= STEP / 2) {
        /* So small that a missed branch would cost more than counting it all. */
        uint32_t starts = every_third_bit >> 3 * (STEP - area->width);
        for (size_t row = 0; row <= last_row; row += area->stride) {
            uint32_t same = equal_bytes(area->corner + row, wanted);
            count -= __builtin_popcount(same & same >> 1 & same >> 2 & starts);
        }
        return count <= 0;
    }
    for (int x = 0; x < area->width; x += STEP) {
        int left = area->width - x;
        uint64_t starts = every_third_bit >> (left < STEP ? 3 * (STEP - left) : 0);
        const uint8_t *top = area->corner + (size_t)x * 3;
        for (size_t row = 0; row <= last_row; row += area->stride) {
            uint64_t same = equal_bytes(top + row, wanted) |
                            equal_bytes(top + row + HALF_BYTES, wanted) << HALF_BYTES;
            if ((count -= __builtin_popcountll(same & same >> 1 & same >> 2 & starts)) <= 0)
                return true;
        }
    }
    return false;
}
#endif

const VectorPath *vector_best(void)
{
#ifdef __x86_64__
    static const VectorPath avx2 = {xor_avx2, sum_band_avx2, likely_inks_avx2, has_colour_avx2,
                                    light_row_avx2};
    if (__builtin_cpu_supports("avx2"))
        return &avx2;
#endif
    return vector_portable();
}
