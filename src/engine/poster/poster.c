/* Runs the stages of a poster, and prints the draft that they leave at full size. */
#include "engine/poster/poster.h"

#include "engine/poster/stages.h"

#include <string.h>

enum { SURE_COVER = FULL_COVER / 4 * 3 };

/* Interpolating the cover, not the shapes, gives curves in place of doubled steps. */
static int tone_of_pixel(const Draft *draft, int card_x, int card_y)
{
    int x = card_x / 2, y = card_y / 2, at = y * DRAFT_WIDTH + x;
    const Cover *own = &draft->covers[at];
    if (own->of[draft->tone_at[at]] > SURE_COVER)
        return draft->tone_at[at];
    const Cover *across = &draft->covers[pixel_near(card_x % 2 ? x + 1 : x - 1, y)];
    const Cover *upright = &draft->covers[pixel_near(x, card_y % 2 ? y + 1 : y - 1)];
    Cover blend;
    for (int tone = 0; tone < MAX_TONES; tone++)
        blend.of[tone] = (2 * own->of[tone] + across->of[tone] + upright->of[tone]) / 4;
    return poster_leading_tone(&blend);
}

static void print(Card *card, Draft *draft, const Inks *inks)
{
    Ink tones[MAX_TONES];
    for (int ink = 0; ink < MAX_INKS; ink++) {
        const uint8_t *lit = inks->of[ink].rgb;
        tones[ink] = inks->of[ink];
        tones[ink + MAX_INKS] = (Ink){{lit[0] & ~SHADE, lit[1] & ~SHADE, lit[2] & ~SHADE}};
    }
    poster_measure_cover(draft);
    for (int y = 0; y < CARD_HEIGHT; y++)
        for (int x = 0; x < CARD_WIDTH; x++)
            memcpy(&card->rgb[y * CARD_STRIDE + x * 3], tones[tone_of_pixel(draft, x, y)].rgb, 3);
}

bool poster_redraw(Card *card)
{
    Draft *draft = malloc(sizeof *draft);
    if (!draft)
        return false;
    poster_develop(draft, card);
    poster_follow_lines(draft);
    poster_choose_palette(draft);
    poster_cut_shapes(draft);
    Inks inks = poster_mix_inks(draft);
    poster_shade(draft);
    print(card, draft, &inks);
    free(draft);
    return true;
}
