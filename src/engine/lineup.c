/* A mix keeps its cards' edges and loses their colours, so pictures are compared by edges. A
 * lenient line-up refuses only those that are alike in their colours too. */
#include "engine/lineup.h"

#include <stdlib.h>
#include <string.h>

enum { CELL = CARD_WIDTH / SKETCH_WIDTH, SAMPLES = 4, CHANNELS = 3 };

/* Likeness is a correlation of edges, in hundredths, and boldness a mean of `edge_between`. */
typedef struct {
    int like_itself, like_another;
    int boldness[TWISTS];
} Limits;

static const Limits strict = {35, 50, {0, 14, 14, 24, 23}};
static const Limits lenient = {65, 75, {0, 4, 4, 4, 4}};

typedef struct {
    int rgb[SKETCH_HEIGHT][SKETCH_WIDTH][CHANNELS];
    int width;
} Thumbnail;

/* From a few samples a cell, which lie the same on a card as on its mirror image. */
static void shrink(const Card *card, Twist twist, Thumbnail *small)
{
    enum { PITCH = CELL / SAMPLES };
    int margin = twist == TWIST_DOMINOES ? HALF_WIDTH / 2 : 0;
    *small = (Thumbnail){.width = (CARD_WIDTH - 2 * margin) / CELL};
    for (int y = PITCH / 2; y < CARD_HEIGHT; y += PITCH)
        for (int x = PITCH / 2; x < small->width * CELL; x += PITCH) {
            uint8_t rgb[CHANNELS];
            int column = margin + x, row = y;
            face_pixel(card, twist, 0, column - (column < CARD_WIDTH / 2),
                       row - (row < CARD_HEIGHT / 2), rgb);
            for (int channel = 0; channel < CHANNELS; channel++)
                small->rgb[y / CELL][x / CELL][channel] += rgb[twist == TWIST_PRISM ? 0 : channel];
        }
}

/* The root of the difference, so that one harsh edge does not outweigh a whole outline. */
static int edge_between(const int *a, const int *b)
{
    int difference = 0, root = 0;
    for (int channel = 0; channel < CHANNELS; channel++)
        difference += abs(a[channel] - b[channel]);
    for (int bit = 1 << 6; bit; bit >>= 1)
        if ((root + bit) * (root + bit) <= difference)
            root += bit;
    return root;
}

static const int *cell_of(const Thumbnail *small, int face, int x, int y)
{
    return small->rgb[face & FACE_FLIPPED ? SKETCH_HEIGHT - 1 - y : y]
                     [face & FACE_MIRRORED ? small->width - 1 - x : x];
}

/* Each direction is taken about its own mean. Returns that mean. */
static int add_edges(const Thumbnail *small, int face, int across, int16_t *edges)
{
    int down = !across, count = 0, sum = 0;
    for (int y = 0; y + down < SKETCH_HEIGHT; y++)
        for (int x = 0; x + across < small->width; x++)
            sum += edges[count++] = (int16_t)edge_between(
                cell_of(small, face, x, y), cell_of(small, face, x + across, y + down));
    int mean = count ? sum / count : 0;
    for (int index = 0; index < count; index++)
        edges[index] = (int16_t)(edges[index] - mean);
    return mean;
}

static void add_tones(const Thumbnail *small, int face, int16_t *tones)
{
    int cells = small->width * SKETCH_HEIGHT;
    for (int channel = 0; channel < CHANNELS; channel++, tones += cells) {
        int sum = 0;
        for (int cell = 0; cell < cells; cell++)
            sum += tones[cell] =
                (int16_t)(cell_of(small, face, cell % small->width, cell / small->width)[channel] /
                          (SAMPLES * SAMPLES));
        for (int cell = 0; cell < cells; cell++)
            tones[cell] = (int16_t)(tones[cell] - sum / cells);
    }
}

static int64_t overlap(const Pattern *a, const Pattern *b)
{
    int sum = 0;
    for (int index = 0; index < SKETCH_VALUES; index++)
        sum += a->values[index] * b->values[index];
    return sum;
}

