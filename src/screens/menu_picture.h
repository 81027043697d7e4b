/* The title menu's picture: two cards that overlap, with their XOR where they do. */
#pragma once

#include "store/theme.h"
#include "term/rect.h"

typedef struct MenuPicture MenuPicture;

/* Takes a reference to `theme`. */
MenuPicture *menu_picture_new(Theme *theme);
void menu_picture_free(MenuPicture *picture);

/* Each `turn` toggles one card out and the theme's next card in. */
void menu_picture_draw(MenuPicture *picture, int turn, Rect area);
