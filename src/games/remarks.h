/* What a game for two says besides its board: the clock, ratings, phrases, absences and the end.
 * At home most of it is empty. */
#pragma once

#include "games/link.h"
#include "rules/series.h"

enum { REMARK_BYTES = 256 };

typedef struct {
    char ratings[SEATS][32];
    char clock[24];
    bool is_hurried;
    bool is_unrated; /* though it might have been */
    int watchers;
    char news[REMARK_BYTES];    /* in place of whose turn it is, or under the outcome */
    char talk[REMARK_BYTES];    /* in place of the key hints */
    char outcome[REMARK_BYTES]; /* of a match that was not played out */
    gint64 changes_at;          /* by itself, as a screen's `wake_at` */
} Remarks;

/* The link's view must begin with a Series. */
Remarks remarks_of(const Link *link);

/* False, with a notice, for a move out of turn that can only wait. */
bool remarks_allow_move(const Link *link);
