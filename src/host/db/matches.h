/* Matches. Resuming, replaying and racing a recording all read the one list of timed moves. */
#pragma once

#include "host/db/db.h"
#include "wire/reply.h"

/* How many of their latest finished matches are kept. The hall counts duels and races apart, and
 * the ranked apart from the rest, so that nothing crowds out the recordings. */
enum { KEPT_FOR_AN_ACCOUNT = 20, KEPT_FOR_THE_HALL = 100 };

#define FORGOTTEN_NAME "someone"

typedef struct {
    int64_t account; /* 0 for a guest with no key, or one who is forgotten */
    char name[NAME_BYTES];
    int origin;
    bool is_recording;
    int score;
} StoredSeat;

typedef struct {
    int64_t id; /* 0 where there is no such match */
    Contest contest;
    char word[WORD_BYTES];
    uint64_t seed, cards_seed;
    bool is_ranked;
    int64_t ended; /* in seconds since 1970, or 0 */
    int seat_count;
    StoredSeat seats[RACE_SEATS];
} StoredMatch;

typedef struct {
    int seat;
    int at; /* milliseconds into the match */
    char move;
} StoredMove;

StoredMatch db_match(Db *db, int64_t id);

/* Of StoredMove, in order of time. */
GArray *db_moves(Db *db, int64_t match);

/* These give int64_t ids. An account may replay the public matches and its own, latest first. */
GArray *db_open_matches(Db *db);
GArray *db_replays(Db *db, int64_t account, int most);

/* A finished race to run against, if possible on a seed that the account has not met; or 0. */
int64_t db_pick_recording(Db *db, int64_t account);

int64_t db_add_match(Db *db, const StoredMatch *match);
void db_add_move(Db *db, int64_t match, StoredMove move);
void db_take_back_move(Db *db, int64_t match);

/* `scores` has one for each seat. Lets go of the oldest matches of its players and of the hall. */
void db_finish_match(Db *db, int64_t match, const int *scores);
