/* A 64-bit linear congruential generator, with Knuth's constants and his selection sampling. */
#include "engine/rng.h"

/* SplitMix64's finaliser. An LCG alone would start neighbouring seeds on related sequences. */
static uint64_t scatter(uint64_t bits)
{
    bits += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static uint32_t next(Rng *rng)
{
    rng->state = rng->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return rng->state >> 32; /* the low bits have short periods */
}

Rng rng_new(uint64_t seed, Stream stream)
{
    return (Rng){scatter(scatter(seed) + stream)};
}

int rng_below(Rng *rng, int bound)
{
    uint32_t bucket = UINT32_MAX / (uint32_t)bound;
    uint32_t drawn;
    do
        drawn = next(rng) / bucket;
    while (drawn >= (uint32_t)bound);
    return (int)drawn;
}

bool rng_chance(Rng *rng, int per_thousand)
{
    return rng_below(rng, 1000) < per_thousand;
}

void rng_sample(Rng *rng, int count, int wanted, int *chosen)
{
    for (int item = 0, taken = 0; taken < wanted; item++)
        if (rng_below(rng, count - item) < wanted - taken)
            chosen[taken++] = item;
}

void rng_shuffle(Rng *rng, int *items, int count)
{
    for (int last = count - 1; last > 0; last--) {
        int other = rng_below(rng, last + 1);
        int held = items[last];
        items[last] = items[other];
        items[other] = held;
    }
}
