/* Walks folders of pictures. */
#include "store/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fts.h>
#include <string.h>

#include "store/photo/photo.h"
#include "store/words.h"

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static bool ends_with_any(const char *path, const char *const *endings)
{
    const char *ending = strrchr(path, '.');
    return ending && word_index(endings, ending + 1) >= 0;
}

/* A name like a picture's saves opening the file now. Any other is judged by its content, so that
 * videos and sidecars never shift what a seed deals. */
bool folder_may_hold_picture(const char *path)
{
    static const char *const endings[] = {"jpg",  "jpeg", "png",  "heic",
                                          "heif", "avif", "webp", NULL};
    return ends_with_any(path, endings) || photo_is_picture(path);
}

/* A camera's RAW file beside its JPEG is a sidecar. Sorted, the two are neighbours. */
static void drop_raw_twins(GPtrArray *files)
{
    static const char *const raw[] = {"arw", "cr2", "cr3", "dng", "nef",
                                      "orf", "pef", "raf", "rw2", NULL};
    for (guint i = files->len; i-- > 0;) {
        const char *name = files->pdata[i];
        if (!ends_with_any(name, raw))
            continue;
        size_t stem = strrchr(name, '.') + 1 - name;
        if ((i > 0 && strncmp(files->pdata[i - 1], name, stem) == 0) ||
            (i + 1 < files->len && strncmp(files->pdata[i + 1], name, stem) == 0))
            g_ptr_array_remove_index(files, i);
    }
}

void folder_note_skip(GPtrArray *skipped, const char *name, const char *reason)
{
    g_ptr_array_add(skipped, g_strdup_printf("%s: %s", name, reason));
}

static void visit(FTS *walk, FTSENT *entry, const char *name, GPtrArray *files, GPtrArray *skipped)
{
    /* Synology drives keep thumbnails of every photo in @eaDir. */
    if (entry->fts_name[0] == '.' || strcmp(entry->fts_name, "@eaDir") == 0)
        fts_set(walk, entry, FTS_SKIP);
    else if (entry->fts_info == FTS_DC)
        folder_note_skip(skipped, name, "a symlink loop");
    else if (entry->fts_info == FTS_DNR)
        folder_note_skip(skipped, name, g_strerror(entry->fts_errno));
    else if (entry->fts_info != FTS_D && entry->fts_info != FTS_DP &&
             folder_may_hold_picture(entry->fts_path))
        g_ptr_array_add(files, g_strdup(name));
}

static bool walk_entries(FTS *walk, const char *folder, gint64 deadline, GPtrArray *files,
                         GPtrArray *skipped, GError **error)
{
    int entries = 0;
    for (FTSENT *entry = fts_read(walk); entry; entry = fts_read(walk)) {
        if (++entries > FOLDER_MAX_ENTRIES)
            return STORE_FAIL(error, STORE_ERROR_FAILED,
                              "%s holds more than %d files; choose a folder inside it", folder,
                              FOLDER_MAX_ENTRIES);
        if (deadline && g_get_monotonic_time() > deadline)
            return STORE_FAIL(error, STORE_ERROR_CANCELLED, "out of time");
        const char *name = entry->fts_path + strlen(folder);
        if (entry->fts_level > FTS_ROOTLEVEL)
            visit(walk, entry, name + strspn(name, "/"), files, skipped);
    }
    return true;
}

bool folder_scan(const char *folder, gint64 deadline, GPtrArray *files, GPtrArray *skipped,
                 GError **error)
{
    DIR *listing = opendir(folder);
    bool readable = listing && closedir(listing) == 0;
    char *roots[] = {(char *)folder, NULL};
    FTS *walk = readable ? fts_open(roots, FTS_LOGICAL, NULL) : NULL;
    if (!walk)
        return STORE_FAIL(error, STORE_ERROR_FAILED,
                          "cannot open %s: %s; give a folder of 8 or more pictures", folder,
                          g_strerror(errno));
    bool whole = walk_entries(walk, folder, deadline, files, skipped, error);
    fts_close(walk);
    g_ptr_array_sort(files, compare_names);
    drop_raw_twins(files);
    return whole;
}

GPtrArray *folder_subfolders(const char *folder)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    const char *name;
    while (listing && (name = g_dir_read_name(listing))) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (name[0] != '.' && g_file_test(path, G_FILE_TEST_IS_DIR))
            g_ptr_array_add(names, g_strdup(name));
    }
    g_ptr_array_sort(names, compare_names);
    return names;
}
