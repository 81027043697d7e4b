/* Rounds the outlines of a poster's shapes, by a vote among each pixel's close neighbours. */
#include "engine/poster/stages.h"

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

void poster_round_outlines(Draft *draft)
{
    poster_measure_cover(draft);
    for (int at = 0; at < DRAFT_PIXELS; at++)
        if (draft->covers[at].of[draft->tone_at[at]] <= FULL_COVER / 2)
            draft->tone_at[at] = poster_leading_tone(&draft->covers[at]);
}
