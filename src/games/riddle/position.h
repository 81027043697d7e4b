/* A riddle as it stands at one moment, and what the words on screen are speaking of. */
#pragma once

#include "rules/riddle_play.h"

typedef struct {
    const Riddle *riddle;
    Mix toggled;
    Marks marks;

    /* As in a hint. While one shows, they stay as it found them. */
    Mix settled, waiting;

    Figures spoken;
    Mix lit;
    Mix pointed; /* the card that a hint decides */
} Position;

Position position_of(const Riddle *riddle, Mix toggled, Marks marks);

static inline Figures position_showing(const Position *position)
{
    return riddle_showing(position->riddle, position->riddle->secret ^ position->toggled);
}

/* Lights the figures, and every card that carries one. */
void position_light(Position *position, Figures figures);
void position_light_hint(Position *position, const Hint *hint);
