/* A terminal does not say when a key is let go, and a first repeat looks like a second press. So
 * such a press waits a moment: if more follow it at the pace of a keyboard, the key is held. */
#include "ui/held.h"

#include "ui/stack.h"

#define LONGEST_FIRST_REPEAT (1200 * G_TIME_SPAN_MILLISECOND)
#define SLOWEST_REPEAT (150 * G_TIME_SPAN_MILLISECOND)
#define FASTEST_REPEAT (10 * G_TIME_SPAN_MILLISECOND)

/* A slow link may bunch repeats together, so a longer burst counts as held too. */
enum { MOST_TYPED_AHEAD = 3 };

static Event last;
static gint64 last_at, waiting_since;
static int waiting;
static bool last_went_on;

static bool goes_on(Event event)
{
    Action action = keymap_find(screen_keys(stack_screen(0)), event.key).action;
    return event.kind == EVENT_KEY && (action == ACTION_GO_ON || action == ACTION_START);
}

static void pass_on(Event event)
{
    if (stack_is_empty())
        return;
    last_went_on = goes_on(event);
    stack_take_input(event);
}

static void settle(void)
{
    bool is_held = waiting > MOST_TYPED_AHEAD || last_at - waiting_since >= FASTEST_REPEAT;
    for (int press = 0; press < waiting && !is_held; press++)
        pass_on(last);
    waiting = 0;
}

void held_take_input(Event event)
{
    gint64 now = g_get_monotonic_time();
    bool repeats = event.kind == EVENT_KEY && last.kind == EVENT_KEY && event.key == last.key &&
                   now - last_at < LONGEST_FIRST_REPEAT;
    if (!repeats)
        settle();
    last = event;
    last_at = now;
    if (!repeats || !(waiting || last_went_on || goes_on(event)))
        pass_on(event);
    else if (waiting++ == 0)
        waiting_since = now;
}

gint64 held_next_wake(void)
{
    return waiting ? last_at + SLOWEST_REPEAT : STACK_NEVER;
}

void held_wake(void)
{
    if (g_get_monotonic_time() >= held_next_wake())
        settle();
}
