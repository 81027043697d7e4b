/* Pure functions from a window to rectangles. Pictures are 4:3, in cells twice as tall as wide. */
#pragma once

#include "engine/mix.h"
#include "term/rect.h"

enum { SMALLEST_WIDTH = 60, SMALLEST_HEIGHT = 20 };

bool layout_fits(Rect window);

int layout_picture_width(int rows);

/* The largest picture that fits, centred. */
Rect layout_picture(Rect area);

/* The height of the largest `count` pictures that fit side by side, a column apart. */
int layout_strip_rows(Rect area, int count);

/* One of those pictures. The strip is centred across `area`, at its top. */
Rect layout_strip(Rect area, int count, int index);

/* The words under a board. In a short window a note takes the place of the status row. */
typedef struct {
    Rect note;
    Rect status; /* of no height where the note took it */
} Foot;

int layout_note_width(Rect window);

typedef enum { LAYOUT_WIDE, LAYOUT_RING, LAYOUTS } Layout;

typedef struct {
    Rect cards[PLACES];
    Rect tabs[PLACES]; /* a strip down one side of each card, for its number and marks */
    Rect canvas;
    Rect aside;  /* one more small picture; of no height where there is no room */
    Rect bounds; /* of the frames */
    Rect panel;  /* one row, or a column */
    Foot foot;
} GridLayout;

/* A large canvas, with two cards on either side of it and four beneath. */
GridLayout layout_wide(Rect window, int note_rows, bool wants_aside);

/* Nine equal pictures, beside a column of words. */
GridLayout layout_ring(Rect window, int note_rows);

/* The board as most players see it. */
static inline GridLayout layout_grid(Rect window)
{
    return layout_wide(window, 0, false);
}

typedef struct {
    Rect panel;
    Rect canvas, card;
    Rect thumbnails[PLACES]; /* of no height where there is no room */
    Rect tabs[PLACES];
    Foot foot;
} CompareLayout;

CompareLayout layout_compare(Rect window, int note_rows);

/* The place that lies that way on the grid, across the canvas, or `place` itself at an edge. */
int layout_neighbour(Layout layout, int place, int across, int down);

/* Where the canvas and the cards of a mix hang once it is cleared. A pure function, as in
 * layout.h. Each picture has a row beneath it for a caption, and the canvas has room for a frame.
 */

typedef struct {
    Rect canvas;
    Rect featured;      /* one card as large as the canvas; of no height on a wall */
    Rect cards[PLACES]; /* the first `count` */
} Gallery;

/* The canvas and `count` cards, all of one size, and as large as they can be. */
Gallery gallery_wall(Rect area, int count);

/* The canvas beside one card, over a strip of them all. */
Gallery gallery_feature(Rect area, int count);

/* How the player likes the board: its layout, and whether anything on it moves. */

typedef enum { MOTION_ON, MOTION_OFF, MOTIONS } Motion;

/* As on the command line, each ending with NULL. */
extern const char *const layout_words[LAYOUTS + 1];
extern const char *const motion_words[MOTIONS + 1];

typedef struct {
    Layout layout;
    Motion motion;
} BoardLook;

void look_choose(BoardLook look);
BoardLook look_chosen(void);
