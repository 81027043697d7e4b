/* Hands each command to its screen, does what the outcome asks, and draws. */
#include "ui/stack.h"

#include "term/frame.h"
#include "term/text.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/keyboard.h"
#include "ui/layout.h"
#include "ui/notice.h"

#define SAVE_AGAIN_AFTER (2 * G_TIME_SPAN_SECOND)

static const Action house_keys[] = {HOUSE_KEYS, ACTION_NONE};

static House house;
static gint64 save_again_at = STACK_NEVER;
static GPtrArray *screens;
static Rect window;
static bool is_stale;
static bool shows_sheet; /* of the top screen's buttons */

void screen_free(Screen *screen)
{
    if (screen->kind->clear)
        screen->kind->clear(screen);
    g_free(screen);
}

void stack_set_house(House given)
{
    house = given;
}

void stack_open(Screen *first)
{
    screens = g_ptr_array_new_with_free_func((GDestroyNotify)screen_free);
    g_ptr_array_add(screens, first);
    stack_redraw();
}

void stack_close(void)
{
    stack_apply(NULL, switch_to(NULL));
    g_clear_pointer(&screens, g_ptr_array_unref);
}

bool stack_is_empty(void)
{
    return !screens || screens->len == 0;
}

Screen *stack_screen(int depth)
{
    return depth < (int)screens->len ? screens->pdata[screens->len - 1 - depth] : NULL;
}

Rect stack_window(void)
{
    return window;
}

static Screen *top(void)
{
    return stack_screen(0);
}

static void run_command(Screen *screen, Command command)
{
    is_stale = true;
    if (command.action == ACTION_SHEET)
        shows_sheet = command.value;
    else if (keymap_lists(house_keys, command.action))
        stack_apply(screen, house.act(house.data, command.action));
    else if (command.action != ACTION_NONE)
        stack_apply(screen, screen->kind->act(screen, command));
}

void stack_apply(Screen *from, Outcome outcome)
{
    guint index = screens->len - 1;
    g_ptr_array_find(screens, from, &index);
    /* From the top, since a screen may borrow from those beneath it. */
    while (outcome.closes && (int)screens->len > MAX(0, (int)index + 1 - outcome.closes))
        g_ptr_array_remove_index(screens, screens->len - 1);
    if (outcome.next)
        g_ptr_array_add(screens, outcome.next);
    shows_sheet &= !outcome.closes && !outcome.next;
    is_stale = true;
}

gint64 stack_next_wake(void)
{
    gint64 earliest = save_again_at;
    for (guint depth = 0; depth < screens->len; depth++) {
        const Screen *screen = screens->pdata[depth];
        if (screen->wake_at)
            earliest = MIN(earliest, screen->wake_at);
    }
    return earliest;
}

void stack_wake(void)
{
    gint64 now = g_get_monotonic_time();
    if (save_again_at <= now)
        stack_save();
    for (guint depth = 0; depth < screens->len; depth++) {
        Screen *screen = screens->pdata[depth];
        if (!screen->wake_at || screen->wake_at > now)
            continue;
        screen->wake_at = 0;
        run_command(screen, (Command){.action = ACTION_WAKE});
    }
}

static void draw_too_small(void)
{
    g_autofree char *needs = g_strdup_printf("Window too small: needs %dx%d or %dx%d, has %dx%d.",
                                             SMALLEST_WIDTH, SMALLEST_HEIGHT, UPRIGHT_WIDTH,
                                             UPRIGHT_HEIGHT, window.width, window.height);
    int width = MIN(window.width, text_width(needs));
    text_wrap(rect_centred(window, width, text_wrapped_height(needs, width)), STYLE_BRIGHT, needs);
}

static void draw_sheet(void)
{
    const Action *keys = screen_keys(top());
    Rect area = box_popup(window, window.width, hints_sheet_rows(keys) + 2, NULL);
    hotspot_add(window, ACTION_SHEET, 0);
    hints_draw_sheet((Rect){area.x, area.y + 1, area.width, area.height - 2}, keys);
    hints_button(rect_centred(rect_row(area, area.height - 1), sizeof "close" + 1, 1), "close",
                 (Command){.action = ACTION_SHEET});
}

/* The top screen, over the nearest one that is no popup. Only the top one takes clicks. */
static void draw(void)
{
    window = frame_begin();
    hints_begin(window);
    shows_sheet &= layout_is_upright(window);
    if (!layout_fits(window)) {
        draw_too_small();
        return;
    }
    guint depth = screens->len - 1;
    while (((Screen *)screens->pdata[depth])->kind->is_popup)
        depth--;
    Screen *ground = screens->pdata[depth];
    ground->kind->draw(ground, window);
    if (ground != top()) {
        hints_begin(window);
        top()->kind->draw(top(), window);
    } else if (shows_sheet) {
        draw_sheet();
    } else if (layout_is_upright(window)) {
        hints_draw_opener();
    }
    hotspot_add(notice_draw(window), ACTION_SHEET, 0);
}

static Command command_for_key(const Screen *screen, uint32_t key)
{
    static const Action only_quit[] = {ACTION_QUIT, ACTION_NONE};
    if (!layout_fits(window))
        return keymap_find(only_quit, key);
    Command command = keymap_find(screen_keys(screen), key);
    return command.action ? command : keymap_find(house_keys, key);
}

static Command command_for_input(Event event)
{
    const Screen *screen = top();
    if (event.kind == EVENT_PASTED && (event.key == PRESS_TAB || event.key == PRESS_ENTER))
        event.key = ' ';
    if (screen->kind->takes_text && layout_fits(window) && g_unichar_isprint(event.key) &&
        !keymap_find(screen_keys(screen), event.key).action)
        return (Command){ACTION_TYPE, .value = (int)event.key};
    if (event.kind != EVENT_KEY)
        return (Command){.action = ACTION_NONE};
    Readings readings = keyboard_read(event.key);
    Command command = command_for_key(screen, readings.first);
    Command by_place = command_for_key(screen, readings.second);
    /* Some top rows have the signs that zoom, which are cards unless the loupe is open. */
    if (command.action == ACTION_ZOOM && by_place.action == ACTION_TOGGLE) {
        draw();
        return hotspots_offer(ACTION_ZOOM) ? command : by_place;
    }
    return command.action ? command : by_place;
}

void stack_take_input(Event event)
{
    /* Keys typed ahead of a click may have changed what lies under it. */
    if (event.kind == EVENT_CLICK)
        draw();
    Command command =
        event.kind == EVENT_CLICK ? hotspot_at(event.x, event.y) : command_for_input(event);
    if (alt_was_held(event, command.action))
        return;
    if (shows_sheet && event.key == PRESS_ESCAPE)
        command = (Command){.action = ACTION_SHEET};
    shows_sheet = false;
    if (command.action != ACTION_NONE)
        notice_dismiss();
    run_command(top(), command);
}

void stack_redraw(void)
{
    window = frame_begin();
    is_stale = true;
}

bool stack_is_stale(void)
{
    return is_stale;
}

void stack_save(void)
{
    bool is_saved = house.save(house.data);
    save_again_at = is_saved ? STACK_NEVER : g_get_monotonic_time() + SAVE_AGAIN_AFTER;
}

void stack_show(void)
{
    stack_save();
    draw();
    frame_show();
    is_stale = false;
    alt_note_frame();
    if (layout_fits(window))
        notice_mark_seen();
}
