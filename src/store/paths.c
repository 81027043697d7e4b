/* Where things are kept. */
#include "store/paths.h"

#include <glib.h>
#include <string.h>

char *paths_built_in_themes(void)
{
    const char *chosen = g_getenv("IMAGENIM_DATA");
    if (chosen && *chosen)
        return g_build_filename(chosen, "themes", NULL);
    g_autofree char *binary = g_file_read_link("/proc/self/exe", NULL);
    if (binary) {
        g_autofree char *folder = g_path_get_dirname(binary);
        g_autofree char *beside = g_build_filename(folder, "data", "themes", NULL);
        if (g_file_test(beside, G_FILE_TEST_IS_DIR))
            return g_steal_pointer(&beside);
    }
    return g_build_filename(PKGDATADIR, "themes", NULL);
}

char *paths_imported_themes(void)
{
    return g_build_filename(g_get_user_data_dir(), "imagenim", "themes", NULL);
}

char *paths_state(const char *player)
{
    return g_build_filename(g_get_user_state_dir(), "imagenim", player ? "players" : NULL, player,
                            NULL);
}

bool paths_name_is_plain(const char *name)
{
    if (!*name || *name == '.' || *name == ' ' || g_str_has_suffix(name, " ") ||
        strstr(name, "  ") || strchr(name, '/') || !g_utf8_validate(name, -1, NULL) ||
        g_utf8_strlen(name, -1) > NAME_MAX_LETTERS)
        return false;
    for (const char *at = name; *at; at = g_utf8_next_char(at))
        if (g_unichar_iscntrl(g_utf8_get_char(at)))
            return false;
    return true;
}
