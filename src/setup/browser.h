/* Browses to a folder of photos, to play it or to import it. Never for a restricted guest. */
#pragma once

#include "setup/field.h"
#include "store/theme.h"
#include "term/rect.h"

/* Small copies of a few of a theme's pictures, loaded one at a time. */

enum { MOST_PREVIEWS = 8 };

typedef struct Previews Previews;

/* Begins at the theme's picture `first`. Takes a reference to `theme`. */
Previews *previews_new(Theme *theme, int first);
void previews_free(Previews *previews);

/* Tries one more picture. False when there are `wanted`, or the theme has no more. */
bool previews_load_next(Previews *previews, int wanted);

/* The picture after the last that was tried. */
int previews_end(const Previews *previews);

/* Draws nothing for one that is not loaded. */
void previews_draw(const Previews *previews, int index, Rect rect);

Screen *browser_screen(Player *player, OnTheme *on_theme, void *asker);
