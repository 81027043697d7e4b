/* A game's state in words: a line above the board or a column beside it, and a note beneath. */
#pragma once

#include "term/text.h"
#include "ui/keymap.h"
#include "ui/layout.h"

enum { PANEL_MAX_LINES = 12 };

typedef struct {
    const char *heading; /* left out of the one-line form where room is short */
    int count;
    struct {
        Style style;
        char text[128];
        char score[4];
    } lines[PANEL_MAX_LINES];
    char corner[96];       /* for the right end of the bottom row */
    const Action *actions; /* hinted in this order while there is room; the last two always */

    /* Under the board. At 80x24 a second row moves the key hints to the top, and a third shrinks
     * the pictures. */
    const char *note;
    Style note_style;
    int own_rows; /* in place of a note: rows that the game draws in */
} Panel;

void panel_add(Panel *panel, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Ends the last line with a number that a long name never pushes out. */
void panel_add_score(Panel *panel, int score);

/* A blank line, where there is room for one. */
void panel_add_gap(Panel *panel);

int panel_note_rows(const Panel *panel, Rect window);

/* Returns what is left of `area`. */
Rect panel_draw_column(const Panel *panel, Rect area);

/* `caption` goes at the right end, where there is room, and may be empty. The lines wrap if `area`
 * has a second row. With no caption the heading is left out too. Returns what is left of the row.
 */
Rect panel_draw_row(const Panel *panel, Rect area, const char *caption);

/* Draws the note and the corner. Returns the part of the bottom row that is still free. */
Rect panel_draw_foot(const Panel *panel, Foot foot, Rect window);
