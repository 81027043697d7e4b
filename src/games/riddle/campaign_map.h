/* The campaign's map: what was solved, and how well. */
#pragma once

#include "rules/puzzle.h"
#include "rules/riddle_deal.h"
#include "store/player.h"
#include "store/stats.h"
#include "ui/screen.h"

/* What the history says of riddles. */

typedef struct {
    Solved solved;
    Rating ratings[1 + CAMPAIGN_LENGTH]; /* by number; a replay is no more than Solved */
} Campaign;

Campaign riddle_campaign(const History *history);

extern const Section riddle_sections[];
void riddle_summarise(const History *history, GPtrArray *lines);

/* Fails only with an error. */
typedef Screen *OpenRiddle(Player *player, int number, GError **error);

/* Starts on riddle `number`, or with 0 on the next to solve. `is_pushed` lets Esc go back. */
Screen *campaign_map_screen(Player *player, int number, OpenRiddle *open, bool is_pushed,
                            GError **error);

/* A record's level is one of these, and its score is its number in the campaign, or 0. */
extern const char *const grade_words[GRADES + 1];
