/* Buttons: the places that can be clicked, and the key hints among them. */
#include "ui/hints.h"

#include <string.h>

#include "engine/card.h"
#include "term/text.h"
#include "ui/layout.h"
#include "ui/notice.h"
#include "ui/screen.h"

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

static Rect window;
static int scroll_to[2];

void hints_begin(Rect given)
{
    window = given;
    hints_offer_scrolling(-1, -1);
    hotspots_clear();
}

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

static bool is_stepped(Action action)
{
    return action == ACTION_PAGE || action == ACTION_STEP;
}

/* A hint for many keys has no one meaning. A pair of arrows clicks as the one that goes on. */
static Command click_for(Action action)
{
    if (is_stepped(action))
        return (Command){action, GO_RIGHT};
    return (Command){keymap_binding(action)->values > 2 ? ACTION_NONE : action,
                     action == ACTION_ERASE};
}

static Rect draw_hint(Rect line, Action action)
{
    const Binding *binding = keymap_binding(action);
    Command click = click_for(action);
    hotspot_add((Rect){line.x, line.y, hint_width(action), 1}, click.action, click.value);
    Rect rest = text_put(text_put(line, STYLE_KEY, binding->shown), STYLE_DIM, " ");
    if (text_width(binding->hint) <= rest.width)
        return text_put(rest, STYLE_DIM, binding->hint);
    return text_format(rest, STYLE_DIM, "%.4s.", binding->hint);
}

/* The same as buttons, for a player who has only a finger. */

static const char opener[] = "more";

typedef struct {
    const char *label;
    Command command;
} Button;

static int button_width(const char *label)
{
    return text_width(label) + 2;
}

Rect hints_button(Rect line, const char *label, Command command)
{
    hotspot_add((Rect){line.x, line.y, button_width(label), line.height}, command.action,
                command.value);
    return rect_after(text_format(line, STYLE_TAB, " %s ", label), 1);
}

static gboolean name_button(const GMatchInfo *match, GString *text, gpointer actions)
{
    g_autofree char *verb = g_match_info_fetch(match, 1), *key = g_match_info_fetch(match, 2);
    Action action = keymap_find(actions, key[1] ? ' ' : *key).action;
    const char *button = keymap_binding(action)->hint;
    g_string_append_printf(text, "%s %s", *verb == 'P' ? "Tap" : "tap",
                           button && !g_ascii_isdigit(*key) ? button : key);
    return FALSE;
}

char *hints_reword(const char *text, const Action *actions)
{
    if (!layout_is_upright(window))
        return g_strdup(text);
    g_autoptr(GRegex) asking =
        g_regex_new("([Pp])ress (Space|[a-z1-8])\\b(, or click the \\w+,)?", G_REGEX_RAW, 0, NULL);
    return g_regex_replace_eval(asking, text, -1, 0, 0, name_button, (gpointer)actions, NULL);
}

void hints_offer_scrolling(int up, int down)
{
    scroll_to[GO_UP] = up;
    scroll_to[GO_DOWN] = down;
}

/* Rows are chosen by a tap on them. */
static bool has_button(Action action)
{
    return keymap_binding(action)->hint && click_for(action).action && action != ACTION_CHOOSE;
}

/* What would end a game stays on the sheet, out of the way of a stray tap. */
static bool is_drastic(const Action *actions, const Action *action)
{
    bool starts_again = *action == ACTION_NEW || *action == ACTION_REPLAY;
    return *action == ACTION_QUIT || *action == ACTION_RESIGN ||
           (starts_again && action != actions);
}

