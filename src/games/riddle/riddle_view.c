/* Draws a position in a riddle. */
#include "games/riddle/riddle_view.h"

#include <string.h>

#include "games/cards.h"
#include "ui/box.h"
#include "ui/hints.h"

/* Works out what to light. */

Position position_of(const Riddle *riddle, Mix toggled, Marks marks)
{
    return (Position){riddle, toggled, marks, .settled = toggled | marks.out,
                      .waiting = marks.in & ~toggled};
}

void position_light(Position *position, Figures figures)
{
    position->spoken = figures;
    for (; figures; figures &= figures - 1)
        position->lit |= position->riddle->carriers[figures_first(figures)];
}

void position_light_hint(Position *position, const Hint *hint)
{
    position->pointed = hint->kind == HINT_ALL_DECIDED ? hint->waiting : mix_of(hint->place);
    position_light(position, hint->figures);
    position->lit = (position->lit & ~hint->settled) | position->pointed;
    if (hint->kind != HINT_STEP)
        return;
    position->settled = hint->settled;
    position->waiting = hint->waiting;
}

/* The canvas with a pool of light on some figures' places. One that does not show there is struck
 * out, over a faint ghost from which a player learns what its name means. */

enum { CORNER = 36, MARGIN = 3, DARKEST_INK = 24, GHOST_GREY = 24, STROKE = 11 };

/* A rectangle with round corners, a little inside the plot. */
static bool is_in_pool(Plot plot, int x, int y)
{
    int across = MAX(0, CORNER + MARGIN - MIN(x, plot.width - 1 - x));
    int down = MAX(0, CORNER + MARGIN - MIN(y, plot.height - 1 - y));
    return across * across + down * down <= CORNER * CORNER;
}

static bool is_on_stroke(Plot plot, int x, int y)
{
    int across = ABS(2 * x - plot.width), down = ABS(2 * y - plot.height),
        side = MIN(plot.width, plot.height);
    return ABS(across - down) <= 2 * STROKE && across + down < 2 * (side - STROKE);
}

static void paint_figure(Card *card, const Card *picture, Plot plot, bool shows, bool is_lit)
{
    static const uint8_t glow[3] = {84, 72, 48}, red[3] = {255, 48, 48};
    for (int y = 0; y < plot.height; y++) {
        size_t offset = (size_t)(plot.y + y) * CARD_STRIDE + 3 * plot.x;
        if (shows)
            memcpy(card->rgb + offset, picture->rgb + offset, 3 * plot.width);
        for (int x = 0; is_lit && x < plot.width; x++, offset += 3) {
            const uint8_t *ink = picture->rgb + offset;
            int brightest = MAX(ink[0], MAX(ink[1], ink[2]));
            if (!shows && is_on_stroke(plot, x, y))
                memcpy(card->rgb + offset, red, sizeof red);
            else if (!shows && brightest >= DARKEST_INK)
                memset(card->rgb + offset, GHOST_GREY + brightest / 8, 3);
            else if (shows && brightest < DARKEST_INK && is_in_pool(plot, x, y))
                memcpy(card->rgb + offset, glow, sizeof glow);
        }
    }
}

static void spotlight_clear(Spotlight *spotlight)
{
    g_free(spotlight->card);
    *spotlight = (Spotlight){0};
}

/* `lit` is not empty. Clear the spotlight before passing another scene. */
static Stamped spotlight_paint(Spotlight *spotlight, const RiddleScene *scene, Figures showing,
                               Figures lit)
{
    if (spotlight->showing != showing || spotlight->lit != lit) {
        spotlight_clear(spotlight);
        *spotlight = (Spotlight){g_new0(Card, 1), showing, lit, frame_new_stamps()};
        for (int figure = 0; figure < FIGURES; figure++)
            paint_figure(spotlight->card, scene->picture, scene->plots[figure],
                         figures_have(showing, figure), figures_have(lit, figure));
    }
    return (Stamped){card_image(spotlight->card), spotlight->stamp};
}

/* A riddle as a table of figures against cards, which needs no colour. */

enum {
    NAME_WIDTH = 15,
    SHOWS_WIDTH = 7,
    HEAD_ROWS = 2,
    GAP = 2,
    NOTE_ROWS = 3,
    UPRIGHT_NOTE_ROWS = 4
};

