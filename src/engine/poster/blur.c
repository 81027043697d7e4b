/* Blurs several layers of a poster at once, over any distance, without crossing edges. */
#include "engine/poster/stages.h"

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
