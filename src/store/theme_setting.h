/* A theme as a match's settings name it. */
#pragma once

#include "rules/rules.h"
#include "store/theme.h"

SettingText theme_setting(const Theme *theme);

/* NULL where the settings name none. The caller frees it. */
char *setting_theme_name(const char *settings);

/* Names the present cards of the settings' theme, where an import may replace them; else empty. */
SettingText edition_setting(const char *settings);

/* Opens their theme, with the cards of their edition. NULL with no error where they name none. */
Theme *setting_open_theme(const char *settings, GError **error);
