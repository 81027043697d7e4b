/* The inner loops over pixels, in a portable and an AVX2 form that give the same bytes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Rows that one output row covers: the first and last in part, those between them wholly. */
typedef struct {
    const uint8_t *first;
    size_t row_bytes;
    int whole_rows; /* at most 257, so that their sum fits 16 bits */
    const uint8_t *last;
    uint32_t first_weight, whole_weight, last_weight;
} Band;

/* A bit for each 64 bytes of a row. */
typedef uint32_t Blocks;
enum { BLOCK = 64 };

/* Those that hold the bytes from `start` up to `end`. */
static inline Blocks blocks_of(size_t start, size_t end)
{
    return (UINT32_C(2) << (end - 1) / BLOCK) - (UINT32_C(1) << start / BLOCK);
}

/* A rectangle of RGB pixels, in a picture whose bytes stop at `end`. */
typedef struct {
    const uint8_t *corner, *end;
    size_t stride;
    int width, height;
} Area;

/* An area is sampled at so many probes, and so many areas are sampled at once. */
enum { PROBES = 12, LANES = 4 };

static inline uint32_t colour_at(const uint8_t *rgb)
{
    return rgb[0] | rgb[1] << 8 | rgb[2] << 16;
}

/* A card's width. The compiler vectorises only a loop whose length it knows. */
enum { LIGHT_ROW_PIXELS = 640 };

static inline uint8_t lightness_at(const uint8_t *rgb)
{
    return (uint8_t)((77 * rgb[0] + 150 * rgb[1] + 29 * rgb[2]) >> 8);
}

typedef struct {
    void (*xor_into)(uint8_t *restrict target, const uint8_t *restrict source, size_t count);
    void (*sum_band)(const Band *band, Blocks wanted, uint32_t *restrict sums);

    /* For the areas that start at `lefts` within a row: the commonest colour at the probes, or
     * black if no other is at two. Both arrays run on to a multiple of LANES, and a probe reads a
     * fourth byte. */
    void (*likely_inks)(const uint8_t *row, const int *lefts, int count,
                        const size_t probes[PROBES], uint32_t *inks);
    bool (*has_colour)(const Area *area, uint32_t colour, int count); /* in that many pixels */

    /* A card's row as its lightness, in one channel alone. */
    void (*light_row)(uint8_t *restrict target, const uint8_t *restrict source, int channel);
} VectorPath;

const VectorPath *vector_portable(void);

/* The fastest path that this processor can run. */
const VectorPath *vector_best(void);
