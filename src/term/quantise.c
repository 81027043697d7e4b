/* Bins colours at five bits a channel, then keeps halving the box of bins with the most error. */
#include "term/quantise.h"

#include <glib.h>

enum { KEYS = 1 << 15 };

typedef struct {
    uint16_t key;
    uint8_t mean[3];
    uint32_t count;
    uint32_t sums[3];
} Bin;

typedef struct {
    Bin *bins;
    int count;
    double mean[3];
    int widest; /* channel */
    double error;
} Box;

static int key_of(const uint8_t *rgb)
{
    return (rgb[0] >> 3) << 10 | (rgb[1] >> 3) << 5 | rgb[2] >> 3;
}

/* `slots` maps a key to its bin's place, counted from 1. */
static int fill_bins(Image image, Bin *bins, uint16_t *slots)
{
    int count = 0;
    const uint8_t *end = image.rgb + (size_t)image.width * image.height * 3;
    for (const uint8_t *rgb = image.rgb; rgb < end; rgb += 3) {
        int key = key_of(rgb);
        if (!slots[key]) {
            bins[count] = (Bin){.key = key};
            slots[key] = ++count;
        }
        Bin *bin = &bins[slots[key] - 1];
        bin->count++;
        for (int channel = 0; channel < 3; channel++)
            bin->sums[channel] += rgb[channel];
    }
    for (Bin *bin = bins; bin < bins + count; bin++)
        for (int channel = 0; channel < 3; channel++)
            bin->mean[channel] = (bin->sums[channel] + bin->count / 2) / bin->count;
    return count;
}

static Box measure(Bin *bins, int count)
{
    uint64_t pixels = 0, sums[3] = {0}, squares[3] = {0};
    for (const Bin *bin = bins; bin < bins + count; bin++) {
        pixels += bin->count;
        for (int channel = 0; channel < 3; channel++) {
            uint64_t weighted = (uint64_t)bin->mean[channel] * bin->count;
            sums[channel] += weighted;
            squares[channel] += weighted * bin->mean[channel];
        }
    }
    Box box = {.bins = bins, .count = count};
    for (int channel = 0; channel < 3; channel++) {
        box.mean[channel] = (double)sums[channel] / (double)pixels;
        double error = (double)squares[channel] - box.mean[channel] * (double)sums[channel];
        if (count > 1 && error > box.error) {
            box.error = error;
            box.widest = channel;
        }
    }
    return box;
}

/* Keeps the lower half in `box` and returns the upper. */
static Box halve(Box *box)
{
    int lower = 0;
    for (int i = 0; i < box->count; i++) {
        if (box->bins[i].mean[box->widest] > box->mean[box->widest])
            continue;
        Bin held = box->bins[lower];
        box->bins[lower++] = box->bins[i];
        box->bins[i] = held;
    }
    Box upper = measure(box->bins + lower, box->count - lower);
    *box = measure(box->bins, lower);
    return upper;
}

Palette quantise(Image image, uint8_t *indices)
{
    g_autofree Bin *bins = g_new(Bin, KEYS);
    g_autofree uint16_t *slots = g_new0(uint16_t, KEYS);
    Box boxes[PALETTE_SIZE] = {measure(bins, fill_bins(image, bins, slots))};
    Palette palette = {.count = 1};
    while (palette.count < PALETTE_SIZE) {
        Box *worst = boxes;
        for (Box *box = boxes; box < boxes + palette.count; box++)
            worst = box->error > worst->error ? box : worst;
        if (worst->error <= 0)
            break;
        boxes[palette.count++] = halve(worst);
    }
    for (int index = 0; index < palette.count; index++) {
        for (int channel = 0; channel < 3; channel++)
            palette.colours[index][channel] = (uint8_t)(boxes[index].mean[channel] + 0.5);
        for (int i = 0; i < boxes[index].count; i++)
            slots[boxes[index].bins[i].key] = index;
    }
    for (size_t pixel = 0; pixel < (size_t)image.width * image.height; pixel++)
        indices[pixel] = slots[key_of(image.rgb + 3 * pixel)];
    return palette;
}
