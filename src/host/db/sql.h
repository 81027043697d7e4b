/* Runs statements, for the other files of this folder alone. */
#pragma once

#include <sqlite3.h>

#include "host/db/db.h"

struct Db {
    sqlite3 *file;
    GHashTable *statements; /* prepared once, and found by the address of their text */
    int failure;            /* the first since `db_begin` */
    bool was_failing;
};

typedef sqlite3_stmt Query;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Query, sqlite3_reset)

/* `text` is a literal. `types` has a letter for each parameter: i for an int or a bool, l for an
 * int64_t, d for a double, and s for a string that outlives the query. */
Query *sql_query(Db *db, const char *text, const char *types, ...);

/* False after the last row. */
bool sql_row(Db *db, Query *query);

/* Writes, unless an earlier write of this transaction failed. */
void sql_write(Db *db, const char *text, const char *types, ...);

/* The first column of the first row, or 0. */
int64_t sql_number(Db *db, const char *text, const char *types, ...);

void sql_copy_text(Query *query, int column, char *into, size_t size);
