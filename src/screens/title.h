/* The title page, which the menu, its forms and its lists share: a column under the game's name,
 * beside two cards that overlap, with their XOR where they do. */
#pragma once

#include "store/player.h"
#include "term/rect.h"

typedef struct Title Title;

Title *title_new(const Player *player);
void title_free(Title *title);

/* Each `turn` toggles one card out and the theme's next card in. */
void title_turn(Title *title, int turn);

typedef struct {
    Rect column; /* under the name */
    Rect beside; /* or above the column, in an upright window */
    int pitch;   /* of a list's rows */
} TitlePage;

/* Draws the name. In a small window the column is narrow, unless it `has_values`. */
TitlePage title_draw_page(Rect window, bool has_values);
void title_draw_picture(const Title *title, Rect area);
/* The same twice, to offer real pixels. */
void title_compare_pixels(const Title *title, Rect area);

/* The place for another picture in `area`, with two rows under it for words. Of no height where
 * there is no room. */
Rect title_picture_place(Rect area);
