/* No card that a guest may be playing is ever moved or removed. Cards are named by their content,
 * so a theme changes in one step, with its list; the old list is retired beside it. */
#include "host/themes.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "host/config.h"
#include "host/home.h"
#include "host/log.h"
#include "store/import.h"
#include "store/lock.h"
#include "store/paths.h"
#include "store/theme_setting.h"

#define DRAFT HOME_THEMES "/.draft"

/* What root makes is the hall's too, or its games could not read it. */
static bool give_to_hall(const char *path, GError **error)
{
    GStatBuf hall;
    if (geteuid() != 0)
        return true;
    if (g_stat(".", &hall) != 0 || lchown(path, hall.st_uid, hall.st_gid) != 0)
        return HOST_FAIL(error, "cannot give %s to the hall: %s", path, g_strerror(errno));
    return true;
}

static bool make_folder(const char *path, GError **error)
{
    if (g_mkdir(path, 0700) != 0 && errno != EEXIST)
        return HOST_FAIL(error, "cannot make %s: %s", path, g_strerror(errno));
    return give_to_hall(path, error);
}

static int lock_themes(GError **error)
{
    if (!make_folder(HOME_THEMES, error))
        return -1;
    int lock = lock_try(HOME_THEMES);
    if (lock < 0)
        (void)HOST_FAIL(error, "cannot change the themes: %s",
                        errno == EWOULDBLOCK ? "another import is running" : g_strerror(errno));
    give_to_hall(HOME_THEMES "/.lock", NULL);
    return lock;
}

static bool move(const char *from, const char *to, GError **error)
{
    return g_rename(from, to) == 0 ||
           HOST_FAIL(error, "cannot write %s: %s", to, g_strerror(errno));
}

static char *retired_list_in(const char *folder)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *name = g_date_time_format(now, RETIRED_THEME_PREFIX "%Y%m%d-%H%M%S-%f.ini");
    return g_build_filename(folder, name, NULL);
}

static int import_as_draft(const Import *import, GPtrArray *skipped, GError **error)
{
    g_autofree char *themes = paths_imported_themes();
    g_autofree char *draft = g_canonicalize_filename(DRAFT, NULL);
    home_remove(draft);
    g_setenv(HALL_THEMES_VARIABLE, draft, TRUE);
    int taken = import_theme(import, skipped, error);
    g_setenv(HALL_THEMES_VARIABLE, themes, TRUE);
    return taken;
}

static bool retire_a_copy(const char *folder, GError **error)
{
    g_autofree char *list = g_build_filename(folder, THEME_FILE, NULL), *text = NULL;
    g_autofree char *retired = retired_list_in(folder);
    return !g_file_test(list, G_FILE_TEST_EXISTS) ||
           (g_file_get_contents(list, &text, NULL, error) &&
            g_file_set_contents(retired, text, -1, error) && give_to_hall(retired, error));
}

static bool move_from_draft(const char *draft, const char *file, const char *folder, GError **error)
{
    g_autofree char *from = g_build_filename(draft, file, NULL);
    g_autofree char *to = g_build_filename(folder, file, NULL);
    return give_to_hall(from, error) && move(from, to, error);
}

static bool put_in_place(const char *name, GError **error)
{
    g_autofree char *draft = g_build_filename(DRAFT, name, NULL);
    g_autofree char *folder = theme_find_folder(THEME_IMPORTED, name);
    if (!folder)
        folder = g_build_filename(HOME_THEMES, name, NULL);
    g_autoptr(GPtrArray) paths = home_list(draft, error);
    if (!paths || !make_folder(folder, error))
        return false;
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *file = g_path_get_basename(paths->pdata[i]);
        if (!g_str_equal(file, THEME_FILE) && !move_from_draft(draft, file, folder, error))
            return false;
    }
    return retire_a_copy(folder, error) && move_from_draft(draft, THEME_FILE, folder, error);
}

/* A file's name may hold anything. */
static void print_skipped(const char *note)
{
    g_autofree char *text = g_utf8_make_valid(note, -1);
    fputs("Skipped ", stderr);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        bool is_control = g_unichar_iscntrl(g_utf8_get_char(at));
        fprintf(stderr, "%.*s", is_control ? 1 : (int)(g_utf8_next_char(at) - at),
                is_control ? "?" : at);
    }
    fputs("\n", stderr);
}

bool themes_import(const char *name, char **sources, bool poster, GError **error)
{
    int lock = lock_themes(error);
    if (lock < 0)
        return false;
    g_autoptr(GPtrArray) skipped = g_ptr_array_new_with_free_func(g_free);
    Import import = {.name = name, .sources = (const char *const *)sources, .poster = poster};
    int taken = import_as_draft(&import, skipped, error);
    bool is_done = taken > 0 && put_in_place(name, error);
    home_remove(DRAFT);
    close(lock);
    for (guint i = 0; is_done && i < skipped->len; i++)
        print_skipped(skipped->pdata[i]);
    if (is_done)
        printf("Imported %d pictures as '%s' for every guest, and skipped %u.\n", taken, name,
               skipped->len);
    return is_done;
}

/* Without its theme hall.ini would have a mistake, and the hall would not open again. */
static bool no_cup_needs(const char *folder, GError **error)
{
    g_autofree HallConfig *config = g_new0(HallConfig, 1);
    g_auto(GStrv) members = NULL;
    g_autofree char *name = g_path_get_basename(folder);
    config_read(config, &members, NULL);
    for (const WeeklyCup *cup = config->cups; cup < config->cups + config->cup_count; cup++) {
        g_autofree char *theme = setting_theme_name(cup->settings);
        if (g_strcmp0(theme, name) == 0)
            return HOST_FAIL(error, "[Cup %s] in " HOME_CONFIG " has that theme; change it first",
                             cup->word);
    }
    return true;
}

bool themes_remove(const char *name, GError **error)
{
    int lock = lock_themes(error);
    if (lock < 0)
        return false;
    g_autofree char *folder = theme_find_folder(THEME_IMPORTED, name);
    g_autofree char *list = folder ? g_build_filename(folder, THEME_FILE, NULL) : NULL;
    g_autofree char *retired = folder ? retired_list_in(folder) : NULL;
    bool is_done = list && g_file_test(list, G_FILE_TEST_EXISTS)
                       ? no_cup_needs(folder, error) && move(list, retired, error)
                       : HOST_FAIL(error, "the hall has no imported theme of that name");
    close(lock);
    if (is_done)
        printf("Removed '%s'. For games that have begun, its pictures stay in\n%s.\n", name,
               folder);
    return is_done;
}
