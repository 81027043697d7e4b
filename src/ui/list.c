/* A column of rows with one selected. */
#include "ui/list.h"

#include "term/text.h"
#include "ui/hints.h"

static bool is_arrow(Command command)
{
    return command.action == ACTION_SELECT || command.action == ACTION_CHANGE;
}

bool list_act(List *list, Command command)
{
    if (is_arrow(command) && !direction_is_sideways(command.value))
        list->selected =
            (list->selected + direction_step(command.value) + list->count) % list->count;
    if (command.action == ACTION_CLICK || command.action == ACTION_SCROLL ||
        command.action == ACTION_TURN_BACK)
        list->selected = command.value;
    return command.action == ACTION_CLICK || command.action == ACTION_CHOOSE;
}

int list_turn(Command command)
{
    if (command.action == ACTION_TURN_BACK)
        return -1;
    if (is_arrow(command))
        return direction_is_sideways(command.value) ? direction_step(command.value) : 0;
    return command.action == ACTION_CLICK || command.action == ACTION_CHOOSE;
}

int list_scroll(List *list, int visible)
{
    list->first_shown = CLAMP(list->first_shown, list->selected - visible + 1, list->selected);
    list->first_shown = MAX(0, MIN(list->first_shown, list->count - visible));
    int first = list->first_shown, end = MIN(list->count, first + visible);
    hints_offer_scrolling(first ? MAX(0, first - visible) : -1,
                          end < list->count ? MIN(list->count, end + visible) - 1 : -1);
    return end;
}

Rect list_place(const List *list, int index, Rect area, int pitch)
{
    return (Rect){area.x, area.y + (index - list->first_shown) * pitch, area.width, pitch};
}

void list_draw_row(const List *list, int index, Rect line, int value_column, ListRow row)
{
    bool is_selected = index == list->selected;
    Style style = is_selected      ? STYLE_MARKED
                  : row.is_heading ? STYLE_TAB
                  : row.is_faint   ? STYLE_FAINT
                                   : STYLE_PLAIN;
    text_fill(rect_row(line, 0), style, " ");
    text_format(line, style, "%s %s", is_selected ? "▶" : " ", row.label);
    if (row.value)
        text_format(rect_after(line, value_column),
                    is_selected || row.is_heading ? style : STYLE_KEY,
                    row.cycles ? "‹ %s ›" : "  %s", row.value);
    hotspot_add(line, ACTION_CLICK, index);
    if (row.value && row.cycles)
        hotspot_add((Rect){line.x + value_column - 1, line.y, 3, line.height}, ACTION_TURN_BACK,
                    index);
}
