/* Eight cards and their canvas on screen, as a grid or in the compare view. */
#pragma once

#include "engine/table.h"
#include "ui/panel.h"

typedef struct {
    Table *table;
    const char *titles[PLACES];
    uint64_t stamps;
    int selected;
    bool comparing;

    /* The game sets these before each drawing. */
    Mix canvas;
    Mix toggled;
    Mix pointed; /* by a hint, or as the last move */
    Mix hidden;
} Board;

/* Keeps the view, and borrows the table and titles. */
void board_lay(Board *board, Table *table, const char *const titles[PLACES]);

/* Moves the selection or switches the view. Returns the place that the command toggles, or -1. */
int board_act(Board *board, Command command);

void board_draw(const Board *board, const Panel *panel, Rect window);

/* The part of the window where a popup leaves the panel readable, if that is wide enough. */
Rect board_stage(const Board *board, Rect window);

/* One card anywhere else on the screen. */
void board_draw_card(const Board *board, int place, Rect rect);
