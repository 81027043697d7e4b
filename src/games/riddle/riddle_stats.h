/* What the history says of riddles. */
#pragma once

#include "rules/puzzle.h"
#include "rules/riddle_deal.h"
#include "store/stats.h"

typedef struct {
    Solved solved;
    Rating ratings[1 + CAMPAIGN_LENGTH]; /* by number; a replay is no more than Solved */
} Campaign;

Campaign riddle_campaign(const History *history);

extern const Section riddle_sections[];
void riddle_summarise(const History *history, GPtrArray *lines);
