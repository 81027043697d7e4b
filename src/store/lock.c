/* Advisory locks, which end with the process that holds them. */
#include "store/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <sys/file.h>
#include <unistd.h>

static const gulong retry_interval = 50 * G_TIME_SPAN_MILLISECOND;

int lock_try(const char *folder)
{
    if (g_mkdir_with_parents(folder, 0700) != 0)
        return -1;
    /* NFS locks only a file that is open for writing, so the folder itself will not do. */
    g_autofree char *path = g_build_filename(folder, ".lock", NULL);
    int lock = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    /* A file system that has no locks is used without them. */
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return lock;
    close(lock);
    errno = EWOULDBLOCK;
    return -1;
}

int lock_wait(const char *folder, Progress *progress)
{
    for (;;) {
        int lock = lock_try(folder);
        if (lock >= 0 || errno != EWOULDBLOCK)
            return lock;
        if (!progress || !progress(0, 0)) {
            errno = EWOULDBLOCK;
            return -1;
        }
        g_usleep(retry_interval);
    }
}