/* The way back comes first, so it is never left out. */
static int gather_buttons(const Action *actions, Button buttons[ACTIONS])
{
    int total = 0;
    if (keymap_lists(actions, ACTION_BACK))
        buttons[total++] = (Button){"back", {.action = ACTION_BACK}};
    /* An arrow with nowhere to go keeps its place, or a second tap would land on its neighbour. */
    bool scrolls = scroll_to[GO_UP] >= 0 || scroll_to[GO_DOWN] >= 0;
    for (int way = GO_UP; scrolls && way <= GO_DOWN; way++)
        buttons[total++] = scroll_to[way] < 0 ? (Button){.label = " "}
                                              : (Button){way == GO_UP ? "↑" : "↓",
                                                         {ACTION_SCROLL, scroll_to[way]}};
    for (const Action *action = actions; *action; action++) {
        if (is_stepped(*action))
            buttons[total++] = (Button){"←", {*action, GO_LEFT}};
        if (has_button(*action) && *action != ACTION_BACK && !is_drastic(actions, action))
            buttons[total++] = (Button){is_stepped(*action) ? "→" : keymap_binding(*action)->hint,
                                        click_for(*action)};
    }
    return total;
}

static void draw_buttons(Rect line, const Action *actions)
{
    Button buttons[ACTIONS];
    int total = gather_buttons(actions, buttons), shown = 0, width = -1;
    bool is_bar = line.y == window.height - 1;
    if (is_bar)
        line.width = window.width - button_width(opener) - 1 - line.x;
    while (shown < total && width + 1 + button_width(buttons[shown].label) <= line.width)
        width += 1 + button_width(buttons[shown++].label);
    line = is_bar ? line : rect_centred(line, width, 1);
    for (int i = 0; i < shown; i++)
        line = buttons[i].command.action ? hints_button(line, buttons[i].label, buttons[i].command)
                                         : rect_after(line, button_width(buttons[i].label) + 1);
}

void hints_draw_opener(void)
{
    hints_button(
        rect_after(rect_row(window, window.height - 1), window.width - button_width(opener)),
        opener, (Command){ACTION_SHEET, 1});
}

static Hints gather_for_sheet(const Action *actions)
{
    static const Action house_keys[] = {HOUSE_KEYS, ACTION_NONE};
    Hints hints = {0};
    for (const Action *action = actions; *action; action++)
        if (has_button(*action) && !keymap_lists(house_keys, *action))
            hints.actions[hints.count++] = *action;
    for (const Action *action = house_keys; *action; action++)
        hints.actions[hints.count++] = *action;
    return hints;
}

int hints_sheet_rows(const Action *actions)
{
    return (gather_for_sheet(actions).count + 1) / 2 * 2;
}

void hints_draw_sheet(Rect area, const Action *actions)
{
    Hints hints = gather_for_sheet(actions);
    int width = (area.width - 1) / 2, pitch = 1 + (area.height >= hints_sheet_rows(actions));
    for (int i = 0; i < hints.count; i++) {
        const Binding *binding = keymap_binding(hints.actions[i]);
        Command click = click_for(hints.actions[i]);
        Rect line = {area.x + i % 2 * (width + 1), area.y + i / 2 * pitch, width, 1};
        text_fill(line, STYLE_TAB, " ");
        Rect rest = text_put(rect_grown(line, -1, 0), STYLE_TAB, binding->hint);
        if (text_width(binding->shown) < rest.width)
            text_put_right(rest, STYLE_TAB, binding->shown);
        line.height = pitch;
        hotspot_add(line, click.action, click.value);
    }
}

void hints_row(Rect line, const Action *actions)
{
    if (layout_is_upright(window)) {
        draw_buttons(line, actions);
        return;
    }
    Hints hints = gather(actions);
    int width = row_width(&hints);
    while (hints.count > 0 && width > line.width)
        width -= hint_width(drop_one(&hints)) + GAP;
    line = rect_centred(line, width, 1);
    text_fill(line, STYLE_DIM, " "); /* so that the gaps cost no change of colour */
    for (int i = 0; i < hints.count; i++)
        line = rect_after(draw_hint(line, hints.actions[i]), GAP);
}

void hints_footer(Rect line, const Action *actions)
{
    if (layout_is_upright(window))
        draw_buttons(rect_row(window, line.y), actions);
    else if (!notice_width())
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
