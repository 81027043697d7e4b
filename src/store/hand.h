/* Eight of a theme's pictures, loaded onto a table. */
#pragma once

#include "engine/deal.h"
#include "engine/likeness.h"
#include "engine/twist.h"
#include "store/keyfile.h"
#include "store/theme.h"
#include "store/workers.h"

typedef struct {
    Theme *theme;
    int picks[PLACES];      /* each place's card within the theme */
    Glance glances[PLACES]; /* of the pictures before any poster; none if built in */
    Table *table;
    Spread *spread;     /* once `hand_spread` has laid it */
    GPtrArray *skipped; /* "name: reason" for each file that failed on the way */
} Hand;

/* With black cards, for its maker to fill. */
Hand *hand_new(Theme *theme);

/* Decodes pictures in the seed's order until eight are independent. */
Hand *hand_deal(Theme *theme, uint64_t seed, Progress *progress, GError **error);

/* The same, but only cards that can be told apart under the twist, and never the one that is
 * `set_aside`, which may be -1. */
Hand *hand_deal_twisted(Theme *theme, uint64_t seed, Twist twist, int set_aside, Progress *progress,
                        GError **error);

/* Lays the cards out under a twist, over a `hidden` picture unless that is NULL. */
Spread *hand_spread(Hand *hand, const Twisting *twisting, const Card *hidden);

/* Loads exactly these cards. */
Hand *hand_load(Theme *theme, const int picks[PLACES], Progress *progress, GError **error);
Hand *hand_for_deal(const Deal *deal, GError **error);

void hand_free(Hand *hand);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hand, hand_free)

const char *hand_title(const Hand *hand, int place);

/* The error for a theme with only `usable` cards, naming the first few of `skipped`. */
void hand_fail_as_too_few(const char *title, int usable, const GPtrArray *skipped, GError **error);

typedef struct {
    char *theme;
    bool poster;
    bool has_picks;    /* release 1.0 stored none for photos */
    int picks[PLACES]; /* all that a built-in theme needs, whose cards may be redrawn or renamed */
    char *files[PLACES]; /* for any other, with `glances` to notice a change; else NULL */
    Glance glances[PLACES];
} HandRecord;

/* The caller clears it. */
HandRecord hand_record_of(const Hand *hand);

/* The same for every deal of these cards with this mix, however it was opened. */
guint32 hand_record_print(const HandRecord *record, Mix mix);

void hand_record_write(const HandRecord *record, GKeyFile *file);

/* Damaged or not, the record must be cleared. */
void hand_record_read(HandRecord *record, Reader *reader);
void hand_record_clear(HandRecord *record);

Hand *hand_record_load(const HandRecord *record, ThemeReach reach, Progress *progress,
                       GError **error);
