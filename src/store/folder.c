/* Walks folders of pictures, and knows the names that cameras and photo libraries give. */
#include "store/folder.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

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

/* `words` are in lower case. A Mac stores accents apart from their letters. */
static bool is_one_of(const char *name, const char *const *words)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1), *lower = g_utf8_strdown(valid, -1);
    g_autofree char *composed = g_utf8_normalize(lower, -1, G_NORMALIZE_NFC);
    return g_strv_contains(words, composed);
}

/* What Google Photos, iCloud, Windows and network drives call the folder of deleted pictures. */
static bool is_a_bin(const char *name)
{
    static const char *const bins[] = {"bin",         "trash",         "recently deleted",
                                       "recycle bin", "$recycle.bin",  "#recycle",
                                       "@recycle",    "papierkorb",    "corbeille",
                                       "papelera",    "paperera",      "cestino",
                                       "lixeira",     "lixo",          "prullenbak",
                                       "papperskorg", "papperskorgen", "papirkurv",
                                       "roskakori",   "kosz",          "koš",
                                       "kôš",         "kuka",          "coș de gunoi",
                                       "çöp kutusu",  "thùng rác",     "sampah",
                                       "κάδος",       "корзина",       "кошик",
                                       "ゴミ箱",      "回收站",        "垃圾桶",
                                       "휴지통",      "ถังขยะ",         NULL};
    return is_one_of(name, bins);
}

/* Such as DSC0001 or 20210304_101010, which name one exposure whatever is added to them. */
static bool is_a_cameras_name(const char *name)
{
    enum { SHORTEST = 7 };
    size_t length = strlen(name);
    return length >= SHORTEST && strspn(name, G_CSET_A_2_Z G_CSET_DIGITS "_") == length &&
           g_ascii_isdigit(name[length - 1]);
}

/* Google Photos exports NAME-edited in the account's language, Lightroom NAME-Edit, and an iPhone
 * IMG_E1234 for IMG_1234. */
static bool names_an_edit(const char *title, const char *original)
{
    static const char *const edited[] = {"edited",        "edit",
                                         "bearbeitet",    "modifié",
                                         "modificato",    "modificata",
                                         "editado",       "editada",
                                         "ha editado",    "editat",
                                         "bewerkt",       "redigerad",
                                         "redigeret",     "redigert",
                                         "muokattu",      "edytowane",
                                         "upraveno",      "upravené",
                                         "szerkesztett",  "düzenlendi",
                                         "diedit",        "đã chỉnh sửa",
                                         "επεξεργασμένη", "изменено",
                                         "измененный",    "отредактировано",
                                         "змінено",       "編集済み",
                                         "已修改",        "已编辑",
                                         "已編輯",        "수정됨",
                                         "편집됨",        NULL};
    if (g_str_has_prefix(title, "IMG_E") && g_str_has_prefix(original, "IMG_") &&
        g_str_equal(title + strlen("IMG_E"), original + strlen("IMG_")))
        return true;
    if (!g_str_has_prefix(title, original) || title[strlen(original)] != '-')
        return false;
    const char *ending = title + strlen(original) + 1;
    g_autofree char *word = g_strndup(ending, strcspn(ending, "-(" G_CSET_DIGITS));
    bool ends_there =
        strspn(ending + strlen(word), "-()" G_CSET_DIGITS) == strlen(ending + strlen(word));
    return *word && ends_there && (is_a_cameras_name(original) || is_one_of(word, edited));
}

bool folder_titles_are_of_one_photo(const char *a, const char *b)
{
    return names_an_edit(a, b) || names_an_edit(b, a);
}

void folder_note_skip(GPtrArray *skipped, const char *name, const char *reason)
{
    g_ptr_array_add(skipped, g_strdup_printf("%s: %s", name, reason));
}

typedef struct {
    const char *root;
    gint64 deadline;
    int entries;
    GPtrArray *files, *skipped;
    GError **error;
} Walk;

typedef struct Folder {
    const struct Folder *parent;
    const char *name; /* relative to the root */
    struct stat status;
} Folder;

static bool is_its_own_ancestor(const Folder *folder)
{
    for (const Folder *above = folder->parent; above; above = above->parent)
        if (above->status.st_dev == folder->status.st_dev &&
            above->status.st_ino == folder->status.st_ino)
            return true;
    return false;
}

static bool may_go_on(Walk *walk)
{
    if (++walk->entries > FOLDER_MAX_ENTRIES)
        return STORE_FAIL(walk->error, STORE_ERROR_FAILED,
                          "%s holds more than %d files; choose a folder inside it", walk->root,
                          FOLDER_MAX_ENTRIES);
    return !walk->deadline || g_get_monotonic_time() <= walk->deadline ||
           STORE_FAIL(walk->error, STORE_ERROR_CANCELLED, "out of time");
}

/* Closes `listing`. False once the walk has to stop. */
static bool walk_folder(Walk *walk, const Folder *folder, DIR *listing)
{
    bool goes_on = true;
    for (const struct dirent *entry; goes_on && (entry = readdir(listing));) {
        if (g_str_equal(entry->d_name, ".") || g_str_equal(entry->d_name, ".."))
            continue;
        goes_on = may_go_on(walk);
        /* Synology drives keep thumbnails of every photo in @eaDir. */
        if (!goes_on || entry->d_name[0] == '.' || g_str_equal(entry->d_name, "@eaDir"))
            continue;
        g_autofree char *name = g_build_filename(folder->name, entry->d_name, NULL);
        g_autofree char *path = g_build_filename(walk->root, name, NULL);
        Folder inner = {.parent = folder, .name = name};
        DIR *inside;
        if (stat(path, &inner.status) != 0 || !S_ISDIR(inner.status.st_mode)) {
            if (folder_may_hold_picture(path))
                g_ptr_array_add(walk->files, g_steal_pointer(&name));
        } else if (is_a_bin(entry->d_name)) {
            continue;
        } else if (is_its_own_ancestor(&inner)) {
            folder_note_skip(walk->skipped, name, "a symlink loop");
        } else if ((inside = opendir(path))) {
            goes_on = walk_folder(walk, &inner, inside);
        } else {
            folder_note_skip(walk->skipped, name, g_strerror(errno));
        }
    }
    closedir(listing);
    return goes_on;
}

bool folder_scan(const char *folder, gint64 deadline, GPtrArray *files, GPtrArray *skipped,
                 GError **error)
{
    Folder root = {.name = ""};
    DIR *listing = stat(folder, &root.status) == 0 ? opendir(folder) : NULL;
    if (!listing)
        return STORE_FAIL(error, STORE_ERROR_FAILED,
                          "cannot open %s: %s; give a folder of 8 or more pictures", folder,
                          g_strerror(errno));
    bool whole = walk_folder(&(Walk){folder, deadline, 0, files, skipped, error}, &root, listing);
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
