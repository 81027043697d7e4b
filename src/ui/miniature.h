/* A board's pictures at the size of their half blocks. Guests of a hall mostly see the same cards
 * and mixes at the same size, so what one game has shrunk the others need not even XOR. */
#pragma once

#include "engine/table.h"
#include "ui/retouch.h"

/* Where games leave bytes for each other. It may forget them. */
typedef struct {
    bool (*recall)(uint64_t key, uint8_t *bytes, size_t count);
    void (*remember)(uint64_t key, const uint8_t *bytes, size_t count);
} Commons;

void miniatures_share(Commons given);

/* Each is good only in `rect`, and until the next for that place or for a canvas. They are false
 * where there is nothing to share: draw the picture itself. */
bool miniature_of_card(Table *table, int place, Rect rect, Stamped *made);
bool miniature_of_canvas(Table *table, Mix mix, Rect rect, Stamped *made);
