/* Imports a theme. Cards are named after their content, so new ones never spoil the old; replacing
 * the list of cards is the one step that switches between them. */
#include "store/import.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "engine/poster/poster.h"
#include "store/folder.h"
#include "store/hand.h"
#include "store/keyfile.h"
#include "store/lock.h"
#include "store/paths.h"
#include "store/photo/photo.h"

/* Writes cards as PNG files. */

bool export_card(const Card *card, const char *path, GError **error)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = CARD_WIDTH,
                       .height = CARD_HEIGHT,
                       .format = PNG_FORMAT_RGB,
                       .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    g_autofree char *bytes = g_malloc(size);
    if (!png_image_write_to_memory(&image, bytes, &size, 0, card->rgb, 0, NULL))
        return STORE_FAIL(error, STORE_ERROR_FAILED, "cannot make %s: %s", path, image.message);
    return g_file_set_contents(path, bytes, (gssize)size, error);
}

bool export_table(const Table *table, const char *folder, GError **error)
{
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return STORE_FAIL(error, STORE_ERROR_FAILED,
                          "cannot make %s: %s; export to a folder that you can write", folder,
                          g_strerror(errno));
    for (int place = 0; place < PLACES; place++) {
        g_autofree char *path = g_strdup_printf("%s/card%d.png", folder, place + 1);
        if (!export_card(&table->cards[place], path, error))
            return false;
    }
    g_autofree char *path = g_build_filename(folder, "canvas.png", NULL);
    return export_card(&table->canvas, path, error);
}

/* Also matches the drafts that a killed import leaves. */
#define CARD_PATTERN "card-????????????????????????????????.png*"

typedef struct {
    char *card_name; /* NULL where the picture was skipped */
    GError *skip;
    GError *failure; /* to write, which ends the import */
} Conversion;

typedef struct {
    const char *folder;
    bool poster;
    GPtrArray *paths;
    Conversion *conversions;
    int failures;
} Batch;

static bool make_card(const char *path, bool poster, Card *card, GError **error)
{
    if (!photo_load(path, card, error))
        return false;
    if (card_is_black(card))
        return STORE_FAIL(error, STORE_ERROR_FAILED, "all black");
    return !poster || poster_redraw(card) || STORE_FAIL(error, STORE_ERROR_FAILED, "out of memory");
}

static void convert(int index, void *data)
{
    Batch *batch = data;
    Conversion *conversion = &batch->conversions[index];
    g_autofree Card *card = g_new(Card, 1);
    if (g_atomic_int_get(&batch->failures) ||
        !make_card(batch->paths->pdata[index], batch->poster, card, &conversion->skip))
        return;
    g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_MD5, card->rgb, CARD_BYTES);
    conversion->card_name = g_strdup_printf("card-%s.png", sum);
    g_autofree char *path = g_build_filename(batch->folder, conversion->card_name, NULL);
    if (!export_card(card, path, &conversion->failure))
        g_atomic_int_inc(&batch->failures);
}

static bool is_inside(const char *path, const char *folder)
{
    g_autofree char *real_path = realpath(path, NULL);
    g_autofree char *real_folder = realpath(folder, NULL);
    return real_path && real_folder && g_str_has_prefix(real_path, real_folder) &&
           strchr("/", real_path[strlen(real_folder)]);
}

static bool gather_source(const char *source, Batch *batch, GPtrArray *skipped, GError **error)
{
    if (is_inside(source, batch->folder))
        return STORE_FAIL(error, STORE_ERROR_FAILED,
                          "%s is part of that theme; import it under another name", source);
    if (!g_file_test(source, G_FILE_TEST_IS_DIR)) {
        /* A shell's * names the videos and sidecars too. */
        g_autofree char *name = g_path_get_basename(source);
        if (!g_str_has_prefix(name, "._") &&
            (!g_file_test(source, G_FILE_TEST_IS_REGULAR) || folder_may_hold_picture(source)))
            g_ptr_array_add(batch->paths, g_strdup(source));
        return true;
    }
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    if (!folder_scan(source, 0, files, skipped, error))
        return false;
    for (guint i = 0; i < files->len; i++)
        g_ptr_array_add(batch->paths, g_build_filename(source, files->pdata[i], NULL));
    return true;
}

static bool list_cards(const Batch *batch, Theme *theme, GPtrArray *skipped, GError **error)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < batch->paths->len; i++) {
        Conversion *conversion = &batch->conversions[i];
        const char *path = batch->paths->pdata[i];
        if (conversion->failure)
            return STORE_FAIL(error, STORE_ERROR_FAILED, "%s", conversion->failure->message);
        if (conversion->skip) {
            folder_note_skip(skipped, path, conversion->skip->message);
        } else if (conversion->card_name && !g_hash_table_add(taken, conversion->card_name)) {
            folder_note_skip(skipped, path, "a copy of another picture");
        } else if (conversion->card_name) {
            g_autofree char *title = theme_title_for_file(path);
            theme_add_card(theme, conversion->card_name, title);
        }
    }
    return true;
}

static bool convert_all(const Import *import, Theme *theme, GPtrArray *skipped, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    Batch batch = {.folder = theme->folder, .poster = import->poster, .paths = paths};
    for (const char *const *source = import->sources; *source; source++)
        if (!gather_source(*source, &batch, skipped, error))
            return false;
    batch.conversions = g_new0(Conversion, paths->len);
    bool converted = workers_run((int)paths->len, convert, &batch, import->progress)
                         ? list_cards(&batch, theme, skipped, error)
                         : STORE_FAIL(error, STORE_ERROR_CANCELLED, "stopped; nothing was changed");
    for (guint i = 0; i < paths->len; i++) {
        g_free(batch.conversions[i].card_name);
        g_clear_error(&batch.conversions[i].skip);
        g_clear_error(&batch.conversions[i].failure);
    }
    g_free(batch.conversions);
    return converted;
}

