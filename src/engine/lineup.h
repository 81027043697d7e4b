/* Picks cards whose faces under a twist can all be told apart in an 80x24 window, and that give
 * every canvas one shortest solution. It works in integers, so every machine picks the same. */
#pragma once

#include "engine/twist.h"

/* A sketch is as large as a card in that window. */
enum { SKETCH_WIDTH = 16, SKETCH_HEIGHT = 12, SKETCH_VALUES = 3 * SKETCH_WIDTH * SKETCH_HEIGHT };
enum { PROBE_WORDS = 72 };

/* Numbers about their mean. */
typedef struct {
    int16_t values[SKETCH_VALUES];
    int64_t energy;
} Pattern;

/* How strong a picture's edges are, across and down; and its colours. */
typedef struct {
    Pattern edges, tones;
} Sketch;

/* Some of a picture's pixels, exactly. */
typedef struct {
    uint64_t words[PROBE_WORDS];
} Probe;

/* All that a line-up needs to know of a card. */
typedef struct {
    Sketch sketches[MOST_FACES];
    Probe probes[MOST_FACES];
    int boldness;
} Features;

void features_find(const Card *card, Twist twist, Features *features);

/* Start it as all zeroes but for the first two. */
typedef struct {
    Twist twist;
    bool is_lenient; /* for a theme with too few good cards: refuses only what is plainly unfair */
    int count;
    Sketch sketches[PLACES];          /* of the first faces */
    Probe basis[PLACES * MOST_FACES]; /* spans all the faces */
} Lineup;

/* Takes the card for the next place, unless it is faint, near-symmetric, or like another. */
bool lineup_admit(Lineup *lineup, const Features *features);
