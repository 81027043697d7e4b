/* Tells a photo from another shot of its scene, and from an edited copy of itself. */
#pragma once

#include "engine/glance.h"
#include "engine/outline.h"

/* The later, the worse a pair they make in one deal. */
typedef enum { UNLIKE, LOOK_ALIKE, EDITED_COPY, LIKENESSES } Likeness;

typedef struct {
    const char *title;
    Glance glance;
    Outline outline;
} Looks;

/* Borrows `title`. */
Looks looks_of(const Card *card, const char *title);

Likeness likeness(const Looks *a, const Looks *b);
