/* A riddle on screen: as pictures or as a table, and with what the player points at. */
#pragma once

#include "rules/riddle_play.h"
#include "store/riddle_scene.h"
#include "ui/board.h"

/* A riddle as it stands at one moment, and what the words on screen are speaking of. */

typedef struct {
    const Riddle *riddle;
    Mix toggled;
    Marks marks;
    Links links;

    /* As in a hint. While one shows, they stay as it found them. */
    Mix settled, waiting;

    Figures spoken;
    Mix lit;
    Mix pointed; /* the card that a hint decides */
} Position;

Position position_of(const Riddle *riddle, Mix toggled, Marks marks);

static inline Figures position_showing(const Position *position)
{
    return riddle_showing(position->riddle, position->riddle->secret ^ position->toggled);
}

/* Lights the figures, and every card that carries one. */
void position_light(Position *position, Figures figures);
void position_light_hint(Position *position, const Hint *hint);

enum { NO_FIGURE = -1 };

/* The lit canvas, kept until it changes. All zeroes is empty. */
typedef struct {
    Card *card;
    Figures showing, lit;
    uint64_t stamp;
} Spotlight;

typedef struct {
    RiddleScene *scene;
    Board board;
    Spotlight spotlight;
    bool shows_table;
    int pointed;   /* a figure, or NO_FIGURE; in the table, the cursor */
    Figures added; /* to the table's sum */
} RiddleView;

static inline const char *const *view_names(const RiddleView *view)
{
    return (const char *const *)view->scene->names;
}

/* Takes `scene` and borrows `hand`. A view that showed the table goes on doing so. */
void view_lay(RiddleView *view, RiddleScene *scene, const Hand *hand);
void view_clear(RiddleView *view);

/* Moves the pointer or the selection, adds to the sum, or switches the view. Returns the place
 * that the command toggles, or -1. */
int view_act(RiddleView *view, Command command);

/* Stops pointing and adding. False if there was nothing to stop. */
bool view_let_go(RiddleView *view);

/* The largest note that moves nothing. */
Size view_note_room(const RiddleView *view, Rect window);

/* Readies the board, for whatever draws it. */
void view_set(RiddleView *view, const Position *position);

/* Returns the place of the note. */
Rect view_draw(RiddleView *view, const Position *position, const Panel *panel, Rect window);
