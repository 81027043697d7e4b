/* Pure functions from a window to rectangles. Pictures are 4:3, in cells twice as tall as wide. */
#pragma once

#include "engine/mix.h"
#include "term/rect.h"

enum { SMALLEST_WIDTH = 60, SMALLEST_HEIGHT = 20, UPRIGHT_WIDTH = 40, UPRIGHT_HEIGHT = 30 };

bool layout_fits(Rect window);

/* A phone's shape. What stands side by side elsewhere is stacked, and the bottom row is buttons. */
bool layout_is_upright(Rect window);

int layout_picture_width(int rows);

/* The largest picture that fits, centred. */
Rect layout_picture(Rect area);

/* The height of the largest `count` pictures that fit side by side, a column apart. */
int layout_strip_rows(Rect area, int count);

/* One of those pictures. The strip is centred across `area`, at its top. */
Rect layout_strip(Rect area, int count, int index);

/* The words under a board. In a short window a note takes the place of the status row, but never in
 * an upright one. */
typedef struct {
    Rect note;
    Rect status; /* of no height where the note took it */
} Foot;

int layout_note_width(Rect window);

/* For a panel across the top of the window. */
Rect layout_heading(Rect window);

typedef enum { LAYOUT_WIDE, LAYOUT_RING, LAYOUTS } Layout;

typedef struct {
    Rect cards[PLACES];
    Rect tabs[PLACES]; /* a strip down the left of each card, for its number and marks */
    Rect canvas;
    Rect aside;  /* one more small picture; of no height where there is no room */
    Rect bounds; /* of the frames */
    Rect panel;
    bool has_column; /* for its panel, in place of a row or two */
    Foot foot;
} GridLayout;

/* A large canvas, with two cards on either side of it and four beneath. */
GridLayout layout_wide(Rect window, int note_rows, bool wants_aside);

/* Nine equal pictures, beside a column of words. */
GridLayout layout_ring(Rect window, int note_rows);

/* The canvas over three rows of cards, whose ninth place is the aside. */
GridLayout layout_upright(Rect window, int note_rows);

/* The board as most players see it. */
static inline GridLayout layout_grid(Rect window)
{
    return layout_is_upright(window) ? layout_upright(window, 0) : layout_wide(window, 0, false);
}

/* A card with its tab, which one frame goes round. */
static inline Rect layout_framed_card(const GridLayout *layout, int place)
{
    return rect_after(layout->cards[place], -layout->tabs[place].width);
}

typedef struct {
    Rect panel;
    Rect canvas, card;
    Rect thumbnails[PLACES]; /* of no height where there is no room */
    Rect tabs[PLACES];
    Foot foot;
} CompareLayout;

CompareLayout layout_compare(Rect window, int note_rows);

/* The place whose card lies that way, across the canvas, or `place` itself at an edge. */
int layout_neighbour(const GridLayout *layout, int place, int across, int down);

/* Where the canvas and the cards of a mix hang once it is cleared. A pure function, as in
 * layout.h. Each picture has a row beneath it for a caption, and the canvas has room for a frame.
 */

typedef struct {
    Rect canvas;
    Rect featured;      /* one card as large as the canvas; of no height on a wall */
    Rect cards[PLACES]; /* the first `count` */
} Gallery;

/* The canvas is blank by now, so it may be stretched to hold a verdict in large letters. */
enum { VERDICT_WIDTH = 32 };

/* The canvas and `count` cards, as large as they can be. */
Gallery gallery_wall(Rect window, int count);

/* The canvas beside one card, over a strip of them all. */
Gallery gallery_feature(Rect window, int count);

/* What either has of the window, between a panel above and a line of news and the keys beneath. */
Rect gallery_area(Rect window);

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
