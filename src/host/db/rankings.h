/* The rankings. An account has one score in each, for each day or week in which it played. */
#pragma once

#include "host/db/db.h"
#include "wire/reply.h"

/* A daily keeps the first score of the day, and Rush the best. Does nothing for an account that is
 * gone, or 0. */
void db_post_score(Db *db, Ranking ranking, uint32_t day, int64_t account, int score);

/* As they stand at `now`, in seconds since 1970. Banned accounts are left out. */
Rankings db_rankings(Db *db, int64_t account, int64_t now);
