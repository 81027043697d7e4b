/* Eight cards and their canvas on screen, as a grid or in the compare view. */
#pragma once

#include "engine/twist.h"
#include "ui/loupe.h"
#include "ui/panel.h"

/* For a game's list of keys: all that `board_act` answers. */
#define BOARD_KEYS ACTION_TOGGLE, ACTION_SELECT, ACTION_TOGGLE_SELECTED, LOUPE_KEYS
#define LOUPE_KEYS ACTION_COMPARE, ACTION_TELLTALE, ACTION_ZOOM, ACTION_NEXT_CARD, ACTION_UNCOMPARE

/* Each has a shape of its own beside the card's number. */
typedef enum { MARK_NONE, MARK_IN, MARK_OUT, MARK_WRONG, MARK_SUSPECT, MARK_RESTING, MARKS } Mark;

typedef struct {
    Table *table;
    Spread *spread; /* under a twist, the cards as they are played; else NULL */
    const char *titles[PLACES];
    uint64_t stamps;
    int selected;
    bool comparing;
    Loupe loupe; /* while comparing */

    /* The game sets these before each drawing. */
    Layers canvas;
    uint8_t faces[PLACES];
    Mix toggled;
    Mix pointed; /* by a hint, or as the last move */
    Mix lit;     /* in a double frame */
    Mix hidden;  /* left out altogether */
    Mix target;  /* the viewer's own: starred, and shown under the canvas where there is room */
    Mark marks[PLACES];
    int links[PLACES]; /* the number of a card that this one goes with; negated, is opposite to */
    const char *cover; /* if set, every picture lies face down, with these words on the canvas */
    Image stand_in;    /* if it has pixels, drawn in place of the canvas */
    uint64_t stand_in_stamp; /* as for `frame_picture` */
} Board;

/* Keeps the view, and borrows the table and titles. */
void board_lay(Board *board, Table *table, const char *const titles[PLACES]);

/* Moves the selection or the loupe, or switches the view. Returns the place that the command
 * toggles, or -1. A click on the canvas comes as ACTION_POINT, valued y * CARD_WIDTH + x at full
 * resolution, and in the compare view sets the loupe there. */
int board_act(Board *board, Command command);

/* Returns the place of the panel's note, or of its own rows. */
Rect board_draw(const Board *board, const Panel *panel, Rect window);

/* How many rows a note may have before the pictures make way for it. */
int board_note_room(Rect window);

/* A card's number and face, such as "3m", and the same with its title. */
LayersText board_label(const Board *board, int place);
char *board_caption(const Board *board, int place);

/* The loupe goes with the part of the card that it was on. */
void board_turn(Board *board, int place, int face);

/* Turns each card that is among `layers` to that face. */
void board_show_faces(Board *board, Layers layers);

/* At full resolution, with the face that it shows. */
const Card *board_face(const Board *board, int place);
const Card *board_mix(const Board *board, Layers layers);

/* One card, or the canvas, anywhere else on the screen. */
void board_draw_card(const Board *board, int place, Rect rect);
void board_draw_canvas(const Board *board, Rect rect);

/* The same, to be retouched. These ignore a cover. */
Stamped board_card(const Board *board, int place);
Stamped board_canvas(const Board *board);
