/* Prepares a photograph for the poster: halves it, corrects its exposure and smooths its grain. */
#include "engine/poster/stages.h"

/* Blurs several layers of a poster at once, over any distance, without crossing edges. */

enum { FULL_FLOW = 65535, CONTRASTS = 256 };

void poster_flow_within_edges(Draft *draft, int reach, int edge_contrast)
{
    uint16_t flow_across[CONTRASTS];
    int flow = FULL_FLOW * reach / (reach + 1);
    for (int contrast = 0; contrast < CONTRASTS; contrast++) {
        flow_across[contrast] = flow;
        flow = flow * edge_contrast / (edge_contrast + 1);
    }
    const Tint *photo = draft->photo;
    for (int at = 0; at < DRAFT_PIXELS; at++) {
        int left = at > 0 ? colour_distance(photo[at], photo[at - 1]) : 0;
        int above = at >= DRAFT_WIDTH ? colour_distance(photo[at], photo[at - DRAFT_WIDTH]) : 0;
        draft->flows[at] = (Flow){flow_across[clamped(left, 0, CONTRASTS - 1)],
                                  flow_across[clamped(above, 0, CONTRASTS - 1)]};
    }
}

static inline void carry(Stack *restrict to, const Stack *restrict from, uint16_t flow)
{
    for (int i = 0; i < MAX_INKS; i++) {
        uint16_t lost = (uint32_t)to->layer[i] * flow >> 16;
        uint16_t gained = (uint32_t)from->layer[i] * flow >> 16;
        to->layer[i] += gained - lost;
    }
}

/* The recursive filter of Gastal and Oliveira's domain transform: its cost ignores its reach. */
void poster_blur(Draft *draft)
{
    Stack *stacks = draft->stacks;
    const Flow *flows = draft->flows;
    for (int row = 0; row < DRAFT_PIXELS; row += DRAFT_WIDTH) {
        for (int at = row + 1; at < row + DRAFT_WIDTH; at++)
            carry(&stacks[at], &stacks[at - 1], flows[at].left);
        for (int at = row + DRAFT_WIDTH - 1; at > row; at--)
            carry(&stacks[at - 1], &stacks[at], flows[at].left);
    }
    for (int at = DRAFT_WIDTH; at < DRAFT_PIXELS; at++)
        carry(&stacks[at], &stacks[at - DRAFT_WIDTH], flows[at].above);
    for (int at = DRAFT_PIXELS - 1; at >= DRAFT_WIDTH; at--)
        carry(&stacks[at - DRAFT_WIDTH], &stacks[at], flows[at].above);
}

/* Smooths a photograph along its own lines, so that outlines sweep instead of wobbling. */

enum {
    HEADINGS = 8,
    DABS = 5,
    HEADING_FLOW = UINT16_MAX / 4 * 3,
    STEP_UNIT = 16,
};

/* Half a turn in equal parts, as steps of one pixel in STEP_UNITs. */
static const int heading_steps[HEADINGS][2] = {
    {16, 0}, {15, 6}, {11, 11}, {6, 15}, {0, 16}, {-6, 15}, {-11, 11}, {-15, 6},
};

static int pixels_along(int step, int count)
{
    int length = step * count;
    return (length + (length < 0 ? -STEP_UNIT : STEP_UNIT) / 2) / STEP_UNIT;
}

/* Fills each heading's layer with how little the photograph changes that way. */
static void measure_calm(Draft *draft)
{
    const Tint *photo = draft->photo;
    for (int y = 0; y < DRAFT_HEIGHT; y++) {
        for (int x = 0; x < DRAFT_WIDTH; x++) {
            Tint left = photo[pixel_near(x - 1, y)], right = photo[pixel_near(x + 1, y)];
            Tint above = photo[pixel_near(x, y - 1)], below = photo[pixel_near(x, y + 1)];
            int light_x = right.light - left.light, light_y = below.light - above.light;
            int red_x = right.red - left.red, red_y = below.red - above.red;
            for (int heading = 0; heading < HEADINGS; heading++) {
                int dx = heading_steps[heading][0], dy = heading_steps[heading][1];
                int change = abs(light_x * dx + light_y * dy) + abs(red_x * dx + red_y * dy) / 2;
                draft->stacks[y * DRAFT_WIDTH + x].layer[heading] = UINT16_MAX - change / 4;
            }
        }
    }
}

/* Averages each pixel with dabs, `spacing` apart, along the heading that `marks` gives it. */
static void stroke(Draft *draft, int spacing)
{
    int dab_x[HEADINGS][DABS], dab_y[HEADINGS][DABS];
    for (int heading = 0; heading < HEADINGS; heading++) {
        for (int dab = 0; dab < DABS; dab++) {
            int distance = (dab - DABS / 2) * spacing;
            dab_x[heading][dab] = pixels_along(heading_steps[heading][0], distance);
            dab_y[heading][dab] = pixels_along(heading_steps[heading][1], distance);
        }
    }
    for (int y = 0; y < DRAFT_HEIGHT; y++) {
        for (int x = 0; x < DRAFT_WIDTH; x++) {
            int at = y * DRAFT_WIDTH + x, heading = draft->marks[at];
            ColourSum sum = {0};
            for (int dab = 0; dab < DABS; dab++) {
                int from = pixel_near(x + dab_x[heading][dab], y + dab_y[heading][dab]);
                colour_add(&sum, draft->photo[from], 1);
            }
            Tint mean = {sum.light / DABS, sum.red / DABS, sum.yellow / DABS};
            draft->stacks[at] = stack_from_colour(mean);
        }
    }
    for (int at = 0; at < DRAFT_PIXELS; at++)
        draft->photo[at] = stack_to_colour(&draft->stacks[at]);
}

void poster_follow_lines(Draft *draft)
{
    measure_calm(draft);
    for (int at = 0; at < DRAFT_PIXELS; at++)
        draft->flows[at] = (Flow){HEADING_FLOW, HEADING_FLOW};
    poster_blur(draft);
    for (int at = 0; at < DRAFT_PIXELS; at++)
        draft->marks[at] = stack_highest(&draft->stacks[at]);
    stroke(draft, 2);
    stroke(draft, 1);
}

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
