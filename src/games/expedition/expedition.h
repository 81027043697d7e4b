/* The screen on which a journey is made. */
#pragma once

#include "games/link.h"
#include "rules/expedition.h"

typedef struct {
    uint64_t seed;
    int tier;
    uint32_t day; /* of a daily, which has no use for the rest; else 0 */
    Theme *theme; /* of every board; NULL to cross the built-in ones */
    Progress *progress;
    bool skips_lessons; /* so a twist that is new gets only a line of explanation */
} Departure;

/* Begins a journey on a link to the shelf. A failure leaves the link as it was. */
bool expedition_begin(Link *link, Departure departure, GError **error);

/* The cards of the board that a journey is at. `theme` is as above, and `set_aside` a card of it.
 */
Hand *expedition_deal(const Way *way, Theme *theme, int set_aside, Progress *progress,
                      GError **error);

/* The theme of all an attempt's boards. NULL, with no error, where they cross the built-in ones. */
Theme *expedition_theme(const Attempt *attempt, ThemeReach reach, GError **error);

/* Takes the link. */
Screen *expedition_screen(Link *link, Progress *progress, GError **error);

/* The highest tier that is open. */
int expedition_tier(const History *history);

extern const Action expedition_keys[];
