/* What the history says of solitaire. */
#pragma once

#include "store/stats.h"

extern const Section solitaire_sections[];

/* How many cards the ladder stands at. */
int solitaire_rung(const History *history);
void solitaire_summarise(const History *history, GPtrArray *lines);
