/* The poster's colour space: lightness and two opposed hues, in which distance follows the eye. */
#pragma once

#include <stdint.h>
#include <stdlib.h>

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
