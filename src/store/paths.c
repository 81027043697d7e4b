/* Where things are kept. */
#include "store/paths.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

static char *own_folder;

char *paths_program_folder(const char *self)
{
    g_autofree char *found = self ? g_find_program_in_path(self) : NULL;
    g_autofree char *program = found ? realpath(found, NULL) : NULL;
    return program ? g_path_get_dirname(program) : NULL;
}

void paths_start(const char *self)
{
    own_folder = paths_program_folder(self);
}

char *paths_built_in_themes(void)
{
    const char *chosen = g_getenv("IMAGENIM_DATA");
    if (chosen && *chosen)
        return g_build_filename(chosen, "themes", NULL);
    if (own_folder) {
        g_autofree char *beside = g_build_filename(own_folder, "data", "themes", NULL);
        if (g_file_test(beside, G_FILE_TEST_IS_DIR))
            return g_steal_pointer(&beside);
    }
    return g_build_filename(PKGDATADIR, "themes", NULL);
}

char *paths_imported_themes(void)
{
    const char *halls = g_getenv(HALL_THEMES_VARIABLE);
    return halls ? g_strdup(halls)
                 : g_build_filename(g_get_user_data_dir(), "imagenim", "themes", NULL);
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
