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
    if (command.action == ACTION_CLICK)
        list->selected = command.value;
    return command.action == ACTION_CLICK || command.action == ACTION_CHOOSE;
}

int list_turn(Command command)
{
    if (is_arrow(command))
        return direction_is_sideways(command.value) ? direction_step(command.value) : 0;
    return command.action == ACTION_CLICK || command.action == ACTION_CHOOSE;
}

int list_scroll(List *list, int visible)
{
    list->first_shown = CLAMP(list->first_shown, list->selected - visible + 1, list->selected);
    list->first_shown = MAX(0, MIN(list->first_shown, list->count - visible));
    return MIN(list->count, list->first_shown + visible);
}

void list_draw_row(const List *list, int index, Rect line, int value_column, ListRow row)
{
    bool is_selected = index == list->selected;
    Style style = is_selected      ? STYLE_MARKED
                  : row.is_heading ? STYLE_TAB
                  : row.is_faint   ? STYLE_FAINT
                                   : STYLE_PLAIN;
    text_fill(line, style, " ");
    text_format(line, style, "%s %s", is_selected ? "▶" : " ", row.label);
    if (row.value)
        text_format(rect_after(line, value_column),
                    is_selected || row.is_heading ? style : STYLE_KEY,
                    row.cycles ? "‹ %s ›" : "  %s", row.value);
    hotspot_add(line, ACTION_CLICK, index);
}
