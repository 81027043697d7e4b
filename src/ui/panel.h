/* A game's state in words: a column beside the grid, or one line above the compare view. */
#pragma once

#include "term/text.h"
#include "ui/keymap.h"

enum { PANEL_MAX_LINES = 12 };

typedef struct {
    const char *heading; /* left out of the one-line form where room is short */
    int count;
    struct {
        Style style;
        char text[128];
        char score[4];
    } lines[PANEL_MAX_LINES];
    char corner[96]; /* for the right end of the bottom row */
    const Action *actions;
} Panel;

void panel_add(Panel *panel, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Ends the last line with a number that a long name never pushes out. */
void panel_add_score(Panel *panel, int score);

/* A blank line, where there is room for one. */
void panel_add_gap(Panel *panel);

void panel_draw_column(const Panel *panel, Rect area);
void panel_draw_row(const Panel *panel, Rect line);

/* Returns the part of the bottom row that is still free. */
Rect panel_draw_corner(const Panel *panel, Rect status);
