/* Merges the patches of a poster that are not worth their outlines into their neighbours. */
#include "engine/poster/stages.h"

#include <limits.h>
#include <string.h>

enum { MIN_AREA = 30 };

/* Connected pixels of one tone. They are the first `area` of the draft's queue. */
typedef struct {
    int tone;
    int area;
    Tint colour;
    int border_with[MAX_TONES];
} Patch;

static inline void explore(Draft *draft, Patch *patch, int at)
{
    if (draft->tone_at[at] != patch->tone) {
        patch->border_with[draft->tone_at[at]]++;
    } else if (!draft->marks[at]) {
        draft->marks[at] = true;
        draft->queue[patch->area++] = at;
    }
}

static Patch trace_patch(Draft *draft, int start)
{
    Patch patch = {.tone = draft->tone_at[start]};
    ColourSum sum = {0};
    explore(draft, &patch, start);
    for (int i = 0; i < patch.area; i++) {
        int at = draft->queue[i], x = at % DRAFT_WIDTH;
        colour_add(&sum, draft->photo[at], 1);
        if (x > 0)
            explore(draft, &patch, at - 1);
        if (x < DRAFT_WIDTH - 1)
            explore(draft, &patch, at + 1);
        if (at >= DRAFT_WIDTH)
            explore(draft, &patch, at - DRAFT_WIDTH);
        if (at < DRAFT_PIXELS - DRAFT_WIDTH)
            explore(draft, &patch, at + DRAFT_WIDTH);
    }
    patch.colour = colour_mean(&sum);
    return patch;
}

static int unlikeness(const Draft *draft, const Patch *patch, int tone)
{
    return colour_distance(patch->colour, draft->palette[tone]) * patch->area;
}

/* A faint or straggling patch goes, and a vivid one of the same size stays. */
static int cheapest_tone(const Draft *draft, const Patch *patch, int price)
{
    int cheapest = patch->tone;
    int least = patch->area < MIN_AREA ? INT_MAX : unlikeness(draft, patch, patch->tone);
    for (int tone = 0; tone < MAX_TONES; tone++) {
        if (patch->border_with[tone] == 0)
            continue;
        int cost = unlikeness(draft, patch, tone) - price * patch->border_with[tone];
        if (cost < least) {
            least = cost;
            cheapest = tone;
        }
    }
    return cheapest;
}

void poster_merge_patches(Draft *draft, int price)
{
    memset(draft->marks, false, sizeof draft->marks);
    for (int at = 0; at < DRAFT_PIXELS; at++) {
        if (draft->marks[at])
            continue;
        Patch patch = trace_patch(draft, at);
        int tone = cheapest_tone(draft, &patch, price);
        if (tone == patch.tone)
            continue;
        for (int i = 0; i < patch.area; i++)
            draft->tone_at[draft->queue[i]] = tone;
    }
}
