/* Matches. Resuming, replaying and racing a recording all read the one list of timed moves.
 *
 * A match that is over is kept while it is owed to an account's stats, or while anyone holds it:
 * an account, the hall as 0, or whatever else takes a number below 0. */
#pragma once

#include "host/db/db.h"
#include "wire/reply.h"

/* How many of their latest matches they hold. The hall counts each game apart, and the public and
 * the rated apart from the rest, so that nothing crowds out the recordings. */
enum { KEPT_FOR_AN_ACCOUNT = 20, KEPT_FOR_THE_HALL = 100 };

/* Stands for one who is forgotten or banned. */
#define HIDDEN_NAME "someone"

typedef struct {
    int64_t account; /* 0 for a guest with no key, or one who is forgotten */
    Person person;
    bool is_recording;
    Fate fate;
    int score;
    int change;     /* to the rating, which includes it */
    int64_t origin; /* by which a guest with no key may return to an open match, or 0 */
} StoredSeat;

typedef struct {
    int64_t id; /* 0 where there is no such match */
    char game[GAME_BYTES];
    char word[WORD_BYTES];
    char chosen[SETTINGS_BYTES], settings[SETTINGS_BYTES];
    uint64_t seed;
    Rated rated;
    int64_t ended; /* in seconds since 1970, or 0 */
    int seat_count;
    StoredSeat seats[MOST_SEATS];
} StoredMatch;

StoredMatch db_match(Db *db, int64_t id);

/* Of Move, in order of time. */
GArray *db_moves(Db *db, int64_t match);

/* These give int64_t ids. An account may replay its own matches and the public ones. */
GArray *db_open_matches(Db *db);
GArray *db_owed_matches(Db *db, int64_t account);
GArray *db_replays(Db *db, int64_t account);

/* A public match to run against, if possible on a seed that the account has not met; or 0. */
int64_t db_pick_recording(Db *db, const char *game, int64_t account);

int64_t db_add_match(Db *db, const StoredMatch *match);
void db_add_move(Db *db, int64_t match, Move move);

/* Stores how it ended, and owes it to its players. They and the hall let go of their oldest. */
void db_finish_match(Db *db, const StoredMatch *match);
void db_file_match(Db *db, int64_t match, int64_t account);

void db_hold(Db *db, int64_t holder, int64_t match);

/* Of all that it holds or is owed. */
void db_let_go(Db *db, int64_t holder);

void db_hide_keyless_name(Db *db, const char *name);
