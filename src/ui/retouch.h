/* Pictures made from other pictures. Each is made once, and lasts until eight others have been
 * asked for, which is more than any frame shows. */
#pragma once

#include "engine/telltale.h"
#include "term/frame.h"

/* Equal stamps promise equal pixels. */
typedef struct {
    Image image;
    uint64_t stamp;
} Stamped;

static inline void stamped_draw(Stamped picture, Rect rect)
{
    frame_picture(rect, picture.image, picture.stamp);
}

Stamped retouch_cut(Stamped picture, Part part);

/* These are made to be drawn in `rect`, so that their lines are as fine as it can show. */

/* A copy, which outlasts the picture's own pixels. */
Stamped retouch_shrink(Stamped picture, Rect rect);

/* Dimmed, but for the part. */
Stamped retouch_spotlight(Stamped picture, Part part, Rect rect);

/* With the main outline of `card` drawn on it. */
Stamped retouch_trace(Stamped picture, Stamped card, Rect rect);

enum { FULL_LIGHT = 4 };

/* From black, at a light of 0, to the picture itself. */
Stamped retouch_fade(Stamped picture, int light, Rect rect);
