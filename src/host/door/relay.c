/* Reads a game only as fast as its guest reads, so a slow guest holds up one game and no more. */
#include "host/door/relay.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <string.h>
#include <unistd.h>

#include "wire/wire.h"

#define TIME_TO_TIDY (2 * G_TIME_SPAN_SECOND)

enum { CHUNK = 64 << 10, FRAME_PATIENCE_MS = 50 };

/* Frames are polled after the pty, so that any which came before its text are seen with it. */
enum { WATCH_FRAMES = OUTLETS, WATCH_KEYS, WATCH_REFEREE, WATCH_GUARD, WATCH_ROLL_CALL, WATCHED };
G_STATIC_ASSERT((int)WATCHED <= MOST_WATCHED);

typedef struct {
    Client *client;
    const Game *game;
    int outputs[OUTLETS], frames, referee, guard; /* each -1 once it has ended */
    guint64 heard;                                /* by the time that the guest was last asked */
    bool owes_pulse, has_drawn;
    gint64 blocked_since, silent_at, closes_at; /* or NO_DEADLINE */
    char *why;
} Relay;

/* ---- The game ---- */

/* A frame with pictures is a synchronized update: mode 2026 is set before it and reset after. A
 * large one comes in parts. Sent so, it would take more segments than TCP's first window has. */
static bool ends_within_a_frame(const char *bytes, size_t count)
{
    static const char set[] = "\033[?2026h", reset[] = "\033[?2026l";
    size_t length = strlen(reset);
    if (count < length || memcmp(bytes + count - length, reset, length) == 0)
        return false;
    const char *begun = g_strrstr_len(bytes, (gssize)count, set);
    return begun && !g_strstr_len(begun, bytes + count - begun, reset);
}

/* Sends what waits at `source`, and sets that to -1 at its end. */
static void pass_output(Client *client, Outlet outlet, int *source)
{
    char bytes[CHUNK];
    size_t filled = 0;
    ssize_t count;
    do {
        count = read(*source, bytes + filled, sizeof bytes - filled);
        filled += MAX(count, 0);
    } while (count > 0 && filled < sizeof bytes && ends_within_a_frame(bytes, filled) &&
             poll(&(struct pollfd){*source, POLLIN, 0}, 1, FRAME_PATIENCE_MS) > 0);
    if (count == 0 || (count < 0 && errno != EAGAIN))
        *source = -1;
    connection_send(&client->connection, outlet, bytes, filled);
}

/* What a game prints to its pty comes before its first frame, or after its last. */
static void pass_outputs(Relay *relay, const struct pollfd *watched)
{
    bool has_frames = watched[WATCH_FRAMES].revents;
    for (Outlet outlet = TO_OUTPUT; outlet < OUTLETS; outlet++)
        if (relay->outputs[outlet] >= 0 &&
            (has_frames ? !relay->has_drawn : watched[outlet].revents))
            pass_output(relay->client, outlet, &relay->outputs[outlet]);
    if (has_frames)
        pass_output(relay->client, TO_OUTPUT, &relay->frames);
    relay->has_drawn |= has_frames;
}

static void pass_input(Client *client, int pty)
{
    if (client->was_resized)
        ioctl(pty, TIOCSWINSZ, &client->window);
    client->was_resized = false;
    ssize_t count = client->keys->len ? write(pty, client->keys->data, client->keys->len) : 0;
    if (count > 0)
        g_byte_array_remove_range(client->keys, 0, count);
}

/* ---- Whether the guest is there ---- */

static int roll_calls[2] = {-1, -1};

static void note_roll_call(int number G_GNUC_UNUSED)
{
    int cause = errno;
    G_GNUC_UNUSED ssize_t written = write(roll_calls[1], "", 1);
    errno = cause;
}

static void listen_for_roll_calls(void)
{
    if (g_unix_open_pipe(roll_calls, FD_CLOEXEC, NULL))
        sigaction(SIGNAL_ROLL_CALL,
                  &(struct sigaction){.sa_handler = note_roll_call, .sa_flags = SA_RESTART}, NULL);
}

static void pass_answer(Relay *relay)
{
    if (connection_heard(&relay->client->connection) == relay->heard)
        return;
    if (relay->owes_pulse)
        wire_send(relay->guard, &(WireRequest){.kind = REQUEST_PULSE});
    relay->owes_pulse = false;
    relay->silent_at = NO_DEADLINE;
}

static void ask_guest(Relay *relay)
{
    pass_answer(relay);
    relay->heard = connection_heard(&relay->client->connection);
    connection_ask(&relay->client->connection);
}

