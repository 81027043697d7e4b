/* Browses to a folder of photos, to play it or to import it. Never for a restricted guest. */
#pragma once

#include "setup/choices.h"

Screen *browser_screen(Player *player, OnTheme *on_theme, void *asker);
