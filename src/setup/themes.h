/* The theme picker. */
#pragma once

#include "setup/field.h"

Screen *themes_screen(Player *player, const char *current, OnTheme *on_theme, void *asker);