typedef struct {
    const Position *position;
    Rect area;
    int names; /* columns before the cards */
    int cell;  /* columns for each card */
    int pitch; /* rows for each figure */
} Sheet;

static Rect cell_at(const Sheet *sheet, Rect line, int place)
{
    return (Rect){line.x + sheet->names + place * sheet->cell, line.y, 3, 1};
}

static Rect last_column(const Sheet *sheet, Rect line)
{
    return rect_after(line, sheet->names + PLACES * sheet->cell + 1);
}

static bool is_narrow(const Sheet *sheet)
{
    return sheet->names < NAME_WIDTH;
}

static Rect name_column(const Sheet *sheet, Rect line)
{
    return rect_after(line, is_narrow(sheet) ? 2 : 4);
}

static void draw_head(const Sheet *sheet, const Board *board)
{
    int selected = board->selected;
    const Position *position = sheet->position;
    Rect numbers = rect_row(sheet->area, 0), marks = rect_row(sheet->area, 1);
    text_put(name_column(sheet, numbers), STYLE_DIM, "card");
    text_put(name_column(sheet, marks), STYLE_DIM, "mark");
    text_put(last_column(sheet, numbers), STYLE_DIM, is_narrow(sheet) ? "on" : "canvas");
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
        else if (board->links[place])
            text_format(cell_at(sheet, marks, place), STYLE_ACCENT, "%s%d",
                        board->links[place] > 0 ? "=" : "≠", ABS(board->links[place]));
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
    text_format(line, style, is_narrow(sheet) ? "%s%s%s" : "%s %s %s", has_cursor ? "▶" : " ",
                is_added ? "⊕" : " ", name);
    draw_cells(sheet, line, position->riddle->carriers[figure], style);
    if (figures_have(position_showing(position), figure))
        text_put(last_column(sheet, line), is_added ? STYLE_ACCENT : STYLE_GOOD,
                 is_narrow(sheet) ? "yes" : "shows");
    else
        text_put(last_column(sheet, line), is_added ? STYLE_ACCENT : STYLE_FAINT, "no");
    hotspot_add(line, ACTION_TAB, figure);
}

