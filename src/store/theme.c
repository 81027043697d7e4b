/* Finds themes by folder, and reads their lists of cards. */
#include "store/theme.h"

#include <glib/gstdio.h>
#include <string.h>

#include "engine/code.h"
#include "store/folder.h"
#include "store/keyfile.h"
#include "store/paths.h"
#include "store/photo/photo.h"
#include "store/pixel_cache.h"

Theme *theme_new(ThemeKind kind, const char *name, const char *folder)
{
    Theme *theme = g_rc_box_new(Theme);
    *theme = (Theme){
        .kind = kind,
        .name = g_strdup(name),
        .title = g_path_get_basename(name),
        .folder = g_strdup(folder),
        .is_flat = kind == THEME_BUILT_IN,
        .files = g_ptr_array_new_with_free_func(g_free),
        .titles = g_ptr_array_new_with_free_func(g_free),
        .skipped = g_ptr_array_new_with_free_func(g_free),
    };
    return theme;
}

Theme *theme_ref(Theme *theme)
{
    return g_rc_box_acquire(theme);
}

static void clear_theme(gpointer data)
{
    Theme *theme = data;
    g_free(theme->name);
    g_free(theme->title);
    g_free(theme->folder);
    g_ptr_array_unref(theme->files);
    g_ptr_array_unref(theme->titles);
    g_ptr_array_unref(theme->skipped);
}

void theme_unref(Theme *theme)
{
    g_rc_box_release_full(theme, clear_theme);
}

void theme_add_card(Theme *theme, const char *file, const char *title)
{
    g_ptr_array_add(theme->files, g_strdup(file));
    g_ptr_array_add(theme->titles, g_strdup(title));
}

char *theme_title_for_file(const char *path)
{
    char *title = g_path_get_basename(path);
    char *ending = strrchr(title + 1, '.');
    if (ending)
        *ending = '\0';
    return title;
}

bool theme_load_picture(const Theme *theme, int index, Card *card, GError **error)
{
    g_autofree char *path = g_build_filename(theme->folder, theme->files->pdata[index], NULL);
    return photo_load(path, card, error);
}

char *theme_picture_name(const Theme *theme, int index)
{
    g_autofree char *path = g_build_filename(theme->folder, theme->files->pdata[index], NULL);
    GStatBuf file = {0};
    g_stat(path, &file);
    return g_strdup_printf("%s %lld %lld", path, (long long)file.st_size, (long long)file.st_mtime);
}

bool theme_share_picture(const Theme *theme, int index, Card *card, GError **error)
{
    if (theme->kind == THEME_FOLDER)
        return theme_load_picture(theme, index, card, error);
    g_autofree char *name = theme_picture_name(theme, index);
    if (pixel_cache_take(name, card, sizeof *card))
        return true;
    if (!theme_load_picture(theme, index, card, error))
        return false;
    pixel_cache_offer(name, card, sizeof *card);
    return true;
}

static bool scan_cards(Theme *theme, GError **error)
{
    if (!folder_scan(theme->folder, 0, theme->files, theme->skipped, error))
        return false;
    for (guint i = 0; i < theme->files->len; i++)
        g_ptr_array_add(theme->titles, theme_title_for_file(theme->files->pdata[i]));
    return true;
}

static bool read_listed_cards(Theme *theme, GKeyFile *file, GError **error)
{
    Reader reader = {file, .group = THEME_GROUP};
    g_free(theme->title);
    theme->title = reader_text(&reader, "Title");
    if (theme->kind == THEME_BUILT_IN && reader_has(&reader, "Number"))
        theme->number = (int)reader_number(&reader, "Number", 1, CODE_MAX_THEME);
    if (reader_has(&reader, "Posters"))
        theme->is_flat = reader_flag(&reader, "Posters");
    reader.group = THEME_CARDS_GROUP;
    g_auto(GStrv) names = g_key_file_get_keys(file, reader.group, NULL, NULL);
    for (char **name = names; name && *name; name++) {
        g_autofree char *title = reader_text(&reader, *name);
        reader.damaged |= strchr(*name, '/') != NULL;
        theme_add_card(theme, *name, title);
    }
    return names ? reader_check(&reader, error)
                 : STORE_FAIL(error, STORE_ERROR_DAMAGED, "is empty");
}

