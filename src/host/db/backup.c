/* Copies the database from a process of its own, so that the referee never waits. */
#include "host/db/backup.h"

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <unistd.h>

enum { PATIENCE_MS = 5000 };

static bool fail(const char *copy, const char *cause, GError **error)
{
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "cannot back up to %s: %s", copy, cause);
    return false;
}

static int copy_into(sqlite3 *source, const char *copy)
{
    /* An absolute path cannot be taken for ":memory:" or a URI. */
    g_autofree char *path = g_canonicalize_filename(copy, NULL);
    char *statement = sqlite3_mprintf("VACUUM INTO %Q", path);
    sqlite3_busy_timeout(source, PATIENCE_MS);
    int result = sqlite3_exec(source, statement, NULL, NULL, NULL);
    sqlite3_free(statement);
    return result;
}

bool db_backup(const char *database, const char *copy, GError **error)
{
    if (!g_file_test(database, G_FILE_TEST_EXISTS))
        return fail(copy, "no hall has run in that folder", error);
    int made = open(copy, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (made < 0)
        return fail(copy, g_strerror(errno), error);
    close(made);

    sqlite3 *source = NULL;
    int result = sqlite3_open_v2(database, &source, SQLITE_OPEN_READONLY, NULL);
    if (result == SQLITE_OK)
        result = copy_into(source, copy);
    sqlite3_close(source);
    if (result != SQLITE_OK)
        unlink(copy);
    return result == SQLITE_OK || fail(copy, sqlite3_errstr(result), error);
}
