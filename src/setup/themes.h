/* The theme picker. */
#pragma once

#include "setup/choices.h"

Screen *themes_screen(Player *player, const char *current, OnTheme *on_theme, void *asker);