static int compare_newest_first(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)b, *(char *const *)a);
}

/* Their names end with the time. */
static GPtrArray *retired_lists(const char *folder)
{
    GPtrArray *lists = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = folder ? g_dir_open(folder, 0, NULL) : NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (g_str_has_prefix(name, RETIRED_THEME_PREFIX))
            g_ptr_array_add(lists, g_strdup(name));
    g_ptr_array_sort(lists, compare_newest_first);
    return lists;
}

static bool is_removed(const char *folder)
{
    g_autofree char *list = g_build_filename(folder, THEME_FILE, NULL);
    g_autoptr(GPtrArray) retired =
        g_file_test(list, G_FILE_TEST_EXISTS) ? NULL : retired_lists(folder);
    return retired && retired->len;
}

static char *root_folder(ThemeKind kind)
{
    return kind == THEME_BUILT_IN ? paths_built_in_themes() : paths_imported_themes();
}

static char *comparable(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

static char *folder_called(ThemeKind kind, const char *name)
{
    g_autofree char *root = root_folder(kind);
    g_autofree char *wanted = comparable(name);
    g_autoptr(GPtrArray) names = folder_subfolders(root);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *found = comparable(names->pdata[i]);
        if (strcmp(found, wanted) == 0)
            return g_build_filename(root, names->pdata[i], NULL);
    }
    return NULL;
}

/* A release may build in a theme under a name that a player has already imported. Theirs keeps the
 * name, and the built-in one answers to it with this ending. */
#define BUILT_IN_ENDING "-built-in"

static bool is_imported(const char *name)
{
    g_autofree char *folder = folder_called(THEME_IMPORTED, name);
    return folder && !is_removed(folder);
}

char *theme_find_folder(ThemeKind kind, const char *name)
{
    if (kind == THEME_BUILT_IN && is_imported(name))
        return NULL;
    g_autofree char *wanted = comparable(name);
    if (kind == THEME_BUILT_IN && g_str_has_suffix(wanted, BUILT_IN_ENDING))
        wanted[strlen(wanted) - strlen(BUILT_IN_ENDING)] = '\0';
    return folder_called(kind, wanted);
}

static char *name_for(ThemeKind kind, const char *folder)
{
    g_autofree char *name = g_path_get_basename(folder);
    return g_strconcat(name, kind == THEME_BUILT_IN && is_imported(name) ? BUILT_IN_ENDING : "",
                       NULL);
}

static Theme *open_named(ThemeKind kind, const char *folder, const char *list, GError **error)
{
    g_autofree char *name = name_for(kind, folder);
    g_autofree char *path = g_build_filename(folder, list, NULL);
    g_autoptr(Theme) theme = theme_new(kind, name, folder);
    g_autoptr(GError) cause = NULL;
    g_autoptr(GKeyFile) file = keyfile_load(path, THEME_GROUP, &cause);
    if (file && read_listed_cards(theme, file, &cause))
        return g_steal_pointer(&theme);
    if (cause->code == STORE_ERROR_MISSING && kind == THEME_BUILT_IN)
        return scan_cards(theme, error) ? g_steal_pointer(&theme) : NULL;
    g_set_error(error, STORE_ERROR, cause->code, "the list of cards of theme '%s' %s; %s", name,
                cause->message,
                cause->code == STORE_ERROR_NEWER ? "upgrade to play it"
                : kind == THEME_IMPORTED         ? "import it again"
                                                 : "install imagenim again");
    return NULL;
}

/* Numbered themes come first, in their order; the sort keeps the rest by name. */
static int compare_numbers(gconstpointer a, gconstpointer b)
{
    int first = (*(Theme *const *)a)->number, second = (*(Theme *const *)b)->number;
    return (first ? first : G_MAXINT) - (second ? second : G_MAXINT);
}

