/* Runs statements, for the other files of this folder alone. */
#pragma once

#include <glib.h>
#include <sqlite3.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Db {
    sqlite3 *file;
    GHashTable *statements; /* prepared once, and found by the address of their text */
    bool is_in_transaction;
    int failure; /* the first since `db_begin` */
    int logged;  /* the last failure that went into the log, until a write works again */
} Db;

typedef sqlite3_stmt Query;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Query, sqlite3_reset)

/* `text` is a literal. `types` has a letter for each parameter: i for an int or a bool, l for an
 * int64_t, d for a double, and s for a string that outlives the query. Once one statement of a
 * transaction has failed, the rest do nothing and have no rows. */
Query *sql_query(Db *db, const char *text, const char *types, ...);

/* False after the last row. */
bool sql_row(Db *db, Query *query);

void sql_write(Db *db, const char *text, const char *types, ...);

/* The first column: of the first row, or 0; and of every row, as int64_t. */
int64_t sql_number(Db *db, const char *text, const char *types, ...);
GArray *sql_numbers(Db *db, const char *text, const char *types, ...);

void sql_copy_text(Query *query, int column, char *into, size_t size);
