/* Eight of a theme's pictures, loaded onto a table. */
#pragma once

#include "engine/deal.h"
#include "engine/glance.h"
#include "engine/table.h"
#include "store/theme.h"
#include "store/workers.h"

typedef struct {
    Theme *theme;
    int picks[PLACES];      /* each place's card within the theme */
    Glance glances[PLACES]; /* of the pictures before any poster; none if built in */
    Table *table;
    GPtrArray *skipped; /* "name: reason" for each file that failed on the way */
} Hand;

/* With black cards, for its maker to fill. */
Hand *hand_new(Theme *theme);

/* Decodes pictures in the seed's order until eight are independent. */
Hand *hand_deal(Theme *theme, uint64_t seed, Progress *progress, GError **error);

/* Loads exactly these cards. */
Hand *hand_load(Theme *theme, const int picks[PLACES], Progress *progress, GError **error);
Hand *hand_for_deal(const Deal *deal, GError **error);

void hand_free(Hand *hand);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hand, hand_free)

const char *hand_title(const Hand *hand, int place);

/* The error for a theme with only `usable` cards, naming the first few of `skipped`. */
void hand_fail_as_too_few(const char *title, int usable, const GPtrArray *skipped, GError **error);
