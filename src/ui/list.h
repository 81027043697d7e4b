/* A column of rows with one selected, which scrolls to stay in view. */
#pragma once

#include "term/rect.h"
#include "ui/keymap.h"

typedef struct {
    int count;
    int selected;
    int first_shown;
} List;

typedef struct {
    const char *label;
    const char *value; /* may be NULL */
    bool cycles;       /* left and right change the value */
    bool is_faint;
    bool is_heading; /* of something drawn beneath it */
} ListRow;

/* Moves the selection on up, down or a click. True if the command chooses the selected row. */
bool list_act(List *list, Command command);

/* How the command turns a row that cycles: -1, 1, or 0 for not at all. Call after `list_act`. */
int list_turn(Command command);

/* Scrolls so that the selected row is among `visible`, and returns the end of those shown. Call it
 * before drawing the keys, which gain buttons that scroll. */
int list_scroll(List *list, int visible);

/* Where a row goes, if each has `pitch` rows of `area`. */
Rect list_place(const List *list, int index, Rect area, int pitch);

/* Draws the row at `index` on `line`, with its value `value_column` from the left. Any further rows
 * of `line` stay blank, and take its clicks. */
void list_draw_row(const List *list, int index, Rect line, int value_column, ListRow row);
