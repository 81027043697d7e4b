/* A riddle's logic. Each figure is an equation over F2: it shows when an odd number of the cards
 * that carry it are in the mix. */
#pragma once

#include "engine/mix.h"

enum { FIGURES = 9, ALL_FIGURES = (1 << FIGURES) - 1, GRADES = 4 };

/* A set of a scene's figures. */
typedef uint16_t Figures;

static inline Figures figures_of(int figure)
{
    return (Figures)(1U << figure);
}

static inline bool figures_have(Figures figures, int figure)
{
    return figures & figures_of(figure);
}

static inline int figures_count(Figures figures)
{
    return __builtin_popcount(figures);
}

/* The lowest figure of a set that is not empty. */
static inline int figures_first(Figures figures)
{
    return __builtin_ctz(figures);
}

typedef struct {
    Mix carriers[FIGURES]; /* the cards that carry each figure */
    Mix secret;
} Riddle;

/* What the XOR of `mix` shows; for one card, what it carries. */
Figures riddle_showing(const Riddle *riddle, Mix mix);

/* The cards that carry an odd number of `figures`. */
Mix riddle_sum(const Riddle *riddle, Figures figures);

/* The cards that can be decided, one after another, by steps that add up `most` figures at most.
 * The order of the steps makes no difference, since deciding a card spoils no other's step. */
Mix riddle_reach(const Riddle *riddle, int most);

/* Adding up `figures` leaves `place` as the one undecided card. */
typedef struct {
    Figures figures;
    int place;
} Step;

/* The step with the fewest figures, and of those, the fewest cards to look at. It has no figures
 * where every card is decided. */
Step riddle_easiest_step(const Riddle *riddle, Mix decided);
