/* Cuts a photograph into large shapes of one ink each, without specks or halos. */
#include "engine/poster/stages.h"

#include <string.h>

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
