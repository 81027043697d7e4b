/* The boards. An account has one score on each, for the latest day or week in which it played. */
#pragma once

#include "host/db/db.h"
#include "wire/reply.h"

/* A daily keeps the first score of the day, Rush the best, and the duel board the latest. Does
 * nothing for an account that is gone, or 0. */
void db_post_score(Db *db, Ranking ranking, int64_t account, int score, bool is_provisional);

/* Today's, this week's, or for all time. Banned accounts are left out. */
Placings db_placings(Db *db, Ranking ranking, int64_t account);
