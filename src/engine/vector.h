/* The inner loops over pixels, in a portable and an AVX2 form that give the same bytes. */
#pragma once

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

typedef struct {
    void (*xor_into)(uint8_t *restrict target, const uint8_t *restrict source, size_t count);
    void (*sum_band)(const Band *band, uint32_t *restrict sums);
} VectorPath;

const VectorPath *vector_portable(void);

/* The fastest path that this processor can run. */
const VectorPath *vector_best(void);
