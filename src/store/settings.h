/* The player's last choices. One that is absent or makes no sense reads as its default. Reading
 * one never touches the disk. */
#pragma once

#include "store/profile.h"

typedef struct Settings Settings;

Settings *settings_open(Profile *profile);
void settings_free(Settings *settings);

/* Writes what has changed over the stored file, which another window may have changed too. */
bool settings_flush(Settings *settings);

/* Empty by default. The caller frees it. */
char *settings_text(const Settings *settings, const char *key);
void settings_set_text(Settings *settings, const char *key, const char *value);

/* The index of the stored word among `words`, which end with NULL. The first is the default. */
int settings_choice(const Settings *settings, const char *key, const char *const *words);

bool settings_flag(const Settings *settings, const char *key);
void settings_set_flag(Settings *settings, const char *key, bool value);
