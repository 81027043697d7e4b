/* Paints a row of matches on felt, dot for dot at the size of the half blocks that will show it. */
#pragma once

#include "engine/card.h"
#include "rules/nim.h"
#include "term/rect.h"

typedef struct {
    int width, height; /* in dots */
    int margin, pitch; /* where the first match's column starts, and how wide each is */
    int standing;      /* from the left; the last `lit` of them are alight */
    int lit;
    int burnt; /* after those, the ones that the last move took */
} MatchRow;

void matches_paint(const MatchRow *row, uint8_t *rgb);

/* The whole table, as a picture that is sharp when it is shown with this many dots. */
void matches_paint_card(const NimPosition *position, Size dots, Card *card);

/* Equal for rows that paint alike, and apart from every stamp of `frame_new_stamps`. */
uint64_t matches_stamp(const MatchRow *row);
