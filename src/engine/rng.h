/* Portable random numbers. Seeds and dailies rest on these exact sequences: never change them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

/* One seed feeds several streams, so that drawing more from one never shifts another. */
typedef enum {
    STREAM_CARDS,
    STREAM_MIX,
    STREAM_DAILY,
    STREAM_RIVAL,
    STREAM_RUSH,
    STREAM_TWIST,
    STREAM_JOURNEY
} Stream;

Rng rng_new(uint64_t seed, Stream stream);

/* Uniform in 0 to `bound` - 1. */
int rng_below(Rng *rng, int bound);
bool rng_chance(Rng *rng, int per_thousand);

/* Writes `wanted` different numbers below `count`, ascending, each set equally likely. */
void rng_sample(Rng *rng, int count, int wanted, int *chosen);
void rng_shuffle(Rng *rng, int *items, int count);

/* Folds a word into a hash, for telling things apart within a run. Nothing stored depends on it. */
static inline uint64_t hash_word(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 32;
}
