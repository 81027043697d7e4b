/* Fills a draft beside the backup's place, waits for the disk, and only then gives it its name. */
#include "host/backup.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host/config.h"
#include "host/db/db.h"
#include "host/home.h"
#include "host/log.h"

enum { MOST_TRIES = 10 };

static volatile sig_atomic_t is_stopped;

static void note_stop(int number G_GNUC_UNUSED)
{
    is_stopped = true;
}

static bool goes_on(GError **error)
{
    return !is_stopped || HOST_FAIL(error, "stopped; no backup was made");
}

static bool fail_on(const char *path, GError **error)
{
    return HOST_FAIL(error, "cannot write %s: %s", path, g_strerror(errno));
}

/* ---- Copying. What is absent, or goes meanwhile, is passed over. ---- */

static bool copy_file(const char *from, const char *to, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autofree char *bytes = NULL;
    gsize size;
    if (!g_file_get_contents(from, &bytes, &size, &cause))
        return cause->code == G_FILE_ERROR_NOENT || HOST_FAIL(error, "%s", cause->message);
    return g_file_set_contents_full(to, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, error);
}

/* `from` is relative to the hall, and keeps that path within `draft`. */
static bool copy(const char *from, const char *draft, GError **error)
{
    g_autofree char *to = g_build_filename(draft, from, NULL);
    if (!goes_on(error))
        return false;
    if (!g_file_test(from, G_FILE_TEST_IS_DIR))
        return copy_file(from, to, error);
    if (g_mkdir_with_parents(to, 0700) != 0)
        return fail_on(to, error);
    g_autoptr(GPtrArray) children = home_list(from, error);
    for (guint i = 0; children && i < children->len; i++)
        if (!copy(children->pdata[i], draft, error))
            return false;
    return children;
}

/* Changes whenever a file under `path` comes, goes or is replaced. */
static guint64 stamp_of(const char *path)
{
    GStatBuf status = {0};
    g_lstat(path, &status);
    guint64 stamp = g_str_hash(path) * (guint64)(status.st_ino + status.st_size + status.st_mtime);
    g_autoptr(GPtrArray) children = S_ISDIR(status.st_mode) ? home_list(path, NULL) : NULL;
    for (guint i = 0; children && i < children->len; i++)
        stamp += stamp_of(children->pdata[i]);
    return stamp;
}

/* A save moves from folder to folder, and a copy that is made meanwhile could miss it in both. */
static bool copy_at_rest(const char *from, const char *draft, GError **error)
{
    g_autofree char *to = g_build_filename(draft, from, NULL);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        guint64 stamp = stamp_of(from);
        if (tries > 0)
            home_remove(to);
        if (!copy(from, draft, error))
            return false;
        if (stamp_of(from) == stamp)
            break;
    }
    return true;
}

static bool copy_accounts(const char *draft, GError **error)
{
    g_autofree char *to = g_build_filename(draft, HOME_ACCOUNTS, NULL);
    if (g_mkdir(to, 0700) != 0)
        return fail_on(to, error);
    g_autoptr(GPtrArray) accounts = home_list(HOME_ACCOUNTS, error);
    for (guint i = 0; accounts && i < accounts->len; i++)
        if (!copy_at_rest(accounts->pdata[i], draft, error))
            return false;
    return accounts;
}

static bool copy_members(const char *draft, GError **error)
{
    g_autofree char *file = config_members_file();
    if (!file)
        return true;
    if (g_path_is_absolute(file) || strstr(file, "../")) {
        printf("The members' file is outside the hall's folder, and is not copied.\n");
        return true;
    }
    g_autofree char *to = g_build_filename(draft, file, NULL), *folder = g_path_get_dirname(to);
    return g_mkdir_with_parents(folder, 0700) == 0 ? copy(file, draft, error)
                                                   : fail_on(folder, error);
}

/* The database comes first, so a result is either still owed to an account or in its files. */
static bool fill(const char *draft, GError **error)
{
    g_autofree char *database = g_build_filename(draft, HOME_DATABASE, NULL);
    return db_backup(HOME_DATABASE, database, error) && copy(HOME_KEY, draft, error) &&
           copy(HOME_CONFIG, draft, error) && copy_members(draft, error) &&
           copy_accounts(draft, error) && copy_at_rest(HOME_THEMES, draft, error);
}

/* ---- Waiting for the disk ---- */

static bool sync_one(const char *path, GError **error)
{
    int file = open(path, O_RDONLY);
    /* Some file systems cannot sync a folder, and say so by EINVAL. */
    bool is_synced = (file >= 0 && (fsync(file) == 0 || errno == EINVAL)) || fail_on(path, error);
    if (file >= 0)
        close(file);
    return is_synced;
}

static bool sync_all(const char *path, GError **error)
{
    g_autoptr(GPtrArray) children = home_list(path, error);
    for (guint i = 0; children && i < children->len; i++)
        if (!sync_all(children->pdata[i], error))
            return false;
    return children && sync_one(path, error) && goes_on(error);
}

static bool is_within(const char *path, const char *name)
{
    g_autofree char *real = realpath(path, NULL), *folder = realpath(name, NULL);
    return real && folder && g_str_has_prefix(real, folder) && strchr("/", real[strlen(folder)]);
}

bool backup_make(const char *to, GError **error)
{
    g_autofree char *parent = g_path_get_dirname(to);
    if (is_within(parent, HOME_ACCOUNTS) || is_within(parent, HOME_THEMES))
        return HOST_FAIL(error, "a backup cannot go among the accounts or themes that it copies");
    if (g_lstat(to, &(GStatBuf){0}) == 0)
        return HOST_FAIL(error, "%s exists; a backup needs a new folder", to);
    signal(SIGINT, note_stop);
    signal(SIGTERM, note_stop);
    g_autofree char *draft = g_strconcat(to, ".unfinished-XXXXXX", NULL);
    if (!g_mkdtemp(draft))
        return HOST_FAIL(error, "cannot make %s: %s", to, g_strerror(errno));
    if (!fill(draft, error) || !sync_all(draft, error) ||
        (g_rename(draft, to) != 0 && !fail_on(to, error))) {
        home_remove(draft);
        return false;
    }
    if (!sync_one(parent, error))
        return false;
    printf("Backed up to %s. To restore, give that folder to --dir.\n"
           "Under systemd, see imagenim-ssh(7).\n",
           to);
    return true;
}
