/* Input is read raw, past curses, to keep the terminal's replies from the game. */
#include "term/events.h"

#include <errno.h>
#include <unistd.h>

#include "term/display.h"
#include "term/frame.h"
#include "term/output.h"
#include "term/session.h"
#include "term/signals.h"

enum { READ_BYTES = 512, REPLY_MS = 400 };

#define NEVER G_MAXINT64

typedef struct {
    GSource source;
    GPollFD room; /* for output; watched only while some is behind */
    bool watches_room;
} TerminalSource;

static Input parser;
static gint64 last_heard, replies_due;
static bool has_hung_up, needs_redraw;

static struct {
    Event events[READ_BYTES * INPUT_MAX_EVENTS];
    int next, count;
} queue;

static gint64 expiry(void)
{
    int patience = input_patience(&parser);
    return patience < 0 ? NEVER : last_heard + patience * G_TIME_SPAN_MILLISECOND;
}

static gint64 next_deadline(void)
{
    return display_awaits_replies() ? MIN(expiry(), replies_due) : expiry();
}

static void read_input(void)
{
    uint8_t bytes[READ_BYTES];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    has_hung_up = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    for (ssize_t i = 0; i < count; i++)
        queue.count += input_feed(&parser, bytes[i], queue.events + queue.count);
    last_heard = g_get_monotonic_time();
}

void events_gather(void)
{
    signals_clear_waker();
    if (events_have_ended())
        return;
    SessionChange change = session_answer_signals();
    has_hung_up = change == SESSION_LOST;
    needs_redraw |= change != SESSION_SAME;
    if (change == SESSION_RESUMED)
        parser = (Input){0};
    output_flush();
    if (has_hung_up || queue.next < queue.count)
        return;
    queue.next = queue.count = 0;
    if (g_poll(&(GPollFD){STDIN_FILENO, G_IO_IN, 0}, 1, 0) > 0) {
        read_input();
    } else if (expiry() <= g_get_monotonic_time()) {
        queue.events[0] = input_expire(&parser);
        queue.count = queue.events[0].kind != EVENT_NONE;
    } else if (display_awaits_replies() && replies_due <= g_get_monotonic_time()) {
        display_note_silence();
        needs_redraw = true;
    }
}

static Event digest(Event event)
{
    if (event.kind == EVENT_KEY && event.key == PRESS_REDRAW)
        frame_forget();
    else if (event_is_reply(event))
        session_note_reply(event);
    else
        return event;
    return (Event){.kind = EVENT_REDRAW};
}

Event events_take(void)
{
    if (needs_redraw) {
        needs_redraw = false;
        return (Event){.kind = EVENT_REDRAW};
    }
    return queue.next < queue.count ? digest(queue.events[queue.next++])
                                    : (Event){.kind = EVENT_NONE};
}

bool events_have_ended(void)
{
    return has_hung_up || signals_stop_asked();
}

bool events_is_due(gint64 deadline, int *timeout)
{
    gint64 left = deadline - g_get_monotonic_time();
    *timeout = deadline == NEVER ? -1 : (int)CLAMP(left / G_TIME_SPAN_MILLISECOND + 1, 0, G_MAXINT);
    return left <= 0;
}

static gboolean prepare(GSource *source, int *timeout)
{
    TerminalSource *terminal = (TerminalSource *)source;
    if (terminal->watches_room != output_is_behind())
        (terminal->watches_room ? g_source_remove_poll : g_source_add_poll)(source,
                                                                            &terminal->room);
    terminal->watches_room = output_is_behind();
    return events_is_due(next_deadline(), timeout) || needs_redraw || queue.next < queue.count ||
           events_have_ended();
}

static gboolean check(GSource *source)
{
    const TerminalSource *terminal = (TerminalSource *)source;
    return terminal->watches_room && terminal->room.revents;
}

static gboolean dispatch(GSource *source G_GNUC_UNUSED, GSourceFunc callback, void *data)
{
    events_gather();
    return callback(data);
}

GSource *events_source_new(void)
{
    static GSourceFuncs functions = {.prepare = prepare, .check = check, .dispatch = dispatch};
    replies_due = g_get_monotonic_time() + REPLY_MS * G_TIME_SPAN_MILLISECOND;
    GSource *source = g_source_new(&functions, sizeof(TerminalSource));
    ((TerminalSource *)source)->room = (GPollFD){output_descriptor(), G_IO_OUT, 0};
    g_source_add_unix_fd(source, STDIN_FILENO, G_IO_IN);
    g_source_add_unix_fd(source, signals_waker(), G_IO_IN);
    return source;
}
