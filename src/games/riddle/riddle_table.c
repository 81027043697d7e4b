/* Draws the table, and the canvas beside it where there is room. */
#include "games/riddle/riddle_table.h"

#include "ui/box.h"
#include "ui/hints.h"
#include "ui/hotspot.h"

enum { NAME_WIDTH = 15, SHOWS_WIDTH = 7, HEAD_ROWS = 2, GAP = 2, NOTE_ROWS = 3 };

typedef struct {
    const Position *position;
    Rect area;
    int cell;  /* columns for each card */
    int pitch; /* rows for each figure */
} Sheet;

static Rect cell_at(const Sheet *sheet, Rect line, int place)
{
    return (Rect){line.x + NAME_WIDTH + place * sheet->cell, line.y, 3, 1};
}

static Rect last_column(const Sheet *sheet, Rect line)
{
    return rect_after(line, NAME_WIDTH + PLACES * sheet->cell + 1);
}

static void draw_head(const Sheet *sheet, int selected)
{
    const Position *position = sheet->position;
    Rect numbers = rect_row(sheet->area, 0), marks = rect_row(sheet->area, 1);
    text_put(rect_after(numbers, 4), STYLE_DIM, "card");
    text_put(rect_after(marks, 4), STYLE_DIM, "mark");
    text_put(last_column(sheet, numbers), STYLE_DIM, "canvas");
    for (int place = 0; place < PLACES; place++) {
        bool is_toggled = mix_has(position->toggled, place);
        Style style = place == selected                   ? STYLE_SELECTED
                      : mix_has(position->pointed, place) ? STYLE_MARKED
                      : is_toggled                        ? STYLE_TOGGLED
                                                          : STYLE_TAB;
        text_format(cell_at(sheet, numbers, place), style, "%s%d%s", place == selected ? "▶" : " ",
                    place + 1, is_toggled ? "●" : " ");
        bool is_in = mix_has(position->marks.in, place);
        if (is_in || mix_has(position->marks.out, place))
            text_put(cell_at(sheet, marks, place), is_in ? STYLE_ACCENT : STYLE_DIM,
                     is_in ? " in" : "out");
        hotspot_add(cell_at(sheet, numbers, place), ACTION_TOGGLE, place);
        hotspot_add(cell_at(sheet, marks, place), ACTION_CLICK, place);
    }
}

static void draw_cells(const Sheet *sheet, Rect line, Mix cards, Style style)
{
    for (int place = 0; place < PLACES; place++) {
        Rect cell = rect_after(cell_at(sheet, line, place), 1);
        if (!mix_has(cards, place))
            text_put(cell, STYLE_FAINT, "·");
        else if (mix_has(sheet->position->settled, place))
            text_put(cell, STYLE_FAINT, "□");
        else
            text_put(cell, style, mix_has(sheet->position->waiting, place) ? "+" : "■");
    }
}

static void draw_figure(const Sheet *sheet, int figure, const char *name, bool has_cursor)
{
    const Position *position = sheet->position;
    Rect line = rect_row(sheet->area, HEAD_ROWS + sheet->pitch * (figure + 1) - 1);
    bool is_added = figures_have(position->spoken, figure);
    Style style = is_added ? STYLE_ACCENT : has_cursor ? STYLE_BRIGHT : STYLE_PLAIN;
    text_format(line, style, "%s %s %s", has_cursor ? "▶" : " ", is_added ? "⊕" : " ", name);
    draw_cells(sheet, line, position->riddle->carriers[figure], style);
    if (figures_have(position_showing(position), figure))
        text_put(last_column(sheet, line), is_added ? STYLE_ACCENT : STYLE_GOOD, "shows");
    else
        text_put(last_column(sheet, line), is_added ? STYLE_ACCENT : STYLE_FAINT, "no");
    hotspot_add(line, ACTION_TAB, figure);
}

static void draw_sum(const Sheet *sheet)
{
    const Position *position = sheet->position;
    Rect line = rect_row(sheet->area, sheet->area.height - 1);
    text_fill(rect_row(line, -1), STYLE_FAINT, "─");
    text_put(rect_after(line, 4), position->spoken ? STYLE_ACCENT : STYLE_DIM, "sum");
    draw_cells(sheet, line, riddle_sum(position->riddle, position->spoken), STYLE_ACCENT);
    if (position->spoken)
        text_put(last_column(sheet, line), STYLE_ACCENT,
                 figures_count(position->spoken & position_showing(position)) % 2 ? "odd" : "even");
}

static int sheet_height(int pitch)
{
    return HEAD_ROWS + FIGURES * pitch + 2;
}

static int sheet_width(int cell)
{
    return NAME_WIDTH + PLACES * cell + SHOWS_WIDTH;
}

/* The table stays put as notes come and go, unless one is very long. */
static Sheet lay_out(Rect room, Rect *canvas)
{
    enum { ROOMY = 120, LOWEST_CANVAS = 7 };
    Sheet sheet = {.cell = room.width >= ROOMY ? 5 : 4};
    sheet.pitch = room.width >= ROOMY && room.height >= sheet_height(2) ? 2 : 1;
    int width = sheet_width(sheet.cell), height = sheet_height(sheet.pitch);
    *canvas = layout_picture((Rect){0, 0, room.width - width - GAP - 2, height - 2});
    if (canvas->height < LOWEST_CANVAS)
        *canvas = (Rect){0};
    int beside = canvas->width ? GAP + canvas->width + 2 : 0;
    sheet.area = rect_centred(room, width + beside, height);
    sheet.area.width = width;
    canvas->x = rect_right(sheet.area) + GAP + 1;
    canvas->y = sheet.area.y + (height - canvas->height) / 2;
    return sheet;
}

void riddle_table_draw(const Position *position, const char *const names[FIGURES], int cursor,
                       const Board *board, const Panel *panel, Rect window)
{
    int note_rows = MAX(NOTE_ROWS, panel_note_rows(panel, window));
    Rect room = {1, 1, window.width - 2, window.height - 2 - note_rows}, canvas;
    Sheet sheet = lay_out(room, &canvas);
    sheet.position = position;
    draw_head(&sheet, board->selected);
    for (int figure = 0; figure < FIGURES; figure++)
        draw_figure(&sheet, figure, names[figure], figure == cursor);
    draw_sum(&sheet);
    if (canvas.height) {
        board_draw_canvas(board, canvas);
        box_frame(canvas, window, LINE_THIN, STYLE_KEY);
        box_label(canvas, STYLE_KEY, "canvas");
    }
    Foot foot = {rect_centred(window, layout_note_width(window), note_rows),
                 rect_row(window, window.height - 1)};
    foot.note.y = MIN(rect_bottom(sheet.area) + sheet.pitch, rect_bottom(room));
    panel_draw_row(panel, rect_row(rect_grown(window, -1, 0), 0), "");
    hints_row(panel_draw_foot(panel, foot), panel->actions);
}
