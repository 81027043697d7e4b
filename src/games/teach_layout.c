/* Three columns: the card, the canvas, and a telltale in each, one over the other. */
#include "games/teach_layout.h"

#include <glib.h>

enum { NOTE_ROWS = 2, FRAME = 2, LEGIBLE_ROWS = 12 };

typedef struct {
    int card, canvas, part;
} Rows;

static int column_width(int rows)
{
    return rows ? layout_picture_width(rows) + FRAME : 0;
}

static Rows measure(Rect area, bool has_card)
{
    for (Rows rows = {.part = (area.height - FRAME - 1) / 2};; rows.part--) {
        rows.card = has_card ? rows.part * 3 / 4 : 0;
        int width = area.width - column_width(rows.card) - column_width(rows.part) - FRAME;
        rows.canvas = layout_picture((Rect){0, 0, width, 2 * rows.part + 1}).height;
        if (5 * rows.canvas >= 8 * rows.part)
            return rows;
    }
}

/* Takes a column off the left of `area`, and returns the picture in the middle of it. */
static Rect take_column(Rect *area, int rows, int height)
{
    Rect column = {area->x, area->y, column_width(rows), area->height};
    *area = rect_after(*area, column.width);
    Rect picture = rect_centred(column, layout_picture_width(rows), height);
    picture.height = rows;
    return picture;
}

TeachLayout teach_layout(Rect window)
{
    Rect words = rect_centred(window, layout_note_width(window), window.height);
    Rect area = {1, 1, window.width - 2, window.height - 2 - NOTE_ROWS};
    Rows rows = measure(area, true);
    if (rows.canvas < LEGIBLE_ROWS)
        rows = measure(area, false);
    int width = column_width(rows.card) + column_width(rows.canvas) + column_width(rows.part);
    int height = 2 * rows.part + 1, spare = area.height - height - FRAME;
    area = rect_centred(area, width, height + FRAME);
    TeachLayout layout = {
        .heading = rect_row(words, area.y - 1 - (spare > 1)),
        .note = {words.x, rect_bottom(area) + (spare > 0), words.width, NOTE_ROWS},
        .keys = rect_row(words, window.height - 1),
    };
    layout.card = take_column(&area, rows.card, rows.card);
    layout.canvas = take_column(&area, rows.canvas, rows.canvas);
    layout.card_part = layout.canvas_part = take_column(&area, rows.part, height);
    layout.canvas_part.y += rows.part + 1;
    return layout;
}