GPtrArray *theme_list(Tell *tell)
{
    GPtrArray *themes = g_ptr_array_new_with_free_func((GDestroyNotify)theme_unref);
    for (ThemeKind kind = THEME_BUILT_IN; kind <= THEME_IMPORTED; kind++) {
        g_autofree char *root = root_folder(kind);
        g_autoptr(GPtrArray) names = folder_subfolders(root);
        for (guint i = 0; i < names->len; i++) {
            g_autofree char *folder = g_build_filename(root, names->pdata[i], NULL);
            g_autoptr(GError) error = NULL;
            Theme *theme = open_named(kind, folder, THEME_FILE, &error);
            if (theme)
                g_ptr_array_add(themes, theme);
            else if (tell && error->code != STORE_ERROR_MISSING) /* an import may be under way */
                tell(error->message);
        }
    }
    g_ptr_array_sort(themes, compare_numbers);
    return themes;
}

GPtrArray *theme_list_retired(const char *name)
{
    GPtrArray *themes = g_ptr_array_new_with_free_func((GDestroyNotify)theme_unref);
    g_autofree char *folder = theme_find_folder(THEME_IMPORTED, name);
    g_autoptr(GPtrArray) lists = retired_lists(folder);
    for (guint i = 0; i < lists->len; i++) {
        Theme *theme = open_named(THEME_IMPORTED, folder, lists->pdata[i], NULL);
        if (theme)
            g_ptr_array_add(themes, theme);
    }
    return themes;
}

static void fail_as_unknown(const char *value, GError **error)
{
    g_autoptr(GPtrArray) themes = theme_list(NULL);
    if (themes->len == 0) {
        g_set_error(error, STORE_ERROR, STORE_ERROR_FAILED,
                    "no themes are installed; set IMAGENIM_DATA to the game's data folder");
        return;
    }
    g_autoptr(GString) known = g_string_new(NULL);
    for (guint i = 0; i < themes->len; i++)
        g_string_append_printf(known, "%s%s", i ? ", " : "", ((Theme *)themes->pdata[i])->name);
    g_set_error(error, STORE_ERROR, STORE_ERROR_BAD_NAME, "no theme is called '%s'; choose from %s",
                value, known->str);
}

static Theme *find(const char *value, ThemeReach reach, GError **error)
{
    for (ThemeKind kind = THEME_BUILT_IN; kind <= THEME_IMPORTED; kind++) {
        g_autofree char *folder = theme_find_folder(kind, value);
        if (folder && !is_removed(folder))
            return open_named(kind, folder, THEME_FILE, error);
    }
    if (reach == NAMES_ONLY || !(strchr(value, '/') || g_file_test(value, G_FILE_TEST_IS_DIR))) {
        fail_as_unknown(value, error);
        return NULL;
    }
    g_autofree char *folder = g_canonicalize_filename(value, NULL);
    g_autoptr(Theme) theme = theme_new(THEME_FOLDER, folder, folder);
    return scan_cards(theme, error) ? g_steal_pointer(&theme) : NULL;
}

Theme *theme_open(const char *value, ThemeReach reach, bool poster, GError **error)
{
    Theme *theme = find(value, reach, error);
    if (theme)
        theme->poster = poster && !theme->is_flat;
    return theme;
}

Theme *theme_reopen(const char *value, ThemeReach reach, bool poster, GError **error)
{
    Theme *theme = theme_open(value, reach, poster, error);
    g_autoptr(GPtrArray) retired = theme ? NULL : theme_list_retired(value);
    if (!retired || !retired->len)
        return theme;
    g_clear_error(error);
    theme = theme_ref(retired->pdata[0]);
    theme->poster = poster && !theme->is_flat;
    return theme;
}

Theme *theme_open_numbered(int number, GError **error)
{
    g_autoptr(GPtrArray) themes = theme_list(NULL);
    return theme_numbered(themes, number, error);
}

Theme *theme_numbered(const GPtrArray *themes, int number, GError **error)
{
    for (guint i = 0; i < themes->len; i++)
        if (((Theme *)themes->pdata[i])->number == number)
            return theme_ref(themes->pdata[i]);
    g_set_error(error, STORE_ERROR, STORE_ERROR_FAILED,
                "this puzzle's theme is not installed; install the latest imagenim");
    return NULL;
}
