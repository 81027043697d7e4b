/* The loupe of the compare view: which part of both pictures it shows. All zeroes is the whole. */
#pragma once

#include "engine/telltale.h"
#include "ui/keymap.h"
#include "ui/retouch.h"

typedef struct {
    Part part;
    int telltale;  /* the last one shown of the selected card's, from 1; else 0 */
    int telltales; /* how many the card has, while the part is that telltale; else 0 */
} Loupe;

/* Zooms, pans, or moves to the next telltale of `card`. False for a command that is not its own,
 * as the arrows are not while it shows the whole. */
bool loupe_act(Loupe *loupe, Command command, const Card *card);

/* The part of the picture. A click on it comes as ACTION_POINT. */
void loupe_draw(Part part, Stamped picture, Rect rect);

/* Marks where the part lies, on the left and bottom edges of the frame around `inside`. */
void loupe_draw_bars(Part part, Rect inside);

/* Its keys, in the bottom edge of that frame. */
void loupe_draw_keys(Part part, Rect inside);

/* Such as "top left". */
const char *loupe_whereabouts(Part part);
