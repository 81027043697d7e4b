/* The stages of a poster, and the half-size draft that they hand from one to the next. */
#pragma once

#include "engine/card.h"
#include "engine/poster_colour.h"

enum {
    DRAFT_WIDTH = CARD_WIDTH / 2,
    DRAFT_HEIGHT = CARD_HEIGHT / 2,
    DRAFT_PIXELS = DRAFT_WIDTH * DRAFT_HEIGHT,
    MAX_INKS = 8,
};

typedef struct {
    int count;
    Colour inks[MAX_INKS];
} Palette;

/* One pixel of a stack of layers that are blurred together. No value is negative. */
typedef struct {
    uint16_t layer[MAX_INKS];
} Stack;

/* How much of a neighbour's value a blur carries into a pixel, out of 65536. */
typedef struct {
    uint16_t left, above;
} Flow;

typedef struct {
    Colour photo[DRAFT_PIXELS];
    Palette palette;
    uint8_t ink_at[DRAFT_PIXELS];

    /* Scratch, which any stage may overwrite. */
    Stack stacks[DRAFT_PIXELS];
    Flow flows[DRAFT_PIXELS];
    int queue[DRAFT_PIXELS];
    uint8_t marks[DRAFT_PIXELS];
} Draft;

typedef struct {
    uint8_t rgb[MAX_INKS][3];
} PrintInks;

/* Fills `photo` with the card: halved, well exposed and rid of its grain. */
void poster_develop(Draft *draft, const Card *card);

/* Fills `palette` with the few colours that best stand for `photo`. */
void poster_choose_palette(Draft *draft);

/* Fills `ink_at` with large, plain shapes. */
void poster_cut_shapes(Draft *draft);

/* Gives the vivid colours that the shapes are printed in. */
PrintInks poster_mix_inks(const Draft *draft);

/* Sets `flows` so that a blur reaches about `reach` pixels, and stops at the edges of `photo`. */
void poster_flow_within_edges(Draft *draft, int reach, int edge_contrast);

/* Blurs `stacks` along `flows`. */
void poster_blur(Draft *draft);

/* Fills `stacks` with how much of each pixel's close surroundings each ink covers. */
void poster_measure_cover(Draft *draft);

/* The ink whose layer is highest. */
static inline int stack_highest(const Stack *stack)
{
    int highest = 0;
    for (int ink = 1; ink < MAX_INKS; ink++)
        if (stack->layer[ink] > stack->layer[highest])
            highest = ink;
    return highest;
}
