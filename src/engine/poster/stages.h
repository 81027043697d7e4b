/* The stages of a poster, and the half-size draft that they hand from one to the next. */
#pragma once

#include <stdint.h>
#include <stdlib.h>

#include "engine/card.h"

/* Steps of a Tint to one level of sRGB, so that repeated averaging loses nothing visible. */
enum { COLOUR_UNIT = 16 };

typedef struct {
    int light;
    int red;    /* negative for green */
    int yellow; /* negative for blue */
} Tint;

typedef struct {
    int64_t light, red, yellow, weight;
} ColourSum;

static inline int clamped(int value, int low, int high)
{
    return value < low ? low : value > high ? high : value;
}

static inline Tint colour_from_rgb(int red, int green, int blue)
{
    return (Tint){5 * red + 8 * green + 3 * blue, 16 * (red - green),
                  8 * (red + green) - 16 * blue};
}

/* The channels come out in COLOUR_UNITs, and may lie outside what a screen can show. */
static inline void colour_to_rgb(Tint colour, int rgb[3])
{
    rgb[1] = colour.light + (6 * colour.yellow - 13 * colour.red) / 32;
    rgb[0] = rgb[1] + colour.red;
    rgb[2] = rgb[1] + colour.red / 2 - colour.yellow;
}

static inline int colour_distance_squared(Tint a, Tint b)
{
    int light = a.light - b.light, red = a.red - b.red, yellow = a.yellow - b.yellow;
    return (light * light + red * red / 2 + yellow * yellow / 3) / (COLOUR_UNIT * COLOUR_UNIT);
}

/* In levels of sRGB. A rough root of the above, and much quicker than the true one. */
static inline int colour_distance(Tint a, Tint b)
{
    int light = abs(a.light - b.light);
    int red = abs(a.red - b.red) * 11 / 16;
    int yellow = abs(a.yellow - b.yellow) * 9 / 16;
    int hue = red > yellow ? red : yellow;
    int most = light > hue ? light : hue;
    return (5 * most + 3 * (light + red + yellow)) / (8 * COLOUR_UNIT);
}

static inline int colour_chroma(Tint colour)
{
    return colour_distance(colour, (Tint){.light = colour.light});
}

static inline void colour_add(ColourSum *sum, Tint colour, int64_t weight)
{
    sum->light += colour.light * weight;
    sum->red += colour.red * weight;
    sum->yellow += colour.yellow * weight;
    sum->weight += weight;
}

/* The mean of nothing is black. */
static inline Tint colour_mean(const ColourSum *sum)
{
    int64_t weight = sum->weight > 0 ? sum->weight : 1;
    return (Tint){sum->light / weight, sum->red / weight, sum->yellow / weight};
}

enum {
    DRAFT_WIDTH = CARD_WIDTH / 2,
    DRAFT_HEIGHT = CARD_HEIGHT / 2,
    DRAFT_PIXELS = DRAFT_WIDTH * DRAFT_HEIGHT,

    MAX_INKS = 8,
    /* A tone is an ink, lit or shaded: ink n is tone n when lit, and n + MAX_INKS when shaded. */
    MAX_TONES = 2 * MAX_INKS,
    /* The one bit that shade clears in each channel: plain on a card, but faint in a mix. */
    SHADE = 32,

    FULL_COVER = UINT8_MAX,
    STACK_ZERO = 1 << 14,
};

/* One pixel of several layers that are blurred together. */
typedef struct {
    uint16_t layer[MAX_INKS];
} Stack;

/* How much of a neighbour's value a blur carries into a pixel, out of 65536. */
typedef struct {
    uint16_t left, above;
} Flow;

/* How much of a pixel's close surroundings each tone takes up. */
typedef struct {
    uint8_t of[MAX_TONES];
} Cover;

typedef struct {
    Tint photo[DRAFT_PIXELS];
    int ink_count;
    Tint palette[MAX_TONES];
    uint8_t tone_at[DRAFT_PIXELS];

    /* Scratch, which any stage may overwrite. */
    union {
        Stack stacks[DRAFT_PIXELS];
        Cover covers[DRAFT_PIXELS];
        int queue[DRAFT_PIXELS];
    };
    Flow flows[DRAFT_PIXELS];
    uint8_t marks[DRAFT_PIXELS];
} Draft;

typedef struct {
    uint8_t rgb[3];
} Ink;

typedef struct {
    Ink of[MAX_INKS];
} Inks;

/* Fills `photo` with the card: halved, well exposed and rid of its grain. */
void poster_develop(Draft *draft, const Card *card);

/* Smooths `photo` along its lines, but not across them. */
void poster_follow_lines(Draft *draft);

/* Fills `palette` with the few colours that best stand for `photo`. */
void poster_choose_palette(Draft *draft);

/* Fills `tone_at` with large, plain shapes, all lit. */
void poster_cut_shapes(Draft *draft);

/* Gives the colours that those shapes are printed in. */
Inks poster_mix_inks(const Draft *draft);

/* Shades the darker parts of each shape. It uses up `photo` and `palette`. */
void poster_shade(Draft *draft);

/* Sets `flows` so that a blur reaches about `reach` pixels, and fades at edges in `photo`. */
void poster_flow_within_edges(Draft *draft, int reach, int edge_contrast);

/* Blurs `stacks` along `flows`. */
void poster_blur(Draft *draft);

/* Fills `covers` from `tone_at`. */
void poster_measure_cover(Draft *draft);

/* The ink that covers most, in whichever of its two tones covers more. */
int poster_leading_tone(const Cover *cover);

static inline int pixel_near(int x, int y)
{
    return clamped(y, 0, DRAFT_HEIGHT - 1) * DRAFT_WIDTH + clamped(x, 0, DRAFT_WIDTH - 1);
}

static inline Stack stack_from_colour(Tint colour)
{
    return (Stack){{colour.light, colour.red + STACK_ZERO, colour.yellow + STACK_ZERO}};
}

static inline Tint stack_to_colour(const Stack *stack)
{
    return (Tint){stack->layer[0], stack->layer[1] - STACK_ZERO, stack->layer[2] - STACK_ZERO};
}

static inline int stack_highest(const Stack *stack)
{
    int highest = 0, height = stack->layer[0];
    for (int i = 1; i < MAX_INKS; i++) {
        if (stack->layer[i] > height) {
            height = stack->layer[i];
            highest = i;
        }
    }
    return highest;
}
