/* The picture of a cup: its trophy, and at the end the podium under it. */
#pragma once

#include <stdint.h>

#include "term/rect.h"

typedef struct {
    uint8_t *rgb; /* the caller frees it */
    Rect painted;
    int steps;
    uint64_t stamp;
} Podium;

/* With no steps, the trophy stands alone. With them, second place is on the left third of `rect`
 * and third place on the right. */
void podium_draw(Podium *podium, Rect rect, int steps);
