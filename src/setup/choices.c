/* Keeps the chosen theme in the settings. */
#include "setup/choices.h"

#include "ui/notice.h"

char *choices_theme_name(const Player *player)
{
    g_autofree char *escaped = settings_text(player->settings, "Theme");
    g_autofree char *name = g_uri_unescape_string(escaped, NULL);
    bool is_usable = name && *name && !(player->is_restricted && g_path_is_absolute(name));
    return g_strdup(is_usable ? name : DEFAULT_THEME);
}

bool choices_poster(const Player *player)
{
    return settings_flag(player->settings, "Poster");
}

Theme *choices_open_theme(const Player *player, GError **error)
{
    g_autofree char *name = choices_theme_name(player);
    Theme *theme = theme_open(name, player_reach(player), choices_poster(player), NULL);
    if (theme)
        return theme;
    theme = theme_open(DEFAULT_THEME, NAMES_ONLY, false, error);
    if (theme)
        notice_post("Your last theme cannot be opened, so this is the default one.");
    return theme;
}

void choices_remember_theme(Player *player, const char *name, bool poster)
{
    g_autofree char *escaped = g_uri_escape_string(name, "/", FALSE);
    settings_set_text(player->settings, "Theme", escaped);
    settings_set_flag(player->settings, "Poster", poster);
}
