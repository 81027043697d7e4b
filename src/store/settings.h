/* The player's last choices. One that is absent or makes no sense reads as its default. */
#pragma once

#include "store/profile.h"

/* Empty by default. The caller frees it. */
char *settings_text(Profile *profile, const char *key);
void settings_set_text(Profile *profile, const char *key, const char *value);

/* The index of the stored word among `words`, which end with NULL. The first is the default. */
int settings_choice(Profile *profile, const char *key, const char *const *words);

bool settings_flag(Profile *profile, const char *key);
void settings_set_flag(Profile *profile, const char *key, bool value);
