/* Shades within a poster's big shapes: the folds of a petal, the strata of a cliff. */
#include "engine/poster/stages.h"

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
