/* Prepares a photograph for the poster: halves it, corrects its exposure and smooths its grain. */
#include "engine/poster_stages.h"

enum {
    LEVELS = 256,
    WHITE = LEVELS - 1,
    CLIPPED_SHARE = 100, /* one sample in this many may become pure black, and one pure white */
    MAX_BLACK_POINT = 40,
    MIN_WHITE_POINT = 200,
    GOOD_MEDIAN = 120,
    MAX_LIFT = 70,
    GRAIN_PASSES = 2,
    GRAIN_REACH = 3,
    GRAIN_CONTRAST = 30,
    STACK_ZERO = LEVELS * COLOUR_UNIT,
};

static int level_at_rank(const int histogram[LEVELS], int rank)
{
    int level = 0;
    for (int seen = histogram[0]; seen <= rank; seen += histogram[level])
        level++;
    return level;
}

/* Stretches the levels, and opens up a dark photograph's shadows so that they hold shapes. */
static void plot_tone_curve(const Card *card, uint8_t curve[LEVELS])
{
    int histogram[LEVELS] = {0};
    for (int i = 0; i < CARD_BYTES; i++)
        histogram[card->rgb[i]]++;
    int clipped = CARD_BYTES / CLIPPED_SHARE;
    int black = clamped(level_at_rank(histogram, clipped), 0, MAX_BLACK_POINT);
    int white = clamped(level_at_rank(histogram, CARD_BYTES - clipped), MIN_WHITE_POINT, WHITE);
    int median = level_at_rank(histogram, CARD_BYTES / 2);
    int lift = clamped(GOOD_MEDIAN - median, 0, MAX_LIFT) * 3;
    for (int level = 0; level < LEVELS; level++) {
        int stretched = clamped((level - black) * WHITE / (white - black), 0, WHITE);
        curve[level] = stretched * (WHITE + lift) / (WHITE + lift * stretched / WHITE);
    }
}

static int mean_of_four(const uint8_t *top_left)
{
    return (top_left[0] + top_left[3] + top_left[CARD_STRIDE] + top_left[CARD_STRIDE + 3] + 2) / 4;
}

static void smooth_grain(Draft *draft)
{
    poster_flow_within_edges(draft, GRAIN_REACH, GRAIN_CONTRAST);
    for (int at = 0; at < DRAFT_PIXELS; at++) {
        Colour colour = draft->photo[at];
        draft->stacks[at] =
            (Stack){{colour.light, colour.red + STACK_ZERO, colour.yellow + STACK_ZERO}};
    }
    poster_blur(draft);
    for (int at = 0; at < DRAFT_PIXELS; at++) {
        const uint16_t *layer = draft->stacks[at].layer;
        draft->photo[at] = (Colour){layer[0], layer[1] - STACK_ZERO, layer[2] - STACK_ZERO};
    }
}

void poster_develop(Draft *draft, const Card *card)
{
    uint8_t curve[LEVELS];
    plot_tone_curve(card, curve);
    for (int y = 0; y < DRAFT_HEIGHT; y++) {
        for (int x = 0; x < DRAFT_WIDTH; x++) {
            const uint8_t *rgb = &card->rgb[2 * y * CARD_STRIDE + 2 * x * 3];
            draft->photo[y * DRAFT_WIDTH + x] =
                colour_from_rgb(curve[mean_of_four(rgb)], curve[mean_of_four(rgb + 1)],
                                curve[mean_of_four(rgb + 2)]);
        }
    }
    for (int pass = 0; pass < GRAIN_PASSES; pass++)
        smooth_grain(draft);
}
