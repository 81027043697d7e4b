/* Eight cards and their canvas, at full resolution. All zeroes is an empty table. */
#pragma once

#include "engine/card.h"
#include "engine/mix.h"

/* One row of a Gaussian elimination: the XOR of `mix` has `bit` set in byte `offset`. */
typedef struct {
    Mix mix;
    uint8_t bit;
    size_t offset;
} Pivot;

typedef struct {
    Card cards[PLACES];
    Card canvas;
    Mix shown; /* the cards that the canvas is the XOR of */
    int count;
    Pivot pivots[PLACES];
    uint64_t prints[PLACES]; /* by which other games know the same pixels; or all 0 */
} Table;

typedef enum { ADMITTED, REFUSED_BLACK, REFUSED_COPY, REFUSED_XOR } Admission;

/* Takes `cards[count]` into play unless it depends on the earlier cards over F2. Independent cards
 * give every mix its own canvas, and so every puzzle one minimal solution. */
Admission table_admit(Table *table);

/* Toggles whichever cards it takes to make the canvas the XOR of `mix`. */
void table_show(Table *table, Mix mix);
