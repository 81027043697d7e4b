/* Every game that a player has finished, from which all stats and streaks follow. */
#pragma once

#include "store/profile.h"
#include "store/record.h"
#include "store/totals.h"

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
