/* Chooses a poster's colours. */
#include <limits.h>

#include "engine/poster/stages.h"

/* Chooses a poster's few colours by clustering the photograph's. */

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

/* Turns a poster's palette into vivid inks whose edges survive being XORed with other cards. */

enum {
    WHITE = 255,
    CHROMA_PERCENT = 122,
    CONTRAST_PERCENT = 108,
    DARKEST = 36 * COLOUR_UNIT,
    TUNING_ROUNDS = 2,

    /* What straying from the wanted colour costs, against an edge that a mix would distort. */
    LIGHT_PRICE = 15,
    HUE_PRICE = 45,
    FADING_PRICE = 160,
    DEEPENING_PRICE = 8,
    PLAINLY_WRONG = 100000,
    FALSE_EDGE_PRICE = 24,
    LOST_EDGE_PRICE = 12,

    /* A card that flips many bits drowns the others in a mix, and one that flips few is drowned. */
    FAIR_LOUDNESS = 900000,
    LOUDNESS_PER_PRICE = 30000,
    MIN_LOUDNESS_PRICE = -12,
    MAX_LOUDNESS_PRICE = 16,

    GREY_CHROMA = 12 * COLOUR_UNIT, /* below this a colour has no hue to deepen */
    ACCENT_AREA = 12000,            /* added to every ink's area, as small accents catch the eye */
};

/* Each has the SHADE bit set, so that shading darkens it and flips nothing higher. */
static const uint8_t levels[] = {40, 52, 63, 96, 112, 127, 160, 176, 191, 224, 240, 255};
enum { LEVELS = sizeof levels };

typedef struct {
    int count;
    Tint wanted[MAX_INKS];
    int area[MAX_INKS];
    int border[MAX_INKS][MAX_INKS];
    int loudness_price;
} Needs;

static Tint vivid(Tint colour, int mean_light)
{
    int light = mean_light + (colour.light - mean_light) * CONTRAST_PERCENT / 100;
    int rgb[3];
    colour_to_rgb((Tint){clamped(light, DARKEST, WHITE * COLOUR_UNIT),
                         colour.red * CHROMA_PERCENT / 100, colour.yellow * CHROMA_PERCENT / 100},
                  rgb);
    for (int channel = 0; channel < 3; channel++)
        rgb[channel] = clamped(rgb[channel] / COLOUR_UNIT, 0, WHITE);
    return colour_from_rgb(rgb[0], rgb[1], rgb[2]);
}

static void note_border(Needs *needs, int a, int b)
{
    if (a != b) {
        needs->border[a][b]++;
        needs->border[b][a]++;
    }
}

static Needs survey(const Draft *draft)
{
    Needs needs = {.count = draft->ink_count};
    int total_light = 0;
    for (int at = 0; at < DRAFT_PIXELS; at++) {
        int ink = draft->tone_at[at];
        needs.area[ink]++;
        total_light += draft->photo[at].light;
        if (at % DRAFT_WIDTH > 0)
            note_border(&needs, ink, draft->tone_at[at - 1]);
        if (at >= DRAFT_WIDTH)
            note_border(&needs, ink, draft->tone_at[at - DRAFT_WIDTH]);
    }
    for (int ink = 0; ink < needs.count; ink++)
        needs.wanted[ink] = vivid(draft->palette[ink], total_light / DRAFT_PIXELS);
    return needs;
}

static int64_t cost_of_straying(Tint wanted, Ink ink)
{
    Tint colour = colour_from_rgb(ink.rgb[0], ink.rgb[1], ink.rgb[2]);
    int64_t light = colour.light - SHADE / 2 * COLOUR_UNIT - wanted.light;
    int64_t red = colour.red - wanted.red, yellow = colour.yellow - wanted.yellow;
    int64_t deepening = red * wanted.red + yellow * wanted.yellow;
    int64_t chroma =
        deepening * deepening /
        (wanted.red * wanted.red + wanted.yellow * wanted.yellow + GREY_CHROMA * GREY_CHROMA);
    int64_t hue = red * red + yellow * yellow - chroma;
    int64_t cost = (light * light * LIGHT_PRICE + hue * HUE_PRICE +
                    chroma * (deepening > 0 ? DEEPENING_PRICE : FADING_PRICE)) /
                   (COLOUR_UNIT * COLOUR_UNIT);
    /* Steepening, so that no length of edge can buy a plainly wrong colour. */
    return cost + cost * cost / PLAINLY_WRONG;
}

static int flipped_between(Ink a, Ink b)
{
    return (a.rgb[0] ^ b.rgb[0]) + (a.rgb[1] ^ b.rgb[1]) + (a.rgb[2] ^ b.rgb[2]);
}

static int price_of_loudness(const Needs *needs, const Inks *inks)
{
    int loudness = 0;
    for (int a = 0; a < needs->count; a++)
        for (int b = 0; b < a; b++)
            loudness += needs->border[a][b] * flipped_between(inks->of[a], inks->of[b]);
    return clamped((loudness - FAIR_LOUDNESS) / LOUDNESS_PER_PRICE, MIN_LOUDNESS_PRICE,
                   MAX_LOUDNESS_PRICE);
}

/* Levels 127 and 160 look alike on a card, yet their high bits differ: a glaring edge in a mix. */
static int cost_of_edge(Ink a, Ink b, int wanted_contrast, int loudness_price)
{
    int seen = abs(a.rgb[0] - b.rgb[0]) + abs(a.rgb[1] - b.rgb[1]) + abs(a.rgb[2] - b.rgb[2]);
    int flipped = flipped_between(a, b);
    int lost = clamped(wanted_contrast - seen, 0, wanted_contrast);
    return (flipped - seen) * FALSE_EDGE_PRICE + flipped * loudness_price + lost * LOST_EDGE_PRICE;
}

/* The best colour for one ink, beside the first `settled` inks as they stand. */
static Ink best_ink(const Needs *needs, const Inks *inks, int ink, int settled)
{
    int contrast[MAX_INKS];
    for (int other = 0; other < settled; other++)
        contrast[other] = 2 * colour_distance(needs->wanted[ink], needs->wanted[other]);
    Ink best = {{0}};
    int64_t least = INT64_MAX;
    for (int i = 0; i < LEVELS * LEVELS * LEVELS; i++) {
        Ink trial = {
            {levels[i % LEVELS], levels[i / LEVELS % LEVELS], levels[i / LEVELS / LEVELS]}};
        int64_t cost =
            cost_of_straying(needs->wanted[ink], trial) * (needs->area[ink] + ACCENT_AREA) / 1000;
        for (int other = 0; other < settled; other++)
            cost += (int64_t)needs->border[ink][other] *
                    cost_of_edge(trial, inks->of[other], contrast[other], needs->loudness_price);
        if (cost < least) {
            least = cost;
            best = trial;
        }
    }
    return best;
}

Inks poster_mix_inks(const Draft *draft)
{
    Needs needs = survey(draft);
    Inks inks = {0};
    for (int ink = 0; ink < needs.count; ink++)
        inks.of[ink] = best_ink(&needs, &inks, ink, 0);
    needs.loudness_price = price_of_loudness(&needs, &inks);
    for (int round = 0; round < TUNING_ROUNDS; round++)
        for (int ink = 0; ink < needs.count; ink++)
            inks.of[ink] = best_ink(&needs, &inks, ink, needs.count);
    return inks;
}
