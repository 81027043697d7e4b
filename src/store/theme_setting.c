/* Imported cards are named by their content, so a hash of the names tells editions apart. */
#include "store/theme_setting.h"

SettingText theme_setting(const Theme *theme)
{
    g_autofree char *name = g_uri_escape_string(theme->name, NULL, TRUE);
    SettingText setting;
    g_snprintf(setting.text, sizeof setting.text, "theme=%s", name);
    return setting;
}

char *setting_theme_name(const char *settings)
{
    SettingText escaped = setting_text(settings, "theme");
    return *escaped.text ? g_uri_unescape_string(escaped.text, NULL) : NULL;
}

static guint32 edition_of(const Theme *theme)
{
    guint32 edition = 0;
    for (guint i = 0; i < theme->files->len; i++)
        edition = edition * 1000003 + g_str_hash(theme->files->pdata[i]);
    return edition;
}

SettingText edition_setting(const char *settings)
{
    g_autoptr(Theme) theme = setting_open_theme(settings, NULL);
    SettingText setting = {""};
    if (theme && theme->kind == THEME_IMPORTED)
        g_snprintf(setting.text, sizeof setting.text, "edition=%u", edition_of(theme));
    return setting;
}

Theme *setting_open_theme(const char *settings, GError **error)
{
    g_autofree char *name = setting_theme_name(settings);
    g_autoptr(Theme) theme = name ? theme_reopen(name, NAMES_ONLY, false, error) : NULL;
    uint64_t edition = setting_seed(settings, "edition");
    g_autoptr(GPtrArray) retired =
        theme && edition && edition != edition_of(theme) ? theme_list_retired(name) : NULL;
    for (guint i = 0; retired && i < retired->len; i++)
        if (edition_of(retired->pdata[i]) == edition)
            return theme_ref(retired->pdata[i]);
    return g_steal_pointer(&theme);
}
