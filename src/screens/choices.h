/* The choices that the menus remember. Flags never read them. */
#pragma once

#include "engine/deal.h"
#include "store/profile.h"
#include "store/theme.h"

#define SETTING_DIFFICULTY "Difficulty"

/* Easy, Ladder, Hard, then 1 to 8 cards, and NULL. */
enum { DIFFICULTIES = 3 + PLACES };
extern const char *const difficulty_words[DIFFICULTIES + 1];

/* The ladder stands at the player's rung. */
Level difficulty_level(Profile *profile, int difficulty);
int difficulty_of(Level level);

ThemeReach choices_reach(const Profile *profile);

/* The remembered theme's name or folder. The caller frees it. */
char *choices_theme_name(Profile *profile);

/* Falls back on the default theme, with a notice, where the remembered one has gone. */
Theme *choices_open_theme(Profile *profile, GError **error);
void choices_remember_theme(Profile *profile, const char *name, bool poster);

uint64_t random_seed(void);