static void draw_sum(const Sheet *sheet)
{
    const Position *position = sheet->position;
    Rect line = rect_row(sheet->area, sheet->area.height - 1);
    text_fill(rect_row(line, -1), STYLE_FAINT, "─");
    text_put(name_column(sheet, line), position->spoken ? STYLE_ACCENT : STYLE_DIM, "sum");
    draw_cells(sheet, line, riddle_sum(position->riddle, position->spoken), STYLE_ACCENT);
    if (position->spoken)
        text_put(rect_after(last_column(sheet, line), -is_narrow(sheet)), STYLE_ACCENT,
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
    Sheet sheet = {.names = NAME_WIDTH, .cell = room.width >= ROOMY ? 5 : 4};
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

/* The canvas goes above the table. */
static Sheet lay_out_upright(Rect room, Rect *canvas)
{
    enum { NAMES = 12, CELL = 3 };
    Sheet sheet = {.names = NAMES, .cell = CELL, .pitch = 1};
    Rect above = {room.x, room.y, room.width, room.height - sheet_height(1)};
    *canvas = layout_picture(rect_grown(above, -1, -1));
    sheet.area = rect_centred(rect_below(room, above.height), UPRIGHT_WIDTH, sheet_height(1));
    return sheet;
}

/* In place of `board_draw`. The last row adds up the figures that are spoken of. A click on a
 * card's number comes as ACTION_TOGGLE, on its mark as ACTION_CLICK, and on a row as ACTION_TAB. */
static Rect riddle_table_draw(const Position *position, const char *const names[FIGURES],
                              int cursor, const Board *board, const Panel *panel, Rect window)
{
    bool is_upright = layout_is_upright(window);
    int note_rows = MAX(is_upright ? UPRIGHT_NOTE_ROWS : NOTE_ROWS, panel_note_rows(panel, window));
    Rect heading = layout_heading(window), canvas;
    Rect room = {0, heading.height, window.width, window.height - 1 - heading.height - note_rows};
    Sheet sheet =
        is_upright ? lay_out_upright(room, &canvas) : lay_out(rect_grown(room, -1, 0), &canvas);
    sheet.position = position;
    draw_head(&sheet, board);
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
    panel_draw_row(panel, heading, "");
    hints_row(panel_draw_foot(panel, foot, window), panel->actions);
    return foot.note;
}

/* Hands a position to the board or to the table. */

void view_lay(RiddleView *view, RiddleScene *scene, const Hand *hand)
{
    view_clear(view);
    view->scene = scene;
    view->pointed = view->shows_table ? 0 : NO_FIGURE;
    view->added = 0;
    cards_lay(&view->board, hand);
}

void view_clear(RiddleView *view)
{
    g_clear_pointer(&view->scene, riddle_scene_free);
    spotlight_clear(&view->spotlight);
}

static int figure_at(const RiddleScene *scene, int pixel)
{
    for (int figure = 0; figure < FIGURES; figure++) {
        Plot plot = scene->plots[figure];
        if (rect_holds((Rect){plot.x, plot.y, plot.width, plot.height}, pixel % CARD_WIDTH,
                       pixel / CARD_WIDTH))
            return figure;
    }
    return NO_FIGURE;
}

static void point_on(RiddleView *view, int step)
{
    int from = view->pointed == NO_FIGURE && step < 0 ? 0 : view->pointed;
    view->pointed = (from + step + FIGURES) % FIGURES;
}

static int act_in_table(RiddleView *view, Command command)
{
    Board *board = &view->board;
    int step = direction_step(command.value);
    if (command.action == ACTION_TAB)
        view->pointed = command.value;
    if (command.action == ACTION_TAB || command.action == ACTION_ADD)
        view->added ^= figures_of(view->pointed);
    else if (command.action != ACTION_SELECT)
        return board_act(board, command);
    else if (direction_is_sideways(command.value))
        board->selected = (board->selected + step + PLACES) % PLACES;
    else
        point_on(view, step);
    return -1;
}

int view_act(RiddleView *view, Command command)
{
    if (command.action == ACTION_TABLE || command.action == ACTION_PICTURES) {
        view->shows_table = !view->shows_table;
        view->pointed = view->shows_table ? MAX(0, view->pointed) : NO_FIGURE;
        view->added = 0;
        view->board.comparing = false;
    } else if (command.action == ACTION_FIGURE) {
        point_on(view, command.value ? -1 : 1);
    } else if (view->shows_table) {
        return act_in_table(view, command);
    } else if (command.action == ACTION_POINT && !view->board.comparing) {
        int figure = figure_at(view->scene, command.value);
        view->pointed = figure == view->pointed ? NO_FIGURE : figure;
    } else {
        return board_act(&view->board, command);
    }
    return -1;
}

bool view_let_go(RiddleView *view)
{
    bool had_hold = view->shows_table ? view->added != 0 : view->pointed != NO_FIGURE;
    view->added = 0;
    if (!view->shows_table)
        view->pointed = NO_FIGURE;
    return had_hold;
}

Size view_note_room(const RiddleView *view, Rect window)
{
    return (Size){layout_note_width(window),
                  view->shows_table ? NOTE_ROWS : board_note_room(window)};
}

void view_set(RiddleView *view, const Position *position)
{
    Board *board = &view->board;
    board->canvas = position->riddle->secret ^ position->toggled;
    board->toggled = position->toggled;
    board->lit = position->lit;
    board->pointed = position->pointed;
    for (int place = 0; place < PLACES; place++)
        board->marks[place] = mix_has(position->marks.out, place)                       ? MARK_OUT
                              : mix_has(position->marks.in & ~position->toggled, place) ? MARK_IN
                                                                                        : MARK_NONE;
    for (int place = 0; place < PLACES; place++)
        board->links[place] = links_partner(&position->links, place);
    Figures lit = position->spoken;
    if (!lit && view->pointed != NO_FIGURE)
        lit = figures_of(view->pointed);
    Stamped canvas = {0};
    if (lit && board->canvas)
        canvas = spotlight_paint(&view->spotlight, view->scene, position_showing(position), lit);
    board->stand_in = canvas.image;
    board->stand_in_stamp = canvas.stamp;
}

Rect view_draw(RiddleView *view, const Position *position, const Panel *panel, Rect window)
{
    view_set(view, position);
    if (view->shows_table)
        return riddle_table_draw(position, view_names(view), view->pointed, &view->board, panel,
                                 window);
    return board_draw(&view->board, panel, window);
}
