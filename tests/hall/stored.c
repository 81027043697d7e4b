/* Reads the host's database beside it. */
#include "hall/stored.h"

#include <sqlite3.h>

#include "hosts/host.h"
#include "support/suite.h"

enum { PATIENCE_MS = 10000 };

int64_t stored_number(const char *query)
{
    sqlite3 *file;
    sqlite3_stmt *row;
    sqlite3_open_v2(host_path("hall.db"), &file, SQLITE_OPEN_READONLY, NULL);
    sqlite3_busy_timeout(file, PATIENCE_MS);
    ck_assert_int_eq(sqlite3_prepare_v2(file, query, -1, &row, NULL), SQLITE_OK);
    ck_assert_int_eq(sqlite3_step(row), SQLITE_ROW);
    int64_t number = sqlite3_column_int64(row, 0);
    sqlite3_finalize(row);
    sqlite3_close(file);
    return number;
}

uint64_t latest_seed(void)
{
    return stored_number("SELECT seed FROM matches ORDER BY id DESC");
}
