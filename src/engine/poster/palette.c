/* Chooses a poster's few colours by clustering the photograph's. */
#include "engine/poster/stages.h"

#include <limits.h>

enum {
    SAMPLE_STEP = 5,
    SAMPLES = (DRAFT_WIDTH / SAMPLE_STEP) * (DRAFT_HEIGHT / SAMPLE_STEP),
    CANDIDATES = 20,
    ROUNDS = 5,
    WANTED_INKS = 6,
    MIN_INK_DISTANCE = 28,
};

_Static_assert((int)WANTED_INKS <= MAX_INKS, "a draft has a layer for each ink");

typedef struct {
    int count;
    ColourSum members[CANDIDATES];
    Tint centres[CANDIDATES];
} Clusters;

static Tint sample(const Draft *draft, int index)
{
    int x = index % (DRAFT_WIDTH / SAMPLE_STEP) * SAMPLE_STEP + SAMPLE_STEP / 2;
    int y = index / (DRAFT_WIDTH / SAMPLE_STEP) * SAMPLE_STEP + SAMPLE_STEP / 2;
    return draft->photo[y * DRAFT_WIDTH + x];
}

/* Seeds each cluster as far as can be from the others, so that a small bright subject gets one. */
static void seed(Clusters *clusters, const Draft *draft)
{
    int gaps[SAMPLES];
    int farthest = 0;
    for (clusters->count = 0; clusters->count < CANDIDATES; clusters->count++) {
        Tint centre = clusters->centres[clusters->count] = sample(draft, farthest);
        farthest = 0;
        for (int i = 0; i < SAMPLES; i++) {
            int gap = colour_distance_squared(sample(draft, i), centre);
            if (clusters->count == 0 || gap < gaps[i])
                gaps[i] = gap;
            if (gaps[i] > gaps[farthest])
                farthest = i;
        }
    }
}

static int nearest_cluster(const Clusters *clusters, Tint colour)
{
    int nearest = 0, least = INT_MAX;
    for (int i = 0; i < clusters->count; i++) {
        int gap = colour_distance_squared(colour, clusters->centres[i]);
        if (gap < least) {
            least = gap;
            nearest = i;
        }
    }
    return nearest;
}

static void drop(Clusters *clusters, int index)
{
    clusters->count--;
    clusters->members[index] = clusters->members[clusters->count];
    clusters->centres[index] = clusters->centres[clusters->count];
}

/* One round of k-means. */
static void settle(Clusters *clusters, const Draft *draft)
{
    for (int i = 0; i < clusters->count; i++)
        clusters->members[i] = (ColourSum){0};
    for (int i = 0; i < SAMPLES; i++) {
        Tint colour = sample(draft, i);
        colour_add(&clusters->members[nearest_cluster(clusters, colour)], colour, 1);
    }
    for (int i = clusters->count - 1; i >= 0; i--) {
        clusters->centres[i] = colour_mean(&clusters->members[i]);
        if (clusters->members[i].weight == 0)
            drop(clusters, i);
    }
}

/* Ward's cost with more say for distance than for size: an accent outlasts a second green. */
static int64_t cost_of_joining(const Clusters *clusters, int a, int b)
{
    int64_t distance = colour_distance(clusters->centres[a], clusters->centres[b]);
    if (distance < MIN_INK_DISTANCE)
        return distance - MIN_INK_DISTANCE; /* negative: look-alikes join, however few are left */
    int64_t size_a = clusters->members[a].weight, size_b = clusters->members[b].weight;
    return distance * distance * distance * size_a * size_b / (size_a + size_b);
}

/* False when the clusters are already few and unlike. */
static bool join_closest(Clusters *clusters)
{
    int kept = 0, joined = 0;
    int64_t least = INT64_MAX;
    for (int b = 1; b < clusters->count; b++) {
        for (int a = 0; a < b; a++) {
            int64_t cost = cost_of_joining(clusters, a, b);
            if (cost < least) {
                least = cost;
                kept = a;
                joined = b;
            }
        }
    }
    if (clusters->count <= WANTED_INKS && least >= 0)
        return false;
    colour_add(&clusters->members[kept], clusters->centres[joined],
               clusters->members[joined].weight);
    clusters->centres[kept] = colour_mean(&clusters->members[kept]);
    drop(clusters, joined);
    return true;
}

/* A plain mean is muddy. This one favours the members that are least like the other clusters. */
static void purify(Clusters *clusters, const Draft *draft)
{
    ColourSum purest[CANDIDATES] = {0};
    for (int i = 0; i < clusters->count; i++)
        colour_add(&purest[i], clusters->centres[i], 1);
    for (int i = 0; i < SAMPLES; i++) {
        Tint colour = sample(draft, i);
        int own = nearest_cluster(clusters, colour), rival_gap = INT_MAX;
        for (int other = 0; other < clusters->count; other++)
            if (other != own)
                rival_gap = clamped(colour_distance_squared(colour, clusters->centres[other]), 0,
                                    rival_gap);
        colour_add(&purest[own], colour, rival_gap);
    }
    for (int i = 0; i < clusters->count; i++)
        clusters->centres[i] = colour_mean(&purest[i]);
}

void poster_choose_palette(Draft *draft)
{
    Clusters clusters;
    seed(&clusters, draft);
    for (int round = 0; round < ROUNDS; round++)
        settle(&clusters, draft);
    while (join_closest(&clusters))
        continue;
    purify(&clusters, draft);
    draft->ink_count = clusters.count;
    for (int ink = 0; ink < clusters.count; ink++)
        draft->palette[ink] = clusters.centres[ink];
}
