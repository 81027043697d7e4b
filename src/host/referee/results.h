/* What a match counts for. This is the one place that hears that a match has ended. */
#pragma once

#include "host/db/matches.h"
#include "rules/match.h"

enum { RATED_A_DAY = 3 }; /* for one pair */

/* These three are part of the caller's transaction. */

/* Of a match that is about to begin. */
Rated results_rating(Db *db, const StoredMatch *stored);

/* Feeds the ratings and the rankings, and owes the match to its players. Returns it as stored. */
StoredMatch results_record(Db *db, int64_t id, const Match *match);

/* Plays all the moves of a match that is over. NULL if this release has no rules for it. */
Match *results_replay(Db *db, const StoredMatch *stored);

/* A REPLY_REPLAY or a REPLY_RESULT. */
GBytes *results_pack(ReplyKind kind, const StoredMatch *stored, const Match *match, int seat);

/* The seat in which the account played, or NOBODY. */
int results_seat(const StoredMatch *stored, int64_t account);
