/* A chart of upright bars. */
#pragma once

#include "term/text.h"

/* Draws as many of the last values as fit, the latest brightest, over an axis that gives the scale.
 * None is negative. */
void chart_draw(Rect area, const int *values, int count);
