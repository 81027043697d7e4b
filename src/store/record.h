/* What the history keeps of one finished game. */
#pragma once

#include "store/keyfile.h"

/* Its words are interned, and empty where they do not apply. */
typedef struct {
    /* The shelf sets these. */
    char *id;
    const char *game;
    uint32_t date, daily; /* the day that it was finished, and whose daily it was, or 0 */
    guint32 deal;
    int seconds; /* of play, or 0 where release 1.0 did not time it */
    bool is_first_try;
    bool is_on_time;   /* a daily that counts for the streak */
    bool is_in_totals; /* release 1.0 has counted it already */
    const char *theme; /* "photos" for any folder */

    /* The game sets these, as far as it has them. */
    int moves, optimal, score;
    const char *level, *outcome;
    char *detail; /* may be NULL */
} Record;

Record *record_new(const char *id, const char *game);
void record_free(Record *record);

/* A record is one line of a key file. */
void record_write(const Record *record, GKeyFile *file, const char *group, const char *key);

/* NULL where the line makes no sense. */
Record *record_read(GKeyFile *file, const char *group, const char *key, const char *id);
