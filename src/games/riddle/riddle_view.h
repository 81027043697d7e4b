/* A riddle on screen: as pictures or as a table, and with what the player points at. */
#pragma once

#include "games/riddle/riddle_table.h"
#include "games/riddle/spotlight.h"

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

/* Readies the board, for whatever draws it. */
void view_set(RiddleView *view, const Position *position);
void view_draw(RiddleView *view, const Position *position, const Panel *panel, Rect window);
