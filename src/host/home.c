/* Locks the hall's folder, and measures, removes and copies the trees in it. */
#include "host/home.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "host/log.h"

enum { BLOCK_BYTES = 512 };

/* The paths in a folder; none for anything else, a link to a folder included. */
static GPtrArray *children_of(const char *path)
{
    GPtrArray *children = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) folder =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        g_ptr_array_add(children, g_build_filename(path, name, NULL));
    return children;
}

static void tidy_up(void)
{
    home_remove(HOME_CARDS);
    g_mkdir(HOME_CARDS, 0700);
    g_mkdir(HOME_ACCOUNTS, 0700);
    g_autoptr(GPtrArray) accounts = children_of(HOME_ACCOUNTS);
    GStatBuf status;
    for (guint i = 0; i < accounts->len; i++)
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
    g_autofree char *folder = home_of_account(account);
    home_remove(folder);
    g_file_set_contents_full(folder, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

gint64 home_measure(const char *path)
{
    GStatBuf status;
    gint64 bytes = g_lstat(path, &status) == 0 ? (gint64)status.st_blocks * BLOCK_BYTES : 0;
    g_autoptr(GPtrArray) children = children_of(path);
    for (guint i = 0; i < children->len; i++)
        bytes += home_measure(children->pdata[i]);
    return bytes;
}

void home_remove(const char *path)
{
    g_autoptr(GPtrArray) children = children_of(path);
    for (guint i = 0; i < children->len; i++)
        home_remove(children->pdata[i]);
    g_remove(path);
}

static bool copy_file(const char *from, const char *to, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(from, FALSE, &cause);
    if (!file)
        return cause->code == G_FILE_ERROR_NOENT || HOST_FAIL(error, "%s", cause->message);
    return g_file_set_contents_full(to, g_mapped_file_get_contents(file),
                                    (gssize)g_mapped_file_get_length(file),
                                    G_FILE_SET_CONTENTS_NONE, 0600, error);
}

bool home_copy(const char *from, const char *to, GError **error)
{
    if (!g_file_test(from, G_FILE_TEST_IS_DIR))
        return copy_file(from, to, error);
    if (g_mkdir(to, 0700) != 0)
        return HOST_FAIL(error, "cannot make %s: %s", to, g_strerror(errno));
    g_autoptr(GPtrArray) children = children_of(from);
    for (guint i = 0; i < children->len; i++) {
        g_autofree char *name = g_path_get_basename(children->pdata[i]);
        g_autofree char *copy = g_build_filename(to, name, NULL);
        if (!home_copy(children->pdata[i], copy, error))
            return false;
    }
    return true;
}
