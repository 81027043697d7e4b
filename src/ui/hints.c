/* Draws key hints from the keymap. */
#include "ui/hints.h"

#include <string.h>

#include "term/text.h"
#include "ui/hotspot.h"
#include "ui/notice.h"

enum { GAP = 2, ALWAYS_KEPT = 2 };

typedef struct {
    int count;
    Action actions[ACTIONS];
} Hints;

static Hints gather(const Action *actions)
{
    Hints hints = {0};
    for (const Action *action = actions; *action; action++)
        if (keymap_binding(*action)->hint)
            hints.actions[hints.count++] = *action;
    return hints;
}

static Action drop_one(Hints *hints)
{
    int dropped = MAX(0, hints->count - ALWAYS_KEPT - 1);
    Action action = hints->actions[dropped];
    hints->count--;
    memmove(hints->actions + dropped, hints->actions + dropped + 1,
            (hints->count - dropped) * sizeof(Action));
    return action;
}

static int hint_width(Action action)
{
    const Binding *binding = keymap_binding(action);
    return text_width(binding->shown) + 1 + text_width(binding->hint);
}

static int row_width(const Hints *hints)
{
    int width = -GAP;
    for (int i = 0; i < hints->count; i++)
        width += hint_width(hints->actions[i]) + GAP;
    return width;
}

static Rect draw_hint(Rect line, Action action)
{
    const Binding *binding = keymap_binding(action);
    /* A hint for several keys has no one meaning; a pair of arrows clicks as its second. */
    if (!binding->values || action == ACTION_PAGE || action == ACTION_STEP)
        hotspot_add((Rect){line.x, line.y, hint_width(action), 1}, action, GO_RIGHT);
    Rect rest = rect_after(text_put(line, STYLE_KEY, binding->shown), 1);
    if (text_width(binding->hint) <= rest.width)
        return text_put(rest, STYLE_DIM, binding->hint);
    return text_format(rest, STYLE_DIM, "%.4s.", binding->hint);
}

void hints_row(Rect line, const Action *actions)
{
    Hints hints = gather(actions);
    int width = row_width(&hints);
    while (hints.count > 0 && width > line.width)
        width -= hint_width(drop_one(&hints)) + GAP;
    line = rect_centred(line, width, 1);
    for (int i = 0; i < hints.count; i++)
        line = rect_after(draw_hint(line, hints.actions[i]), GAP);
}

void hints_footer(Rect line, const Action *actions)
{
    if (!notice_width())
        hints_row(rect_grown(line, -1, 0), actions);
}

void hints_column(Rect area, const Action *actions)
{
    Hints hints = gather(actions);
    while (hints.count > MAX(0, area.height))
        drop_one(&hints);
    for (int i = 0; i < hints.count; i++)
        draw_hint(rect_row(area, area.height - hints.count + i), hints.actions[i]);
}
