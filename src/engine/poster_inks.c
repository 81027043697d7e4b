/* Turns a poster's palette into vivid inks whose edges survive being XORed with other cards. */
#include "engine/poster_stages.h"

enum {
    WHITE = 255,
    MAX_GAIN_PERCENT = 200,
    HALF_GAIN_CHROMA = 50,
    CONTRAST_PERCENT = 115,
    LEVEL_STEP = 8,
    TUNING_ROUNDS = 4,
    DRIFT_PRICE = 10,
};

/* How long each pair of inks runs side by side, in draft pixels. */
typedef struct {
    int length[MAX_INKS][MAX_INKS];
} Borders;

static void make_vivid(Colour colour, int mean_light, int rgb[3])
{
    int chroma = colour_distance(colour, (Colour){.light = colour.light});
    int gain = 100 + (MAX_GAIN_PERCENT - 100) * HALF_GAIN_CHROMA / (HALF_GAIN_CHROMA + chroma);
    Colour vivid = {mean_light + (colour.light - mean_light) * CONTRAST_PERCENT / 100,
                    colour.red * gain / 100, colour.yellow * gain / 100};
    colour_to_rgb(vivid, rgb);
    for (int channel = 0; channel < 3; channel++)
        rgb[channel] = clamped(rgb[channel] / COLOUR_UNIT, 0, WHITE);
}

static void add_border(Borders *borders, int a, int b)
{
    if (a != b) {
        borders->length[a][b]++;
        borders->length[b][a]++;
    }
}

static Borders measure_borders(const Draft *draft)
{
    Borders borders = {0};
    for (int y = 1; y < DRAFT_HEIGHT; y++) {
        const uint8_t *row = &draft->ink_at[y * DRAFT_WIDTH];
        for (int x = 1; x < DRAFT_WIDTH; x++) {
            add_border(&borders, row[x], row[x - 1]);
            add_border(&borders, row[x], row[x - DRAFT_WIDTH]);
        }
    }
    return borders;
}

/* Levels 127 and 128 look alike on the card, yet differ in every bit: a false edge in a mix. */
static int false_contrast(int a, int b)
{
    return (a ^ b) - abs(a - b);
}

static int64_t cost_of_level(const int levels[], const Borders *borders, int ink, int level,
                             int wanted, int area)
{
    int64_t cost =
        (int64_t)(level - wanted) * (level - wanted) * (area / 100 + 100) * DRIFT_PRICE / 100;
    for (int other = 0; other < MAX_INKS; other++)
        cost += borders->length[ink][other] * false_contrast(level, levels[other]);
    return cost;
}

PrintInks poster_mix_inks(const Draft *draft)
{
    ColourSum sums[MAX_INKS] = {0}, whole = {0};
    for (int at = 0; at < DRAFT_PIXELS; at++) {
        colour_add(&sums[draft->ink_at[at]], draft->photo[at], 1);
        colour_add(&whole, draft->photo[at], 1);
    }
    int wanted[MAX_INKS][3];
    for (int ink = 0; ink < MAX_INKS; ink++)
        make_vivid(colour_mean(&sums[ink]), colour_mean(&whole).light, wanted[ink]);
    Borders borders = measure_borders(draft);
    PrintInks inks;
    for (int channel = 0; channel < 3; channel++) {
        int levels[MAX_INKS];
        for (int ink = 0; ink < MAX_INKS; ink++)
            levels[ink] = wanted[ink][channel];
        for (int turn = 0; turn < TUNING_ROUNDS * MAX_INKS; turn++) {
            int ink = turn % MAX_INKS;
            int64_t least = INT64_MAX;
            for (int level = 0; level <= WHITE; level++) {
                int64_t cost = cost_of_level(levels, &borders, ink, level, wanted[ink][channel],
                                             sums[ink].weight);
                if (cost < least) {
                    least = cost;
                    levels[ink] = level;
                }
            }
        }
        for (int ink = 0; ink < MAX_INKS; ink++)
            inks.rgb[ink][channel] = levels[ink];
    }
    return inks;
}
