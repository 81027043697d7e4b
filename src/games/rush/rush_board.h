/* A run as it goes: the board, the score and clock above it, and the lanes beneath. */
#pragma once

#include "games/rush/lanes.h"
#include "games/rush/supply.h"
#include "rules/rush.h"

/* How a cover begins. */
typedef struct {
    const RushState *state;
    int at;
    const char *cover;  /* before the start: the words on the canvas, with the cards face down */
    const char *remark; /* may be NULL */
    const Lanes *lanes; /* may be empty */
    const Action *keys;
    bool needs_hints; /* even in a short window, where they cost the pictures a row */
} RushBoard;

/* `supply` must hold a hand. */
void rush_board_draw(const RushBoard *view, Supply *supply, Rect window);

/* Works the board. Returns the place to play, or -1: also for a key that was pressed before the
 * puzzle could be seen. */
int rush_board_act(Supply *supply, int at, Command command);

typedef struct {
    char text[16];
} ClockText;

/* "2:59", rounded up, so that 0:00 is the end. */
ClockText rush_clock_text(int ms);

/* When the clock next changes, as a screen's `wake_at`. */
gint64 rush_next_tick(int at);
