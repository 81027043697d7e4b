/* The theme that the menus remember. Flags never read it. */
#pragma once

#include "store/player.h"
#include "ui/screen.h"

/* Hears which theme or folder was picked. Its outcome is that of the screen that asked. */
typedef Outcome OnTheme(void *asker, const char *name, bool poster);

/* A theme's name, or a folder. The caller frees it. */
char *choices_theme_name(const Player *player);
bool choices_poster(const Player *player);

/* Falls back on the default theme, with a notice, where the remembered one has gone. */
Theme *choices_open_theme(const Player *player, GError **error);
void choices_remember_theme(Player *player, const char *name, bool poster);
