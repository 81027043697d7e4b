/* Turns remembered words into levels and themes. */
#include "screens/choices.h"

#include "store/settings.h"
#include "store/stats.h"
#include "ui/notice.h"

enum { DIFFICULTY_EASY, DIFFICULTY_LADDER, DIFFICULTY_HARD };

const char *const difficulty_words[] = {"Easy",    "Ladder",  "Hard",    "1 card",
                                        "2 cards", "3 cards", "4 cards", "5 cards",
                                        "6 cards", "7 cards", "8 cards", NULL};

Level difficulty_level(Profile *profile, int difficulty)
{
    if (difficulty == DIFFICULTY_LADDER) {
        g_autoptr(Stats) stats = stats_load(profile);
        return (Level){LEVEL_LADDER, stats->rung};
    }
    if (difficulty > DIFFICULTY_HARD)
        return (Level){LEVEL_FIXED, difficulty - DIFFICULTY_HARD};
    return (Level){.kind = difficulty == DIFFICULTY_HARD ? LEVEL_HARD : LEVEL_EASY};
}

int difficulty_of(Level level)
{
    return level.kind == LEVEL_EASY     ? DIFFICULTY_EASY
           : level.kind == LEVEL_LADDER ? DIFFICULTY_LADDER
           : level.kind == LEVEL_HARD   ? DIFFICULTY_HARD
                                        : DIFFICULTY_HARD + level.cards;
}

ThemeReach choices_reach(const Profile *profile)
{
    return profile_is_restricted(profile) ? NAMES_ONLY : NAMES_OR_FOLDERS;
}

char *choices_theme_name(Profile *profile)
{
    g_autofree char *escaped = settings_text(profile, "Theme");
    g_autofree char *name = g_uri_unescape_string(escaped, NULL);
    bool is_usable = name && *name && !(profile_is_restricted(profile) && g_path_is_absolute(name));
    return g_strdup(is_usable ? name : DEFAULT_THEME);
}

Theme *choices_open_theme(Profile *profile, GError **error)
{
    g_autofree char *name = choices_theme_name(profile);
    Theme *theme = theme_open(name, choices_reach(profile), settings_flag(profile, "Poster"), NULL);
    if (theme)
        return theme;
    theme = theme_open(DEFAULT_THEME, NAMES_ONLY, false, error);
    if (theme)
        notice_post("Your last theme cannot be opened, so this is the default one.");
    return theme;
}

void choices_remember_theme(Profile *profile, const char *name, bool poster)
{
    g_autofree char *escaped = g_uri_escape_string(name, "/", FALSE);
    settings_set_text(profile, "Theme", escaped);
    settings_set_flag(profile, "Poster", poster);
}

uint64_t random_seed(void)
{
    return (uint64_t)g_random_int() << 32 | g_random_int();
}
