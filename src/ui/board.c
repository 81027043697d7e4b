/* Draws the board. Selection and toggling show in shapes as well as in colour. */
#include "ui/board.h"

#include "term/frame.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/hotspot.h"
#include "ui/layout.h"

void board_lay(Board *board, Table *table, const char *const titles[PLACES])
{
    *board = (Board){.table = table, .stamps = frame_new_stamps(), .comparing = board->comparing};
    for (int place = 0; place < PLACES; place++)
        board->titles[place] = titles[place];
}

static int place_toward(const Board *board, Direction direction)
{
    int step = direction_step(direction);
    if (board->comparing)
        return (board->selected + step + PLACES) % PLACES;
    bool sideways = direction_is_sideways(direction);
    return layout_neighbour(board->selected, sideways ? step : 0, sideways ? 0 : step);
}

int board_act(Board *board, Command command)
{
    Action action = command.action;
    int place = action == ACTION_TOGGLE || action == ACTION_CLICK ? command.value
                : action == ACTION_SELECT ? place_toward(board, command.value)
                                          : board->selected;
    if (mix_has(board->hidden, place))
        return -1;
    board->selected = place;
    if (action == ACTION_COMPARE || action == ACTION_UNCOMPARE)
        board->comparing = action == ACTION_COMPARE && !board->comparing;
    return action == ACTION_TOGGLE || action == ACTION_TOGGLE_SELECTED ? place : -1;
}

/* A card is the canvas of a mix of one, so a mix tells every picture of a table apart. */
void board_draw_card(const Board *board, int place, Rect rect)
{
    frame_picture(rect, card_image(&board->table->cards[place]), board->stamps + mix_of(place));
}

static void draw_canvas(const Board *board, Rect rect, Rect bounds)
{
    table_show(board->table, board->canvas);
    frame_picture(rect, card_image(&board->table->canvas), board->stamps + board->canvas);
    box_frame(rect, bounds, LINE_THIN, STYLE_KEY);
}

static Style tab_style(const Board *board, int place)
{
    return mix_has(board->toggled, place) ? STYLE_TOGGLED
           : place == board->selected     ? STYLE_SELECTED
                                          : STYLE_TAB;
}

static void draw_tab(const Board *board, int place, Rect card, int width)
{
    Rect tab = {card.x - width, card.y, width, card.height};
    text_format(tab, tab_style(board, place), "%*d ", width - 1, place + 1);
    if (mix_has(board->toggled, place))
        text_format(rect_row(tab, 1), STYLE_TOGGLED, "%*s✓ ", width - 2, "");
    if (mix_has(board->pointed, place))
        text_put_right(rect_row(tab, tab.height / 2), STYLE_ACCENT, "▶▶");
    hotspot_add((Rect){tab.x, tab.y, width + card.width, card.height}, ACTION_TOGGLE, place);
}

static void draw_grid(const Board *board, const Panel *panel, Rect window)
{
    GridLayout layout = layout_grid(window);
    Rect bounds = {0, 0, window.width, layout.status.y};
    for (int place = 0; place < PLACES; place++)
        if (mix_has(board->toggled, place))
            box_frame(layout.cards[place], bounds, LINE_THIN, STYLE_GOOD);
    draw_canvas(board, layout.canvas, bounds);
    box_frame(layout.cards[board->selected], bounds, LINE_THICK, STYLE_BRIGHT);
    box_label(layout.canvas, STYLE_KEY, "canvas");
    for (int place = 0; place < PLACES; place++) {
        if (mix_has(board->hidden, place))
            continue;
        board_draw_card(board, place, layout.cards[place]);
        draw_tab(board, place, layout.cards[place], layout.tab_width);
    }
    panel_draw_column(panel, layout.panel);
    Rect line = panel_draw_corner(panel, layout.status);
    line = rect_after(line, layout.cards[0].x - line.x);
    line = text_format(line, STYLE_KEY, "%d ", board->selected + 1);
    text_put(line, STYLE_BRIGHT, board->titles[board->selected]);
}

static void draw_comparison(const Board *board, const Panel *panel, Rect window)
{
    CompareLayout layout = layout_compare(window);
    draw_canvas(board, layout.canvas, window);
    box_label(layout.canvas, STYLE_KEY, "canvas");
    board_draw_card(board, board->selected, layout.card);
    box_frame(layout.card, window, LINE_THICK, STYLE_BRIGHT);
    bool is_on = mix_has(board->toggled, board->selected);
    g_autofree char *label = g_strdup_printf("%s%d %s", is_on ? "✓ " : "", board->selected + 1,
                                             board->titles[board->selected]);
    box_label(layout.card, is_on ? STYLE_TOGGLED : STYLE_BRIGHT, label);
    hotspot_add(layout.card, ACTION_TOGGLE, board->selected);
    for (int place = 0; place < PLACES; place++) {
        Rect tab = layout.tabs[place], thumbnail = layout.thumbnails[place];
        board_draw_card(board, place, thumbnail);
        g_autofree char *number =
            g_strdup_printf("%s%d%s",
                            place == board->selected         ? "▶"
                            : mix_has(board->pointed, place) ? "›"
                                                             : " ",
                            place + 1, mix_has(board->toggled, place) ? "✓" : " ");
        text_fill(tab, tab_style(board, place), " ");
        text_centre(tab, tab_style(board, place), number);
        thumbnail.height++;
        hotspot_add(thumbnail, ACTION_CLICK, place);
    }
    panel_draw_row(panel, layout.panel);
    hints_row(panel_draw_corner(panel, layout.status), panel->actions);
}

Rect board_stage(const Board *board, Rect window)
{
    int beside_panel = layout_grid(window).panel.x - 1;
    if (!board->comparing && beside_panel >= SMALLEST_WIDTH)
        window.width = beside_panel;
    return window;
}

void board_draw(const Board *board, const Panel *panel, Rect window)
{
    if (board->comparing)
        draw_comparison(board, panel, window);
    else
        draw_grid(board, panel, window);
}
