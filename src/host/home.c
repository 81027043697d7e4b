/* Locks the hall's folder, and keeps the sockets and the accounts in it. */
#include "host/home.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "host/log.h"

/* What even an empty file counts for. Twenty years of three dailies are 22,000 small files. */
enum { SMALLEST_FILE = 1 << 10 };

GPtrArray *home_list(const char *path, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GDir) folder = g_dir_open(path, 0, &cause);
    if (!folder && cause->code != G_FILE_ERROR_NOENT && cause->code != G_FILE_ERROR_NOTDIR) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return NULL;
    }
    GPtrArray *children = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        g_ptr_array_add(children, g_build_filename(path, name, NULL));
    return children;
}

static void tidy_up(void)
{
    home_remove(HOME_CARDS);
    g_mkdir(HOME_CARDS, 0700);
    g_mkdir(HOME_ACCOUNTS, 0700);
    g_autoptr(GPtrArray) accounts = home_list(HOME_ACCOUNTS, NULL);
    GStatBuf status;
    for (guint i = 0; accounts && i < accounts->len; i++)
        if (g_lstat(accounts->pdata[i], &status) == 0 && status.st_size == 0)
            g_unlink(accounts->pdata[i]);
}

bool home_take(const char *folder, GError **error)
{
    if (g_mkdir_with_parents(folder, 0700) != 0 || chdir(folder) != 0)
        return HOST_FAIL(error, "cannot use %s: %s", folder, g_strerror(errno));
    /* Unlike flock's, this lock does not pass to the doors, so it ends with the referee. */
    int lock = open("lock", O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (lock < 0)
        return HOST_FAIL(error, "cannot write in %s: %s", folder, g_strerror(errno));
    if (lockf(lock, F_TLOCK, 0) != 0)
        return HOST_FAIL(error, "a hall is already open in %s; give another --dir", folder);
    tidy_up();
    return true;
}

/* The path is relative, since a socket's address is too short for many a folder's name. */
static struct sockaddr_un socket_address(const char *name)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    g_strlcpy(address.sun_path, name, sizeof address.sun_path);
    return address;
}

int home_listen(const char *name, GError **error)
{
    struct sockaddr_un address = socket_address(name);
    unlink(name);
    int listener = socket(AF_UNIX, SOCK_STREAM, 0);
    if (listener >= 0 && bind(listener, (struct sockaddr *)&address, sizeof address) == 0 &&
        listen(listener, SOMAXCONN) == 0)
        return listener;
    (void)HOST_FAIL(error, "cannot make a socket in the hall's folder: %s", g_strerror(errno));
    return -1;
}

int home_connect(const char *name)
{
    struct sockaddr_un address = socket_address(name);
    int caller = socket(AF_UNIX, SOCK_STREAM, 0);
    if (caller < 0 || connect(caller, (struct sockaddr *)&address, sizeof address) == 0)
        return caller;
    close(caller);
    return -1;
}

char *home_of_account(const char *account)
{
    g_autofree char *relative = g_build_filename(HOME_ACCOUNTS, account, NULL);
    return g_canonicalize_filename(relative, NULL);
}

bool home_has_saves(const char *account)
{
    static const char *const signs[] = {"games", "finished", "stats.ini"};
    g_autofree char *home = home_of_account(account);
    bool has_saves = false;
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++) {
        g_autofree char *path =
            g_build_filename(home, "state/imagenim/players/guest", signs[i], NULL);
        has_saves |= g_file_test(path, G_FILE_TEST_EXISTS);
    }
    return has_saves;
}

/* An empty file holds its place until the next start. */
void home_erase_account(const char *account)
{
    g_return_if_fail(*account);
    g_autofree char *folder = home_of_account(account);
    home_remove(folder);
    g_file_set_contents_full(folder, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

static gint64 measure(const char *path)
{
    GStatBuf status;
    if (g_lstat(path, &status) != 0)
        return 0;
    g_autoptr(GPtrArray) children = S_ISDIR(status.st_mode) ? home_list(path, NULL) : NULL;
    gint64 bytes = MAX(status.st_size, SMALLEST_FILE);
    for (guint i = 0; children && i < children->len; i++)
        bytes += measure(children->pdata[i]);
    return bytes;
}

bool home_account_is_full(const char *account)
{
    g_autofree char *folder = home_of_account(account);
    return measure(folder) >= (gint64)ACCOUNT_MIB << 20;
}

void home_remove(const char *path)
{
    g_autoptr(GPtrArray) children =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : home_list(path, NULL);
    for (guint i = 0; children && i < children->len; i++)
        home_remove(children->pdata[i]);
    g_remove(path);
}
