/* The player's last choices, read once and written as they change. */
#include "store/settings.h"

#include "store/words.h"

static const char file_name[] = "settings.ini", group[] = "Settings";

struct Settings {
    Profile *profile;
    GKeyFile *file;
    GHashTable *changed; /* keys that are not yet written */
};

static GKeyFile *read_file(Profile *profile)
{
    GKeyFile *file = profile_read(profile, file_name, group);
    return file ? file : keyfile_new(group);
}

Settings *settings_open(Profile *profile)
{
    Settings *settings = g_new(Settings, 1);
    *settings = (Settings){profile, read_file(profile),
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return settings;
}

void settings_free(Settings *settings)
{
    g_key_file_unref(settings->file);
    g_hash_table_unref(settings->changed);
    g_free(settings);
}

bool settings_flush(Settings *settings)
{
    if (g_hash_table_size(settings->changed) == 0)
        return true;
    g_autoptr(GKeyFile) stored = read_file(settings->profile);
    g_autofree gpointer *keys = g_hash_table_get_keys_as_array(settings->changed, NULL);
    for (gpointer *key = keys; *key; key++) {
        g_autofree char *value = settings_text(settings, *key);
        g_key_file_set_string(stored, group, *key, value);
    }
    if (!profile_write(settings->profile, file_name, stored, WRITE_QUICK))
        return false;
    g_hash_table_remove_all(settings->changed);
    return true;
}

char *settings_text(const Settings *settings, const char *key)
{
    char *value = g_key_file_get_string(settings->file, group, key, NULL);
    return value ? g_strchomp(value) : g_strdup("");
}

void settings_set_text(Settings *settings, const char *key, const char *value)
{
    g_key_file_set_string(settings->file, group, key, value);
    g_hash_table_add(settings->changed, g_strdup(key));
}

int settings_choice(const Settings *settings, const char *key, const char *const *words)
{
    g_autofree char *value = settings_text(settings, key);
    int index = word_index(words, value);
    return MAX(0, index);
}

static const char *const flag_words[] = {"no", "yes", NULL};

bool settings_flag(const Settings *settings, const char *key)
{
    return settings_choice(settings, key, flag_words);
}

void settings_set_flag(Settings *settings, const char *key, bool value)
{
    settings_set_text(settings, key, flag_words[value]);
}