static bool correlate(const Pattern *a, const Pattern *b, int hundredths)
{
    int64_t shared = overlap(a, b);
    return shared >= 0 &&
           shared * shared >= a->energy * b->energy / (100 * 100) * hundredths * hundredths;
}

static bool are_alike(const Lineup *lineup, const Sketch *a, const Sketch *b, int hundredths)
{
    return correlate(&a->edges, &b->edges, hundredths) &&
           (!lineup->is_lenient || correlate(&a->tones, &b->tones, hundredths));
}

static void take_probe(const Card *card, Twist twist, int face, Probe *probe)
{
    enum { PIXELS = sizeof probe->words / CHANNELS };
    uint8_t bytes[PIXELS][CHANNELS];
    int margin = twist == TWIST_DOMINOES ? HALF_WIDTH / 2 : 0;
    for (int index = 0; index < PIXELS; index++) /* the strides are primes, to scatter them */
        face_pixel(card, twist, face, margin + index * 241 % (CARD_WIDTH - 2 * margin),
                   index * 131 % CARD_HEIGHT, bytes[index]);
    memcpy(probe->words, bytes, sizeof bytes);
}

void features_find(const Card *card, Twist twist, Features *features)
{
    Thumbnail small;
    shrink(card, twist, &small);
    *features = (Features){0};
    for (int face = 0; face < twist_faces(twist); face++) {
        Sketch *sketch = &features->sketches[face];
        int turned = twist == TWIST_PRISM ? 0 : face;
        int upright = add_edges(&small, turned, 1, sketch->edges.values);
        int level = add_edges(&small, turned, 0, sketch->edges.values + SKETCH_VALUES / 2);
        add_tones(&small, turned, sketch->tones.values);
        sketch->edges.energy = overlap(&sketch->edges, &sketch->edges);
        sketch->tones.energy = overlap(&sketch->tones, &sketch->tones);
        /* The bands of a landscape run on into the picture beside it. */
        features->boldness = twist == TWIST_DOMINOES ? upright : (upright + level) / 2;
        take_probe(card, twist, face, &features->probes[face]);
    }
}

static int first_word(const Probe *probe)
{
    int word = 0;
    while (word < PROBE_WORDS && !probe->words[word])
        word++;
    return word;
}

/* Gaussian elimination over F2. Pictures that are independent in some pixels are so in all. */
static bool extends_basis(Probe *basis, int count, const Probe *probe)
{
    Probe *rest = &basis[count];
    *rest = *probe;
    for (const Probe *row = basis; row < rest; row++) {
        int pivot = first_word(row);
        if (rest->words[pivot] & row->words[pivot] & -row->words[pivot])
            for (int word = 0; word < PROBE_WORDS; word++)
                rest->words[word] ^= row->words[word];
    }
    return first_word(rest) < PROBE_WORDS;
}

bool lineup_admit(Lineup *lineup, const Features *features)
{
    int faces = twist_faces(lineup->twist), shapes = lineup->twist == TWIST_PRISM ? 1 : faces;
    /* A domino's picture meets only those on its own half. */
    int first_rival =
        lineup->twist == TWIST_DOMINOES && lineup->count >= PLACES / 2 ? PLACES / 2 : 0;
    const Limits *limits = lineup->is_lenient ? &lenient : &strict;
    if (features->boldness < limits->boldness[lineup->twist])
        return false;
    for (int face = 1; face < shapes; face++)
        if (are_alike(lineup, &features->sketches[0], &features->sketches[face],
                      limits->like_itself))
            return false;
    for (int rival = first_rival; rival < lineup->count; rival++)
        for (int face = 0; face < shapes; face++)
            if (are_alike(lineup, &lineup->sketches[rival], &features->sketches[face],
                          limits->like_another))
                return false;
    for (int face = 0; face < faces; face++)
        if (!extends_basis(lineup->basis, lineup->count * faces + face, &features->probes[face]))
            return false;
    lineup->sketches[lineup->count++] = features->sketches[0];
    return true;
}
