/* Every game that a player has finished, from which all stats and streaks follow. */
#pragma once

#include "store/profile.h"
#include "store/totals.h"

#define OUTCOME_LOST "Lost"

/* What is kept of one finished game. Its words are interned, and empty where they do not apply. */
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
Record *record_copy(const Record *record);
void record_free(Record *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Record, record_free)

/* A record is one line of a key file. */
void record_write(const Record *record, GKeyFile *file, const char *group, const char *key);

/* NULL where the line makes no sense. */
Record *record_read(GKeyFile *file, const char *group, const char *key, const char *id);

typedef struct {
    GPtrArray *records; /* oldest first */
    Totals totals;
    GKeyFile *file;
    GHashTable *ids;
    bool needs_writing; /* the file lacks something that is here */
    const char *damage; /* what is wrong with the file, or NULL */
} History;

void history_free(History *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(History, history_free)

/* Whether a first try at this deal was finished. */
bool history_has_first_try(const History *history, guint32 deal);

bool history_has_game(const History *history, const char *game);

/* Whether a game of this deal was finished, or was played and has left the shelf. */
bool history_knows_deal(const History *history, guint32 deal);

/* The rest is for the shelf, which alone knows of results that are not yet in stats.ini. */
History *history_read(Profile *profile);
bool history_has(const History *history, const char *id);

/* Copies `record`, unless the history has it. */
void history_add(History *history, const Record *record);
void history_add_deal(History *history, guint32 deal);

/* Waits for the disk. The profile must have been locked since `history_read`. */
bool history_write(History *history, Profile *profile);

/* Names damage that `history_write` has not mended. */
void history_tell_damage(const History *history, Profile *profile);
