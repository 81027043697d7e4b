/* Tells a photo from another shot of its scene, and from an edited copy of itself. */
#pragma once

#include "engine/card.h"

enum { GLANCE_WIDTH = 8, GLANCE_HEIGHT = 6, GLANCE_BYTES = GLANCE_WIDTH * GLANCE_HEIGHT * 3 };

typedef struct {
    uint8_t rgb[GLANCE_BYTES];
} Glance;

Glance glance_at(const Card *card);

/* As near as two decoders leave one file. */
bool glances_match(const Glance *a, const Glance *b);

/* As near as two shots of a burst. */
bool glances_look_alike(const Glance *a, const Glance *b);

enum { OUTLINE_WIDTH = 30, OUTLINE_HEIGHT = 22 };

typedef struct {
    int8_t relief[OUTLINE_HEIGHT][OUTLINE_WIDTH];
} Outline;

Outline outline_of(const Card *card);

/* As near as a photo and its brightened, filtered or black-and-white copy. A picture with hardly
 * any shapes in it matches nothing. */
bool outlines_match(const Outline *a, const Outline *b);

/* The later, the worse a pair they make in one deal. */
typedef enum { UNLIKE, LOOK_ALIKE, EDITED_COPY, LIKENESSES } Likeness;

typedef struct {
    Glance glance;
    Outline outline;
} Looks;

Looks looks_of(const Card *card);

/* An edit of light or colour shows here. A crop or a turn shows only in the file's name. */
Likeness likeness(const Looks *a, const Looks *b);
