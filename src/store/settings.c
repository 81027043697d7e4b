/* The player's last choices. */
#include "store/settings.h"

#include "store/words.h"

static const char file_name[] = "settings.ini", group[] = "Settings";

char *settings_text(Profile *profile, const char *key)
{
    g_autoptr(GKeyFile) file = profile_read(profile, file_name, group);
    char *value = file ? g_key_file_get_string(file, group, key, NULL) : NULL;
    return value ? g_strchomp(value) : g_strdup("");
}

void settings_set_text(Profile *profile, const char *key, const char *value)
{
    profile_lock(profile);
    g_autoptr(GKeyFile) file = profile_read(profile, file_name, group);
    if (!file)
        file = keyfile_new(group);
    g_key_file_set_string(file, group, key, value);
    profile_write(profile, file_name, file, WRITE_QUICK);
    profile_unlock(profile);
}

int settings_choice(Profile *profile, const char *key, const char *const *words)
{
    g_autofree char *value = settings_text(profile, key);
    int index = word_index(words, value);
    return MAX(0, index);
}

static const char *const flag_words[] = {"no", "yes", NULL};

bool settings_flag(Profile *profile, const char *key)
{
    return settings_choice(profile, key, flag_words);
}

void settings_set_flag(Profile *profile, const char *key, bool value)
{
    settings_set_text(profile, key, flag_words[value]);
}