static bool is_playable(Theme *theme, const GPtrArray *skipped, GError **error)
{
    if (theme->files->len < PLACES) {
        hand_fail_as_too_few("the import", (int)theme->files->len, skipped, error);
        return false;
    }
    g_autoptr(Hand) hand = hand_deal(theme, 0, NULL, error);
    return hand != NULL;
}

static bool write_list(const Theme *theme, bool poster, const char *path, GError **error)
{
    g_autoptr(GKeyFile) file = keyfile_new(THEME_GROUP);
    g_key_file_set_string(file, THEME_GROUP, "Title", theme->title);
    g_key_file_set_boolean(file, THEME_GROUP, "Posters", poster);
    for (guint i = 0; i < theme->files->len; i++) {
        g_autofree char *title = g_utf8_make_valid(theme->titles->pdata[i], -1);
        g_key_file_set_string(file, THEME_CARDS_GROUP, theme->files->pdata[i], title);
    }
    return g_key_file_save_to_file(file, path, error);
}

/* Deletes the cards that the list at `path` does not name, and the folder if that empties it. */
static void sweep(const char *folder, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GKeyFile) list = keyfile_load(path, THEME_GROUP, &error);
    if (!list && error->code != STORE_ERROR_MISSING)
        return;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    const char *name;
    while (listing && (name = g_dir_read_name(listing))) {
        g_autofree char *card = g_build_filename(folder, name, NULL);
        if (g_pattern_match_simple(CARD_PATTERN, name) &&
            !(list && g_key_file_has_key(list, THEME_CARDS_GROUP, name, NULL)))
            g_unlink(card);
    }
    g_rmdir(folder);
}

/* Checks that `name` is the player's to change, and locks the imported themes. -1 is failure. */
static int claim(const char *name, Progress *progress, GError **error)
{
    g_autofree char *built_in = theme_find_folder(THEME_BUILT_IN, name);
    g_autofree char *root = paths_imported_themes();
    int lock = -1;
    if (!paths_name_is_plain(name))
        g_set_error(error, STORE_ERROR, STORE_ERROR_BAD_NAME,
                    "'%s' cannot name a theme; use " PLAIN_NAME_RULE, name);
    else if (built_in)
        g_set_error(error, STORE_ERROR, STORE_ERROR_BAD_NAME,
                    "'%s' is a built-in theme, which stays as it is; give another name", name);
    else if ((lock = lock_wait(root, progress)) < 0 && errno == EWOULDBLOCK)
        g_set_error(error, STORE_ERROR, progress ? STORE_ERROR_CANCELLED : STORE_ERROR_FAILED,
                    "another import is running or suspended; nothing was changed");
    else if (lock < 0)
        g_set_error(error, STORE_ERROR, STORE_ERROR_FAILED, "cannot write to %s: %s", root,
                    g_strerror(errno));
    return lock;
}

/* How the present list of cards stands: a StoreError, or -1 for a sound one. */
static int list_trouble(const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Theme) theme = theme_open(name, NAMES_ONLY, false, &error);
    return theme ? -1 : error->code;
}

static bool may_change(const char *name, GError **error)
{
    return list_trouble(name) != STORE_ERROR_NEWER ||
           STORE_FAIL(error, STORE_ERROR_NEWER,
                      "theme '%s' is from a newer imagenim; use that to change it", name);
}

static bool replace_theme(const Import *import, Theme *theme, GPtrArray *skipped, GError **error)
{
    g_autofree char *path = g_build_filename(theme->folder, THEME_FILE, NULL);
    g_mkdir(theme->folder, 0700);
    bool ready = convert_all(import, theme, skipped, error) && is_playable(theme, skipped, error);
    if (ready && list_trouble(import->name) == STORE_ERROR_DAMAGED) {
        g_free(keyfile_set_aside(path));
        folder_note_skip(skipped, path, "damaged, and set aside");
    }
    bool replaced = ready && write_list(theme, import->poster, path, error);
    sweep(theme->folder, path);
    return replaced;
}

int import_theme(const Import *import, GPtrArray *skipped, GError **error)
{
    int lock = claim(import->name, import->progress, error);
    if (lock < 0)
        return 0;
    g_autofree char *root = paths_imported_themes();
    g_autofree char *folder = theme_find_folder(THEME_IMPORTED, import->name);
    if (!folder)
        folder = g_build_filename(root, import->name, NULL);
    g_autoptr(Theme) theme = theme_new(THEME_IMPORTED, import->name, folder);
    bool done = may_change(import->name, error) && replace_theme(import, theme, skipped, error);
    close(lock);
    return done ? (int)theme->files->len : 0;
}

static bool remove_folder(const char *name, GError **error)
{
    g_autofree char *folder = theme_find_folder(THEME_IMPORTED, name);
    if (!folder)
        return STORE_FAIL(error, STORE_ERROR_BAD_NAME,
                          "no imported theme is called '%s'; see --list-themes", name);
    g_autofree char *path = g_build_filename(folder, THEME_FILE, NULL);
    if (g_unlink(path) != 0 && errno != ENOENT)
        return STORE_FAIL(error, STORE_ERROR_FAILED, "cannot remove %s: %s", path,
                          g_strerror(errno));
    sweep(folder, path);
    return true;
}

bool import_remove_theme(const char *name, GError **error)
{
    int lock = claim(name, NULL, error);
    if (lock < 0)
        return false;
    bool removed = may_change(name, error) && remove_folder(name, error);
    close(lock);
    return removed;
}