static void take_roll_call(Relay *relay)
{
    if (read(roll_calls[0], &(char){0}, 1) != 1)
        return;
    ask_guest(relay);
    gint64 deadline = g_get_monotonic_time() + ROLL_CALL_SECONDS * G_TIME_SPAN_SECOND;
    relay->silent_at = MIN(relay->silent_at, deadline);
}

/* ---- The referee ---- */

static void start_closing(Relay *relay)
{
    if (relay->referee < 0)
        return;
    relay->referee = -1;
    kill(relay->game->pid, SIGTERM); /* it saves, and gives the guest's terminal back */
    relay->closes_at = g_get_monotonic_time() + TIME_TO_TIDY;
}

static void hear_referee(Relay *relay)
{
    g_autoptr(Reply) reply = wire_receive(relay->guard);
    if (reply && reply->kind == REPLY_PROBE) {
        ask_guest(relay);
        relay->owes_pulse = true;
        return;
    }
    relay->why = reply ? g_strdup(reply->tail) : NULL;
    relay->guard = -1;
    start_closing(relay);
}

/* ---- The loop ---- */

/* False, with `parting` set, once the guest has gone. */
static bool step(Relay *relay, int stall_seconds, Parting *parting)
{
    Client *client = relay->client;
    Connection *connection = &client->connection;
    int pty = relay->game->outputs[TO_OUTPUT];
    bool has_room = connection_flush(connection);
    if (client->has_terminal)
        pass_input(client, pty);
    pass_answer(relay);

    gint64 now = g_get_monotonic_time();
    relay->blocked_since = has_room ? NO_DEADLINE : MIN(relay->blocked_since, now);
    gint64 stalls_at = has_room ? NO_DEADLINE
                                : MAX(relay->blocked_since, connection->reached_at) +
                                      stall_seconds * G_TIME_SPAN_SECOND;
    gint64 gives_up_at = MIN(stalls_at, relay->silent_at);
    if (now >= gives_up_at) {
        *parting = now >= stalls_at ? GUEST_STALLED : GUEST_SILENT;
        return false;
    }

    bool has_keys = has_room && client->has_terminal && client->keys->len;
    struct pollfd watched[WATCHED] = {
        [TO_OUTPUT] = {has_room ? relay->outputs[TO_OUTPUT] : -1, POLLIN, 0},
        [TO_ERRORS] = {has_room ? relay->outputs[TO_ERRORS] : -1, POLLIN, 0},
        [WATCH_FRAMES] = {has_room ? relay->frames : -1, POLLIN, 0},
        [WATCH_KEYS] = {has_keys ? pty : -1, POLLOUT, 0},
        [WATCH_REFEREE] = {relay->referee, POLLHUP, 0},
        [WATCH_GUARD] = {relay->guard, POLLIN, 0},
        [WATCH_ROLL_CALL] = {roll_calls[0], POLLIN, 0},
    };
    if (client->has_left ||
        !connection_wait(connection, watched, WATCHED, MIN(gives_up_at, relay->closes_at))) {
        *parting = connection->has_flooded ? GUEST_FLOODED : GUEST_DROPPED;
        return false;
    }
    pass_outputs(relay, watched);
    if (watched[WATCH_GUARD].revents)
        hear_referee(relay);
    if (watched[WATCH_REFEREE].revents)
        start_closing(relay);
    if (watched[WATCH_ROLL_CALL].revents)
        take_roll_call(relay);
    return true;
}

static bool has_output(const Relay *relay)
{
    return relay->outputs[TO_OUTPUT] >= 0 || relay->outputs[TO_ERRORS] >= 0 || relay->frames >= 0;
}

Ending relay(Client *client, const Game *game, int referee, int guard, int stall_seconds)
{
    Relay relay = {client,
                   game,
                   {game->outputs[TO_OUTPUT], game->outputs[TO_ERRORS]},
                   game->frames,
                   referee,
                   guard,
                   .blocked_since = NO_DEADLINE,
                   .silent_at = NO_DEADLINE,
                   .closes_at = NO_DEADLINE};
    Parting parting = GAME_ENDED;
    listen_for_roll_calls();
    while (has_output(&relay) && g_get_monotonic_time() < relay.closes_at &&
           step(&relay, stall_seconds, &parting))
        continue;
    signal(SIGNAL_ROLL_CALL, SIG_IGN);
    /* The game may have noticed first that the referee hung up. */
    while (poll(&(struct pollfd){relay.guard, POLLIN, 0}, 1, 0) > 0)
        hear_referee(&relay);
    if (parting == GAME_ENDED && relay.closes_at != NO_DEADLINE)
        parting = REFEREE_HUNG_UP;
    return (Ending){parting, has_output(&relay), relay.why};
}
