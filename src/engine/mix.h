/* A set of the eight places on the board. Places count from 0; a player sees 1 to 8. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "engine/rng.h"

enum { PLACES = 8, ALL_PLACES = (1 << PLACES) - 1 };

typedef uint8_t Mix;

static inline Mix mix_of(int place)
{
    return (Mix)(1U << place);
}

static inline bool mix_has(Mix mix, int place)
{
    return mix & mix_of(place);
}

static inline int mix_count(Mix mix)
{
    return __builtin_popcount(mix);
}

/* The lowest place of a mix that is not empty. */
static inline int mix_first(Mix mix)
{
    return __builtin_ctz(mix);
}

/* A random place of a mix that is not empty. */
int mix_pick(Mix mix, Rng *rng);

typedef struct {
    char text[2 * PLACES];
} MixText;

/* As a player reads it: "2 5 7". */
MixText mix_text(Mix mix);
