/* Reads a game only as fast as its guest reads, so a slow guest holds up one game and no more. */
#include "host/door/relay.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

#define TIME_TO_TIDY (2 * G_TIME_SPAN_SECOND)

enum { CHUNK = 16 << 10 };
enum { WATCH_REFEREE = TO_ERRORS + 1, WATCH_KEYS, WATCHED };

/* False at the end of the output. A pty gives a few KiB a read, so this gathers them. */
static bool pass_output(Guest *guest, Outlet outlet, int source)
{
    char bytes[CHUNK];
    size_t room = MIN(sizeof bytes, line_room(&guest->line)), filled = 0;
    bool is_open = true;
    while (filled < room) {
        ssize_t count = read(source, bytes + filled, room - filled);
        is_open = count > 0 || (count < 0 && errno == EAGAIN);
        filled += MAX(count, 0);
        if (count <= 0 || !guest->has_terminal)
            break;
    }
    if (filled)
        line_send(&guest->line, outlet, bytes, filled);
    return is_open;
}

static void pass_input(Guest *guest, int pty)
{
    if (guest->was_resized)
        ioctl(pty, TIOCSWINSZ, &guest->window);
    guest->was_resized = false;
    ssize_t count = guest->keys->len ? write(pty, guest->keys->data, guest->keys->len) : 0;
    if (count > 0)
        g_byte_array_remove_range(guest->keys, 0, count);
}

Parting relay(Guest *guest, const Child *child, int referee, int stall_seconds)
{
    int outputs[] = {child->outputs[TO_OUTPUT], child->outputs[TO_ERRORS]};
    gint64 stalls_at = LINE_NEVER, closes_at = LINE_NEVER;
    while (outputs[TO_OUTPUT] >= 0 || outputs[TO_ERRORS] >= 0) {
        if (guest->has_terminal)
            pass_input(guest, child->outputs[TO_OUTPUT]);
        gint64 now = g_get_monotonic_time();
        bool has_room = line_room(&guest->line);
        stalls_at =
            has_room ? LINE_NEVER : MIN(stalls_at, now + stall_seconds * G_TIME_SPAN_SECOND);
        if (now >= stalls_at)
            return GUEST_STALLED;
        if (now >= closes_at)
            break;
        bool has_keys = has_room && guest->has_terminal && guest->keys->len;
        struct pollfd watched[WATCHED] = {
            [TO_OUTPUT] = {has_room ? outputs[TO_OUTPUT] : -1, POLLIN, 0},
            [TO_ERRORS] = {has_room ? outputs[TO_ERRORS] : -1, POLLIN, 0},
            [WATCH_REFEREE] = {closes_at == LINE_NEVER ? referee : -1, POLLHUP, 0},
            [WATCH_KEYS] = {has_keys ? outputs[TO_OUTPUT] : -1, POLLOUT, 0},
        };
        if (guest->has_left ||
            !line_wait(&guest->line, watched, WATCHED, MIN(stalls_at, closes_at)))
            return guest->line.has_flooded ? GUEST_FLOODED : GUEST_DROPPED;
        for (Outlet outlet = TO_OUTPUT; outlet <= TO_ERRORS; outlet++)
            if (watched[outlet].revents && !pass_output(guest, outlet, outputs[outlet]))
                outputs[outlet] = -1;
        if (watched[WATCH_REFEREE].revents) {
            kill(child->pid, SIGTERM); /* it saves, and gives the guest's terminal back */
            closes_at = g_get_monotonic_time() + TIME_TO_TIDY;
        }
    }
    return closes_at == LINE_NEVER ? GAME_ENDED : REFEREE_HUNG_UP;
}
