/* Buttons: the places that can be clicked, and the key hints among them. */
#include "ui/hints.h"

#include <string.h>

#include "engine/card.h"
#include "term/text.h"
#include "ui/notice.h"

/* The clickable places of the frame. */

enum { MAX_HOTSPOTS = 1024 };

typedef struct {
    Rect rect;
    Action action;
    int value;
    Rect part; /* of a picture; else empty */
} Hotspot;

static Hotspot hotspots[MAX_HOTSPOTS];
static int count;

void hotspots_clear(void)
{
    count = 0;
}

static void add(Hotspot hotspot)
{
    if (count < MAX_HOTSPOTS)
        hotspots[count++] = hotspot;
}

void hotspot_add(Rect rect, Action action, int value)
{
    add((Hotspot){rect, action, .value = value});
}

void hotspot_add_picture(Rect rect, Action action, Rect part)
{
    add((Hotspot){rect, action, .part = part});
}

/* The pixel under the middle of the cell. */
static int pixel_at(Rect rect, Rect part, int x, int y)
{
    int across = part.x + (2 * (x - rect.x) + 1) * part.width / (2 * rect.width);
    int down = part.y + (2 * (y - rect.y) + 1) * part.height / (2 * rect.height);
    return down * CARD_WIDTH + across;
}

Command hotspot_at(int x, int y)
{
    for (int i = count - 1; i >= 0; i--) {
        const Hotspot *spot = &hotspots[i];
        if (!rect_holds(spot->rect, x, y))
            continue;
        int value = spot->part.width ? pixel_at(spot->rect, spot->part, x, y) : spot->value;
        return (Command){spot->action, .value = value};
    }
    return (Command){.action = ACTION_NONE};
}

bool hotspots_offer(Action action)
{
    for (int i = 0; i < count; i++)
        if (hotspots[i].action == action)
            return true;
    return false;
}

/* Draws key hints from the keymap. */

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
