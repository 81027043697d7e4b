/* Prepares a photograph for the poster: halves it, corrects its exposure and smooths its grain. */
#include "engine/poster/stages.h"

enum {
    LEVELS = 256,
    WHITE = LEVELS - 1,
    CLIPPED_SHARE = 100, /* one sample in this many may become pure black, and one pure white */
    MAX_BLACK_POINT = 40,
    MIN_WHITE_POINT = 200,
    GOOD_MEDIAN = 95,
    MAX_LIFT = 210, /* the deepest shadows become 1 + MAX_LIFT / WHITE times as bright */
    GRAIN_REACH = 1,
    GRAIN_CONTRAST = 15,
    GOOD_CHROMA = 36,
    MAX_GAIN_PERCENT = 170,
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
    int lift = clamped(3 * (GOOD_MEDIAN - median), 0, MAX_LIFT);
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
    for (int at = 0; at < DRAFT_PIXELS; at++)
        draft->stacks[at] = stack_from_colour(draft->photo[at]);
    poster_blur(draft);
    for (int at = 0; at < DRAFT_PIXELS; at++)
        draft->photo[at] = stack_to_colour(&draft->stacks[at]);
}

/* Without this, a hazy scene would be cut up by light and shade alone, and print as mud. */
static void enrich_hues(Draft *draft)
{
    int total = 0;
    for (int at = 0; at < DRAFT_PIXELS; at++)
        total += colour_chroma(draft->photo[at]);
    int gain = clamped(100 * GOOD_CHROMA * DRAFT_PIXELS / (total + 1), 100, MAX_GAIN_PERCENT);
    for (int at = 0; at < DRAFT_PIXELS; at++) {
        draft->photo[at].red = draft->photo[at].red * gain / 100;
        draft->photo[at].yellow = draft->photo[at].yellow * gain / 100;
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
    enrich_hues(draft);
    smooth_grain(draft);
}
