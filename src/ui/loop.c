/* Takes every waiting event, then saves, then shows one frame. */
#include "ui/loop.h"

#include "term/frame.h"
#include "term/session.h"
#include "term/text.h"
#include "ui/hotspot.h"
#include "ui/layout.h"
#include "ui/notice.h"

typedef struct {
    GPtrArray *stack;
    Rect window;
    bool escape_was_alt;
} Loop;

void screen_free(Screen *screen)
{
    screen_save(screen);
    if (screen->kind->clear)
        screen->kind->clear(screen);
    g_free(screen);
}

static Screen *top(const Loop *loop)
{
    return loop->stack->pdata[loop->stack->len - 1];
}

static void run_command(Loop *loop, Command command)
{
    while (command.action != ACTION_NONE && loop->stack->len > 0) {
        /* What this command opens may read the save. */
        if (command.action == ACTION_MENU || command.action == ACTION_QUIT)
            screen_save(top(loop));
        Outcome outcome = top(loop)->kind->act(top(loop), command);
        if (outcome.kind == OUTCOME_SWITCH)
            g_ptr_array_set_size(loop->stack, 0);
        if (outcome.kind == OUTCOME_POP)
            g_ptr_array_remove_index(loop->stack, loop->stack->len - 1);
        if (outcome.next)
            g_ptr_array_add(loop->stack, outcome.next);
        command = outcome.answer;
    }
}

static void draw_too_small(Rect window)
{
    g_autofree char *needs =
        g_strdup_printf("Window too small: needs %dx%d, has %dx%d.", SMALLEST_WIDTH,
                        SMALLEST_HEIGHT, window.width, window.height);
    int width = MIN(window.width, text_width(needs));
    text_wrap(rect_centred(window, width, text_wrapped_height(needs, width)), STYLE_BRIGHT, needs);
}

/* The top screen, over the nearest one that is no popup. Only the top one takes clicks. */
static void draw(Loop *loop)
{
    loop->window = frame_begin();
    hotspots_clear();
    if (!layout_fits(loop->window)) {
        draw_too_small(loop->window);
        return;
    }
    guint depth = loop->stack->len - 1;
    while (((Screen *)loop->stack->pdata[depth])->kind->is_popup)
        depth--;
    Screen *ground = loop->stack->pdata[depth];
    ground->kind->draw(ground, loop->window);
    if (ground != top(loop)) {
        hotspots_clear();
        top(loop)->kind->draw(top(loop), loop->window);
    }
    notice_draw(loop->window);
}

static Command command_for_key(Loop *loop, Event event)
{
    static const Action only_quit[] = {ACTION_QUIT, ACTION_NONE};
    Screen *screen = top(loop);
    bool is_visible = layout_fits(loop->window);
    Command command = {.action = ACTION_NONE};
    /* An Esc that closed something was a key of its own. On the board, Alt was held. */
    if (event.after_escape && loop->escape_was_alt)
        return command;
    if (event.kind == EVENT_KEY)
        command = keymap_find(is_visible ? screen_keys(screen) : only_quit, event.key);
    if (!command.action && is_visible && screen->kind->takes_text && g_unichar_isprint(event.key))
        command = (Command){ACTION_TYPE, .value = (int)event.key};
    loop->escape_was_alt =
        event.key == PRESS_ESCAPE && (!command.action || command.action == ACTION_UNCOMPARE);
    return command;
}

static void take_input(Loop *loop, Event event)
{
    /* Keys typed ahead of a click may have changed what lies under it. */
    if (event.kind == EVENT_CLICK)
        draw(loop);
    Command command =
        event.kind == EVENT_CLICK ? hotspot_at(event.x, event.y) : command_for_key(loop, event);
    if (command.action != ACTION_NONE)
        notice_dismiss();
    run_command(loop, command);
}

static void show(Loop *loop)
{
    for (guint depth = 0; depth < loop->stack->len; depth++)
        screen_save(loop->stack->pdata[depth]);
    draw(loop);
    frame_show();
    if (layout_fits(loop->window))
        notice_mark_seen();
}

bool loop_run(Screen *first, const LoopSettings *settings)
{
    g_autoptr(GPtrArray) stack = g_ptr_array_new_with_free_func((GDestroyNotify)screen_free);
    Loop loop = {stack, frame_begin(), false};
    g_ptr_array_add(stack, first);
    settings->terminal_changed(settings->data);
    gint64 last_input = g_get_monotonic_time();
    for (bool is_stale = true; stack->len > 0;) {
        gint64 idle_at = settings->idle_limit ? last_input + settings->idle_limit : SESSION_NEVER;
        gint64 wake_at = top(&loop)->wake_at ? top(&loop)->wake_at : SESSION_NEVER;
        Event event = session_wait(is_stale ? 0 : MIN(idle_at, wake_at));
        if (event.kind == EVENT_STOP)
            break;
        if (event.kind == EVENT_REDRAW) {
            settings->terminal_changed(settings->data);
            loop.window = frame_begin();
        } else if (event.kind != EVENT_NONE) {
            take_input(&loop, event);
            last_input = g_get_monotonic_time();
        } else if (is_stale) {
            show(&loop);
        } else if (idle_at < wake_at) {
            return false;
        } else {
            top(&loop)->wake_at = 0;
            run_command(&loop, (Command){.action = ACTION_WAKE});
        }
        is_stale = event.kind != EVENT_NONE || !is_stale;
    }
    return true;
}
