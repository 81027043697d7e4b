/* Stores the player's pictures as a named theme of ready cards, and writes cards out as PNG. */
#pragma once

#include "engine/table.h"
#include "store/error.h"
#include "store/workers.h"

typedef struct {
    const char *name;
    const char *const *sources; /* files and folders, then NULL */
    bool poster;
    Progress *progress;
} Import;

/* Returns how many pictures it took, or 0 on failure, which leaves an earlier theme of that name
 * whole. Adds "name: reason" to `skipped` for each file that it left out. */
int import_theme(const Import *import, GPtrArray *skipped, GError **error);

bool import_remove_theme(const char *name, GError **error);

bool export_card(const Card *card, const char *path, GError **error);

/* Writes card1.png to card8.png and canvas.png into `folder`, which it makes if need be. */
bool export_table(const Table *table, const char *folder, GError **error);
