/* Cuts a photograph into a poster's shapes, and shades them. */
#include <limits.h>
#include <string.h>

#include "engine/poster/stages.h"

/* Merges the patches of a poster that are not worth their outlines into their neighbours. */

enum { MIN_AREA = 30 };

/* Connected pixels of one tone. They are the first `area` of the draft's queue. */
typedef struct {
    int tone;
    int area;
    Tint colour;
    int border_with[MAX_TONES];
} Patch;

static inline void explore(Draft *draft, Patch *patch, int at)
{
    if (draft->tone_at[at] != patch->tone) {
        patch->border_with[draft->tone_at[at]]++;
    } else if (!draft->marks[at]) {
        draft->marks[at] = true;
        draft->queue[patch->area++] = at;
    }
}

static Patch trace_patch(Draft *draft, int start)
{
    Patch patch = {.tone = draft->tone_at[start]};
    ColourSum sum = {0};
    explore(draft, &patch, start);
    for (int i = 0; i < patch.area; i++) {
        int at = draft->queue[i], x = at % DRAFT_WIDTH;
        colour_add(&sum, draft->photo[at], 1);
        if (x > 0)
            explore(draft, &patch, at - 1);
        if (x < DRAFT_WIDTH - 1)
            explore(draft, &patch, at + 1);
        if (at >= DRAFT_WIDTH)
            explore(draft, &patch, at - DRAFT_WIDTH);
        if (at < DRAFT_PIXELS - DRAFT_WIDTH)
            explore(draft, &patch, at + DRAFT_WIDTH);
    }
    patch.colour = colour_mean(&sum);
    return patch;
}

static int unlikeness(const Draft *draft, const Patch *patch, int tone)
{
    return colour_distance(patch->colour, draft->palette[tone]) * patch->area;
}

/* A faint or straggling patch goes, and a vivid one of the same size stays. */
static int cheapest_tone(const Draft *draft, const Patch *patch, int price)
{
    int cheapest = patch->tone;
    int least = patch->area < MIN_AREA ? INT_MAX : unlikeness(draft, patch, patch->tone);
    for (int tone = 0; tone < MAX_TONES; tone++) {
        if (patch->border_with[tone] == 0)
            continue;
        int cost = unlikeness(draft, patch, tone) - price * patch->border_with[tone];
        if (cost < least) {
            least = cost;
            cheapest = tone;
        }
    }
    return cheapest;
}

/* Merges away each patch of `tone_at` that adds less likeness than `price` a pixel of outline. */
static void poster_merge_patches(Draft *draft, int price)
{
    memset(draft->marks, false, sizeof draft->marks);
    for (int at = 0; at < DRAFT_PIXELS; at++) {
        if (draft->marks[at])
            continue;
        Patch patch = trace_patch(draft, at);
        int tone = cheapest_tone(draft, &patch, price);
        if (tone == patch.tone)
            continue;
        for (int i = 0; i < patch.area; i++)
            draft->tone_at[draft->queue[i]] = tone;
    }
}

/* Rounds the outlines of a poster's shapes, by a vote among each pixel's close neighbours. */

enum { COVER_PASSES = 2 };

static inline Cover midway(Cover a, Cover b)
{
    for (int tone = 0; tone < MAX_TONES; tone++)
        a.of[tone] = (a.of[tone] + b.of[tone] + 1) / 2;
    return a;
}

/* A 1-2-1 blur of each of `length` covers with those `step` before and after it. */
static void soften(Cover *covers, int length, int step)
{
    for (int at = 0; at < length - step; at++)
        covers[at] = midway(covers[at], covers[at + step]);
    for (int at = length - 1; at >= step; at--)
        covers[at] = midway(covers[at], covers[at - step]);
}

void poster_measure_cover(Draft *draft)
{
    for (int at = 0; at < DRAFT_PIXELS; at++) {
        draft->covers[at] = (Cover){{0}};
        draft->covers[at].of[draft->tone_at[at]] = FULL_COVER;
    }
    for (int pass = 0; pass < COVER_PASSES; pass++) {
        for (int row = 0; row < DRAFT_PIXELS; row += DRAFT_WIDTH)
            soften(&draft->covers[row], DRAFT_WIDTH, 1);
        soften(draft->covers, DRAFT_PIXELS, DRAFT_WIDTH);
    }
}

