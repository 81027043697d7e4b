/* Prepares, binds and steps statements, and remembers the first that fails. */
#include "host/db/sql.h"

static void note(Db *db, int result)
{
    if (result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE && !db->failure)
        db->failure = result;
}

static Query *bind(Db *db, const char *text, const char *types, va_list values)
{
    /* Only a commit tells an error from an empty answer. */
    g_assert(db->is_in_transaction);
    if (db->failure)
        return NULL;
    Query *query = g_hash_table_lookup(db->statements, text);
    if (!query) {
        note(db, sqlite3_prepare_v3(db->file, text, -1, SQLITE_PREPARE_PERSISTENT, &query, NULL));
        if (!query)
            return NULL;
        g_hash_table_insert(db->statements, (char *)text, query);
    }
    for (int index = 0; types[index]; index++) {
        if (types[index] == 'i')
            sqlite3_bind_int(query, index + 1, va_arg(values, int));
        else if (types[index] == 'l')
            sqlite3_bind_int64(query, index + 1, va_arg(values, int64_t));
        else if (types[index] == 'd')
            sqlite3_bind_double(query, index + 1, va_arg(values, double));
        else
            sqlite3_bind_text(query, index + 1, va_arg(values, const char *), -1, SQLITE_STATIC);
    }
    return query;
}

Query *sql_query(Db *db, const char *text, const char *types, ...)
{
    va_list values;
    va_start(values, types);
    Query *query = bind(db, text, types, values);
    va_end(values);
    return query;
}

bool sql_row(Db *db, Query *query)
{
    if (db->failure)
        return false;
    int result = sqlite3_step(query);
    note(db, result);
    return result == SQLITE_ROW;
}

void sql_write(Db *db, const char *text, const char *types, ...)
{
    va_list values;
    va_start(values, types);
    g_autoptr(Query) query = bind(db, text, types, values);
    va_end(values);
    sql_row(db, query);
}

int64_t sql_number(Db *db, const char *text, const char *types, ...)
{
    va_list values;
    va_start(values, types);
    g_autoptr(Query) query = bind(db, text, types, values);
    va_end(values);
    return sql_row(db, query) ? sqlite3_column_int64(query, 0) : 0;
}

GArray *sql_numbers(Db *db, const char *text, const char *types, ...)
{
    va_list values;
    va_start(values, types);
    g_autoptr(Query) query = bind(db, text, types, values);
    va_end(values);
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(int64_t));
    while (sql_row(db, query))
        g_array_append_vals(numbers, &(int64_t){sqlite3_column_int64(query, 0)}, 1);
    return numbers;
}

void sql_copy_text(Query *query, int column, char *into, size_t size)
{
    const char *text = (const char *)sqlite3_column_text(query, column);
    g_strlcpy(into, text ? text : "", size);
}
