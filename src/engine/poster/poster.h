/* Redraws a photograph in a few flat inks and large shapes, so that its mixes can be read. */
#pragma once

#include "engine/card.h"

/* Gives the same bytes on every machine. False, with the card unchanged, when memory runs out. */
bool poster_redraw(Card *card);
