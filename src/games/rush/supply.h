/* The cards of one run: a puzzle's on the board, and the next one's loading behind it. */
#pragma once

#include "store/hand.h"
#include "ui/board.h"

typedef struct Order Order;

typedef struct {
    Theme *theme;  /* its own; if set, every hand comes from this, in place of the deal's cards */
    uint64_t seed; /* of its cards; read only with a theme */
    GPtrArray *themes; /* for the deals to choose from, once one has */
    Board board;
    Hand *hand; /* NULL until a puzzle is laid */
    int puzzle;
    Order *ahead;
} Supply;

/* Empties it for a new run. `theme` may be NULL. */
void supply_begin(Supply *supply, Theme *theme, uint64_t seed);

bool supply_has_laid(const Supply *supply, int puzzle);

/* Starts to load a puzzle, so that laying it takes no time. */
void supply_prepare(Supply *supply, int puzzle, const Deal *deal);

/* Where its cards cannot be had, the last ones stay on the board, since any eight can be mixed. */
bool supply_lay(Supply *supply, int puzzle, const Deal *deal, Progress *progress, GError **error);

/* The same for a run that must go on: a failure becomes a notice. */
void supply_lay_or_tell(Supply *supply, int puzzle, const Deal *deal);

void supply_clear(Supply *supply);
