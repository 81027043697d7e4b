/* Waits for keys and the clock, and draws. */
#include "ui/loop.h"

#include <glib.h>

#include "term/display.h"
#include "term/events.h"
#include "term/input.h"
#include "term/output.h"
#include "term/session.h"
#include "ui/notice.h"

/* Stands before the stack, so that a key held down goes on once: it runs through no hand-over
 * screens, and makes no move beyond them. A screen gets this by using ACTION_GO_ON or ACTION_START.
 */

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

static void held_take_input(Event event)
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

/* When `held_wake` has work, or STACK_NEVER. */
static gint64 held_next_wake(void)
{
    return waiting ? last_at + SLOWEST_REPEAT : STACK_NEVER;
}

static void held_wake(void)
{
    if (g_get_monotonic_time() >= held_next_wake())
        settle();
}

/* Three sources: the terminal, the clock, and below them the frame, so that all that waits is
 * dealt with before one frame shows it. */

static const LoopSettings *settings;
static gint64 last_input, frame_held_until;
static gint64 excused_until;
static bool is_idle, is_excused_now;

gint64 loop_last_input(void)
{
    return last_input;
}

static gint64 idle_at(void)
{
    return settings->idle_limit && !is_excused_now
               ? MAX(last_input, excused_until) + settings->idle_limit
               : STACK_NEVER;
}

void loop_excuse_idleness(bool is_excused)
{
    if (is_excused_now)
        excused_until = g_get_monotonic_time();
    is_excused_now = is_excused;
}

static void note_idleness(void)
{
    is_idle |= g_get_monotonic_time() >= idle_at();
}

bool loop_attend(void)
{
    events_gather();
    note_idleness();
    return !is_idle && !events_have_ended();
}

static void explain_half_blocks(void)
{
    static bool has_explained;
    if (has_explained || !display_is_blocked() || display_awaits_replies())
        return;
    g_autofree char *line =
        g_strdup_printf("%s does not pass on %s pictures: using half blocks", display_multiplexer(),
                        graphics_words[display_chosen().graphics]);
    notice_post(line);
    has_explained = true;
}

Event loop_take_input(void)
{
    Event event = events_take();
    for (; event.kind == EVENT_REDRAW; event = events_take()) {
        settings->terminal_changed(settings->data);
        explain_half_blocks();
        stack_redraw();
    }
    if (event.kind != EVENT_NONE)
        last_input = g_get_monotonic_time();
    return event;
}

static gboolean hear_terminal(void *unused G_GNUC_UNUSED)
{
    for (Event event; !stack_is_empty() && (event = loop_take_input()).kind != EVENT_NONE;)
        held_take_input(event);
    return G_SOURCE_CONTINUE;
}

static gboolean clock_is_due(GSource *clock G_GNUC_UNUSED, int *timeout)
{
    return events_is_due(MIN(MIN(idle_at(), held_next_wake()), stack_next_wake()), timeout);
}

static gboolean hear_clock(GSource *clock G_GNUC_UNUSED, GSourceFunc callback G_GNUC_UNUSED,
                           void *unused G_GNUC_UNUSED)
{
    note_idleness();
    held_wake();
    stack_wake();
    return G_SOURCE_CONTINUE;
}

void loop_hold_frame(GTimeSpan patience)
{
    frame_held_until = g_get_monotonic_time() + patience;
}

static gboolean frame_is_due(GSource *frame G_GNUC_UNUSED, int *timeout)
{
    GTimeSpan hold = frame_held_until - g_get_monotonic_time();
    *timeout = hold > 0 ? (int)(hold / G_TIME_SPAN_MILLISECOND) + 1 : -1;
    return hold <= 0 && stack_is_stale() && !output_is_behind();
}

static gboolean show_frame(GSource *frame G_GNUC_UNUSED, GSourceFunc callback G_GNUC_UNUSED,
                           void *unused G_GNUC_UNUSED)
{
    if (session_catch_up())
        stack_show();
    return G_SOURCE_CONTINUE;
}

static GSource *attach(GSource *source, int priority, GSourceFunc callback)
{
    g_source_set_priority(source, priority);
    g_source_set_callback(source, callback, NULL, NULL);
    /* Otherwise GLib takes its descriptors out and puts them back, waking itself each time. */
    g_source_set_can_recurse(source, TRUE);
    g_source_attach(source, NULL);
    g_source_unref(source);
    return source;
}

bool loop_run(Screen *first, const LoopSettings *given)
{
    static GSourceFuncs clock = {.prepare = clock_is_due, .dispatch = hear_clock};
    static GSourceFuncs frame = {.prepare = frame_is_due, .dispatch = show_frame};
    settings = given;
    last_input = g_get_monotonic_time();
    stack_open(first);
    settings->terminal_changed(settings->data);
    GSource *sources[] = {
        attach(events_source_new(), G_PRIORITY_DEFAULT, hear_terminal),
        attach(g_source_new(&clock, sizeof(GSource)), G_PRIORITY_DEFAULT, NULL),
        attach(g_source_new(&frame, sizeof(GSource)), G_PRIORITY_HIGH_IDLE, NULL),
    };
    while (!stack_is_empty() && !is_idle && !events_have_ended()) {
        g_main_context_iteration(NULL, TRUE);
        /* A frame would save, but may be long in coming. */
        if (output_is_behind())
            stack_save();
    }
    for (size_t i = 0; i < G_N_ELEMENTS(sources); i++)
        g_source_destroy(sources[i]);
    stack_close();
    return !is_idle;
}
