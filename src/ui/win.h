/* The moment after a canvas is cleared: it stays black, and the cards of its mix come back. */
#pragma once

#include "ui/board.h"

/* For a game's list of keys: all that `win_act` answers. */
#define WIN_KEYS ACTION_ENLARGE, ACTION_SELECT, ACTION_UNCOMPARE

typedef struct {
    Mix mix;
    int featured;
    bool is_close;   /* one card is shown large */
    gint64 began_at; /* on the monotonic clock; 0 once all is at rest */

    /* A game may set these afterwards: a picture that is shown large until a card is. */
    Stamped prize;
    const char *prize_title;
} Win;

enum { MOST_NOTCHES = 20 };

typedef struct {
    const char *glyph;
    Style style;
} Notch;

/* What is written on the black canvas. */
typedef struct {
    const char *word; /* in large letters where they fit */
    Style style;
    const char *line; /* beneath it; may be NULL */
    int notch_count;
    Notch notches[MOST_NOTCHES];
    const char *news; /* one row under the pictures; may be NULL */
    bool is_best;     /* none could be better */
} Verdict;

/* `mix` is not empty. The first shows the cards at rest, as for a game that was won earlier; the
 * second brings them back in under a second, unless a key comes or motion is off. */
Win win_at_rest(const Board *board, Mix mix);
Win win_begin(const Board *board, Mix mix);

/* Leafs through the cards. */
void win_act(Win *win, Command command);

/* In place of `board_draw`, without the panel's note. Returns the screen's next `wake_at`. */
gint64 win_draw(Win *win, const Board *board, const Panel *panel, const Verdict *verdict,
                Rect window);
