/* GLib's own atomic write always waits for the disk, breaks a link, and leaves drafts that nobody
 * can tell from a live one. Ours are named .NAME.PID. */
#include "store/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 8 };

static char *follow_links(const char *path)
{
    char *target = g_strdup(path);
    for (int links = 0; links < MOST_LINKS; links++) {
        g_autofree char *link = g_file_read_link(target, NULL);
        if (!link)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return target;
}

/* A new name is only safe from a power cut once its folder is. */
static void sync_folder(const char *folder)
{
    int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    fsync(descriptor);
    close(descriptor);
}

bool replace_file(const char *path, const char *text, WriteKind kind)
{
    g_autofree char *target = follow_links(path), *name = g_path_get_basename(path);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *draft = g_strdup_printf("%s/.%s.%d", folder, name, (int)getpid());
    if (!g_str_equal(target, path))
        replace_sweep(folder);
    /* Some releases of GLib write over a file without shortening it. */
    g_unlink(draft);
    GFileSetContentsFlags flags = kind == WRITE_DURABLE ? G_FILE_SET_CONTENTS_DURABLE : 0;
    bool is_replaced = g_mkdir_with_parents(folder, 0700) == 0 &&
                       g_file_set_contents_full(draft, text, -1, flags, 0600, NULL) &&
                       g_rename(draft, target) == 0;
    if (!is_replaced)
        g_unlink(draft);
    else if (kind == WRITE_DURABLE)
        sync_folder(folder);
    return is_replaced;
}

static bool is_dead_draft(const char *name)
{
    const char *ending = g_strrstr(name, ".ini.");
    guint64 pid;
    return name[0] == '.' && ending &&
           g_ascii_string_to_unsigned(ending + strlen(".ini."), 10, 1, G_MAXINT, &pid, NULL) &&
           kill((pid_t)pid, 0) != 0 && errno == ESRCH;
}

void replace_sweep(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = is_dead_draft(name) ? g_build_filename(folder, name, NULL) : NULL;
        if (path)
            g_unlink(path);
    }
}
