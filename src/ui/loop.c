/* Takes every waiting event, then shows one frame. */
#include "ui/loop.h"

#include "term/session.h"

bool loop_run(Screen *first, const LoopSettings *settings)
{
    stack_open(first);
    settings->terminal_changed(settings->data);
    gint64 last_input = g_get_monotonic_time();
    bool is_idle = false;
    while (!stack_is_empty() && !is_idle) {
        gint64 idle_at = settings->idle_limit ? last_input + settings->idle_limit : SESSION_NEVER;
        Event event = session_wait(stack_is_stale() ? 0 : MIN(idle_at, stack_next_wake()));
        if (event.kind == EVENT_STOP)
            break;
        if (event.kind == EVENT_REDRAW) {
            settings->terminal_changed(settings->data);
            stack_redraw();
        } else if (event.kind != EVENT_NONE) {
            stack_take_input(event);
            last_input = g_get_monotonic_time();
        } else if (stack_is_stale()) {
            stack_show();
        } else {
            is_idle = idle_at < stack_next_wake();
            stack_wake();
        }
    }
    stack_close();
    return !is_idle;
}
