/* What is measured: each of two deals in each of three windows. */
#pragma once

#include "bench/child.h"
#include "engine/card.h"
#include "store/hand.h"

#define SEED 1

enum { DECKS = 2, WINDOWS = 3, SCENES = DECKS * WINDOWS };
enum { BUILT_IN, PHOTOS };
enum { SMALL, MEDIUM, LARGE };

/* The Hard deal of SEED on one theme. */
typedef struct {
    const char *name;
    Hand *hand;
    Mix secret;
} Deck;

typedef struct {
    char name[32];
    const Deck *deck;
    Size window;
    Rect canvas;
} Scene;

/* Deals from the default theme and from a folder of photographs. */
void scenes_prepare(const char *photos);

/* `index` is below SCENES. */
const Scene *scene_at(int index);
const Scene *scene_of(int deck, int window);

/* The canvas after the keys 1 to `moves`. Good until the next call. */
Image scene_canvas(const Scene *scene, int moves);

/* The game on this scene, in Explore so that no key ends it. `flags` may be NULL. */
Child *scene_play(const Scene *scene, const char *const *flags);

/* A row for each larger window: its time beside the last one's, allowed the growth in cells. */
void scenes_report_growth(const double seconds[SCENES]);