int poster_leading_tone(const Cover *cover)
{
    const uint8_t *lit = cover->of, *shaded = cover->of + MAX_INKS;
    Stack inks;
    for (int ink = 0; ink < MAX_INKS; ink++)
        inks.layer[ink] = lit[ink] + shaded[ink];
    int leader = stack_highest(&inks);
    return shaded[leader] > lit[leader] ? leader + MAX_INKS : leader;
}

/* Rubs the jags and hairs off the shapes of `tone_at`. */
static void poster_round_outlines(Draft *draft)
{
    poster_measure_cover(draft);
    for (int at = 0; at < DRAFT_PIXELS; at++)
        if (draft->covers[at].of[draft->tone_at[at]] <= FULL_COVER / 2)
            draft->tone_at[at] = poster_leading_tone(&draft->covers[at]);
}

/* Cuts a photograph into large shapes of one ink each, without specks or halos. */

enum {
    PERFECT_FIT = 1023,
    FIT_SCALE = 64,
    VOTE_REACH = 3,
    VOTE_CONTRAST = 10,
    THIN_HALO = 2,
    WIDE_HALO = 4,
    OUTLINE_PRICE = 90,
    OUTLINE_BUDGET = 4000, /* draft pixels; a busier card turns its mixes to grey */
    MAX_PRICE = 330,
};

/* Blurring the fit of each ink, not the colours, keeps red among green from turning brown. */
static void vote_for_inks(Draft *draft)
{
    for (int at = 0; at < DRAFT_PIXELS; at++) {
        draft->stacks[at] = (Stack){{0}};
        for (int ink = 0; ink < draft->ink_count; ink++) {
            int distance = colour_distance(draft->photo[at], draft->palette[ink]);
            draft->stacks[at].layer[ink] = (PERFECT_FIT - distance) * FIT_SCALE;
        }
    }
    poster_flow_within_edges(draft, VOTE_REACH, VOTE_CONTRAST);
    poster_blur(draft);
    for (int at = 0; at < DRAFT_PIXELS; at++)
        draft->tone_at[at] = stack_highest(&draft->stacks[at]);
}

/* A soft edge passes through a third ink. Gives such a pixel to the side that it is more like. */
static inline void close_halo(Draft *draft, int at, int before, int after)
{
    int own = draft->marks[at], a = draft->marks[before], b = draft->marks[after];
    if (own == a || own == b || a == b)
        return;
    const Tint *inks = draft->palette;
    Tint colour = draft->photo[at];
    int span = colour_distance(inks[a], inks[b]);
    int to_a = colour_distance(colour, inks[a]), to_b = colour_distance(colour, inks[b]);
    if (to_a < span && to_b < span)
        draft->tone_at[at] = to_a < to_b ? a : b;
}

static void remove_halos(Draft *draft, int width)
{
    memcpy(draft->marks, draft->tone_at, sizeof draft->marks);
    for (int y = 0; y < DRAFT_HEIGHT; y++) {
        for (int x = 0; x < DRAFT_WIDTH; x++) {
            int at = y * DRAFT_WIDTH + x;
            close_halo(draft, at, pixel_near(x - width, y), pixel_near(x + width, y));
            close_halo(draft, at, pixel_near(x, y - width), pixel_near(x, y + width));
        }
    }
    poster_round_outlines(draft);
}

static int outline_length(const Draft *draft)
{
    int length = 0;
    for (int y = 1; y < DRAFT_HEIGHT; y++) {
        const uint8_t *row = &draft->tone_at[y * DRAFT_WIDTH], *above = row - DRAFT_WIDTH;
        for (int x = 1; x < DRAFT_WIDTH; x++)
            length += (row[x] != row[x - 1]) + (row[x] != above[x]);
    }
    return length;
}

void poster_cut_shapes(Draft *draft)
{
    vote_for_inks(draft);
    remove_halos(draft, THIN_HALO);
    poster_merge_patches(draft, OUTLINE_PRICE / 2);
    remove_halos(draft, WIDE_HALO);
    int price = OUTLINE_PRICE;
    do {
        poster_merge_patches(draft, price);
        price += price / 2;
    } while (price <= MAX_PRICE && outline_length(draft) > OUTLINE_BUDGET);
}

