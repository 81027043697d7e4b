/* Runs the stages of a poster, and prints the draft that they leave at full size. */
#include "engine/poster.h"

#include "engine/poster_stages.h"

#include <string.h>

/* The draft's row or column that is second nearest to the card's. */
static int second_nearest(int position, int limit)
{
    return clamped(position / 2 + (position % 2 ? 1 : -1), 0, limit - 1);
}

/* Interpolating the cover, not the shapes, gives curves in place of doubled steps. */
static int ink_of_pixel(const Draft *draft, int x, int y)
{
    const Stack *near_row = &draft->stacks[y / 2 * DRAFT_WIDTH];
    const Stack *far_row = &draft->stacks[second_nearest(y, DRAFT_HEIGHT) * DRAFT_WIDTH];
    int near = x / 2, far = second_nearest(x, DRAFT_WIDTH);
    int own = draft->ink_at[y / 2 * DRAFT_WIDTH + near];
    if (near_row[near].layer[own] > 15000)
        return own;
    Stack cover;
    for (int ink = 0; ink < MAX_INKS; ink++)
        cover.layer[ink] = (9 * near_row[near].layer[ink] + 3 * near_row[far].layer[ink] +
                            3 * far_row[near].layer[ink] + far_row[far].layer[ink]) /
                           16;
    return stack_highest(&cover);
}

static void print(Draft *draft, const PrintInks *inks, Card *card)
{
    poster_measure_cover(draft);
    for (int y = 0; y < CARD_HEIGHT; y++)
        for (int x = 0; x < CARD_WIDTH; x++)
            memcpy(&card->rgb[y * CARD_STRIDE + x * 3], inks->rgb[ink_of_pixel(draft, x, y)], 3);
}

bool poster_redraw(Card *card)
{
    Draft *draft = malloc(sizeof *draft);
    if (!draft)
        return false;
    poster_develop(draft, card);
    poster_choose_palette(draft);
    poster_cut_shapes(draft);
    PrintInks inks = poster_mix_inks(draft);
    print(draft, &inks, card);
    free(draft);
    return true;
}
