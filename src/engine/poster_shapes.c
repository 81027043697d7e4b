/* Cuts a photograph into large shapes of one ink each, without specks or halos. */
#include "engine/poster_stages.h"

#include <string.h>

enum {
    PERFECT_FIT = 512,
    FIT_SCALE = 64,
    VOTE_REACH = 6,
    VOTE_CONTRAST = 12,
    HALO_REACH = 3,
    MIN_AREA = 30,
    OUTLINE_PRICE = 70,
    MERGE_PASSES = 3,
};

/* A connected patch of one ink. Its pixels are the first `area` of the draft's queue. */
typedef struct {
    int ink;
    int area;
    Colour colour;
    int border_with[MAX_INKS];
} Shape;

/* Blurring the fit of each ink, not the colours, keeps red among green from turning brown. */
static void vote_for_inks(Draft *draft)
{
    for (int at = 0; at < DRAFT_PIXELS; at++) {
        draft->stacks[at] = (Stack){{0}};
        for (int ink = 0; ink < draft->palette.count; ink++) {
            int distance = colour_distance(draft->photo[at], draft->palette.inks[ink]);
            draft->stacks[at].layer[ink] = (PERFECT_FIT - distance) * FIT_SCALE;
        }
    }
    poster_flow_within_edges(draft, VOTE_REACH, VOTE_CONTRAST);
    poster_blur(draft);
    for (int at = 0; at < DRAFT_PIXELS; at++)
        draft->ink_at[at] = stack_highest(&draft->stacks[at]);
}

/* A soft edge passes through a third ink. Gives such a pixel to the side that it is more like. */
static int ink_without_halo(const Draft *draft, int at, int before, int after)
{
    int own = draft->marks[at], a = draft->marks[before], b = draft->marks[after];
    if (own == a || own == b || a == b)
        return draft->ink_at[at];
    const Colour *inks = draft->palette.inks;
    int span = colour_distance(inks[a], inks[b]);
    if (colour_distance(inks[own], inks[a]) > span || colour_distance(inks[own], inks[b]) > span)
        return draft->ink_at[at];
    Colour colour = draft->photo[at];
    return colour_distance(colour, inks[a]) < colour_distance(colour, inks[b]) ? a : b;
}

static int pixel_near(int x, int y)
{
    return clamped(y, 0, DRAFT_HEIGHT - 1) * DRAFT_WIDTH + clamped(x, 0, DRAFT_WIDTH - 1);
}

static void remove_halos(Draft *draft)
{
    memcpy(draft->marks, draft->ink_at, sizeof draft->marks);
    for (int y = 0; y < DRAFT_HEIGHT; y++) {
        for (int x = 0; x < DRAFT_WIDTH; x++) {
            int at = y * DRAFT_WIDTH + x;
            draft->ink_at[at] = ink_without_halo(draft, at, pixel_near(x - HALO_REACH, y),
                                                 pixel_near(x + HALO_REACH, y));
            draft->ink_at[at] = ink_without_halo(draft, at, pixel_near(x, y - HALO_REACH),
                                                 pixel_near(x, y + HALO_REACH));
        }
    }
}

static void round_outlines(Draft *draft)
{
    poster_measure_cover(draft);
    for (int at = 0; at < DRAFT_PIXELS; at++)
        draft->ink_at[at] = stack_highest(&draft->stacks[at]);
}

static inline void explore(Draft *draft, Shape *shape, int at)
{
    if (draft->ink_at[at] != shape->ink) {
        shape->border_with[draft->ink_at[at]]++;
    } else if (!draft->marks[at]) {
        draft->marks[at] = true;
        draft->queue[shape->area++] = at;
    }
}

static Shape trace_shape(Draft *draft, int start)
{
    Shape shape = {.ink = draft->ink_at[start]};
    ColourSum sum = {0};
    explore(draft, &shape, start);
    for (int i = 0; i < shape.area; i++) {
        int at = draft->queue[i], x = at % DRAFT_WIDTH;
        colour_add(&sum, draft->photo[at], 1);
        if (x > 0)
            explore(draft, &shape, at - 1);
        if (x < DRAFT_WIDTH - 1)
            explore(draft, &shape, at + 1);
        if (at >= DRAFT_WIDTH)
            explore(draft, &shape, at - DRAFT_WIDTH);
        if (at < DRAFT_PIXELS - DRAFT_WIDTH)
            explore(draft, &shape, at + DRAFT_WIDTH);
    }
    shape.colour = colour_mean(&sum);
    return shape;
}

/* A shape must pay for its outline in likeness, so a faint patch goes and a vivid one stays. */
static int cheapest_ink(const Palette *palette, const Shape *shape, int outline_price)
{
    int cheapest = shape->ink;
    int own_distance = colour_distance(shape->colour, palette->inks[shape->ink]);
    int least = shape->area < MIN_AREA ? INT32_MAX : own_distance * shape->area;
    for (int ink = 0; ink < palette->count; ink++) {
        int cost = colour_distance(shape->colour, palette->inks[ink]) * shape->area -
                   outline_price * shape->border_with[ink];
        if (shape->border_with[ink] > 0 && cost < least) {
            least = cost;
            cheapest = ink;
        }
    }
    return cheapest;
}

static void merge_shapes(Draft *draft, int outline_price)
{
    memset(draft->marks, false, sizeof draft->marks);
    for (int at = 0; at < DRAFT_PIXELS; at++) {
        if (draft->marks[at])
            continue;
        Shape shape = trace_shape(draft, at);
        int ink = cheapest_ink(&draft->palette, &shape, outline_price);
        for (int i = 0; i < shape.area; i++)
            draft->ink_at[draft->queue[i]] = ink;
    }
}

void poster_cut_shapes(Draft *draft)
{
    vote_for_inks(draft);
    remove_halos(draft);
    round_outlines(draft);
    for (int pass = 1; pass <= MERGE_PASSES; pass++)
        merge_shapes(draft, OUTLINE_PRICE * pass / MERGE_PASSES);
}