/* Shades within a poster's big shapes: the folds of a petal, the strata of a cliff. */

enum {
    RIM_WIDTH = 3,
    INLAND_WEIGHT = 8000,
    RIM_WEIGHT = 16,
    WEIGHT_DIVISOR = 512, /* keeps a weighted lightness within a layer */
    DETAIL_PERCENT = 50,
    SURROUNDINGS_PERCENT = 95,
    SHADE_BIAS = 8 * COLOUR_UNIT,
    DARK_INK = 60 * COLOUR_UNIT,
    HALF_SHADE = SHADE / 2 * COLOUR_UNIT,
    SHADE_PRICE = 30,
};

static bool is_inland(const uint8_t *tone_at, int x, int y)
{
    int tone = tone_at[y * DRAFT_WIDTH + x];
    return tone_at[pixel_near(x - RIM_WIDTH, y)] == tone &&
           tone_at[pixel_near(x + RIM_WIDTH, y)] == tone &&
           tone_at[pixel_near(x, y - RIM_WIDTH)] == tone &&
           tone_at[pixel_near(x, y + RIM_WIDTH)] == tone;
}

/* A rim is tinged by the next shape, and would be shaded as a halo if it had much say. */
static void weigh_lightness(Draft *draft)
{
    for (int y = 0; y < DRAFT_HEIGHT; y++) {
        for (int x = 0; x < DRAFT_WIDTH; x++) {
            int at = y * DRAFT_WIDTH + x;
            int weight = is_inland(draft->tone_at, x, y) ? INLAND_WEIGHT : RIM_WEIGHT;
            draft->stacks[at] = (Stack){{draft->photo[at].light * weight / WEIGHT_DIVISOR, weight}};
        }
    }
}

static int lightness(const Stack *weighted)
{
    return weighted->layer[0] * WEIGHT_DIVISOR / weighted->layer[1];
}

static void blur_within_shapes(Draft *draft, int flow_percent)
{
    const uint8_t *tone_at = draft->tone_at;
    int flow = UINT16_MAX * flow_percent / 100;
    for (int at = 0; at < DRAFT_PIXELS; at++) {
        bool joins_left = at > 0 && tone_at[at - 1] == tone_at[at];
        bool joins_above = at >= DRAFT_WIDTH && tone_at[at - DRAFT_WIDTH] == tone_at[at];
        draft->flows[at] = (Flow){joins_left * flow, joins_above * flow};
    }
    poster_blur(draft);
}

/* Leaves in `photo` each pixel's ink, made as much lighter or darker as the pixel stands out. */
static void find_relief(Draft *draft)
{
    weigh_lightness(draft);
    blur_within_shapes(draft, DETAIL_PERCENT);
    for (int at = 0; at < DRAFT_PIXELS; at++)
        draft->photo[at].light = lightness(&draft->stacks[at]);
    blur_within_shapes(draft, SURROUNDINGS_PERCENT);
    for (int at = 0; at < DRAFT_PIXELS; at++) {
        Tint ink = draft->palette[draft->tone_at[at]];
        int usual = (3 * lightness(&draft->stacks[at]) + ink.light) / 4;
        /* What is featureless stays plain: lit in a light ink, shaded in a dark one. */
        int bias = ink.light < DARK_INK ? -SHADE_BIAS : SHADE_BIAS;
        ink.light += draft->photo[at].light - usual + bias;
        draft->photo[at] = ink;
    }
}

void poster_shade(Draft *draft)
{
    find_relief(draft);
    for (int at = 0; at < DRAFT_PIXELS; at++)
        if (draft->photo[at].light < draft->palette[draft->tone_at[at]].light)
            draft->tone_at[at] += MAX_INKS;
    for (int ink = 0; ink < draft->ink_count; ink++) {
        draft->palette[ink + MAX_INKS] = draft->palette[ink];
        draft->palette[ink + MAX_INKS].light -= HALF_SHADE;
        draft->palette[ink].light += HALF_SHADE;
    }
    poster_round_outlines(draft);
    poster_merge_patches(draft, SHADE_PRICE / 2);
    poster_merge_patches(draft, SHADE_PRICE);
}
