/* Drives libssh from one poll, holds a guest's input to a rate, and follows how far they have read.
 */
#include "host/door/connection.h"

#include <libssh/callbacks.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#define BURST (4 * G_TIME_SPAN_SECOND)
#define LONGEST_PAUSE (G_TIME_SPAN_SECOND / 4)
#define FLOOD (30 * G_TIME_SPAN_SECOND)
#define PARTING (3 * G_TIME_SPAN_SECOND)
#define SLOWEST_MARKER (15 * G_TIME_SPAN_SECOND)

enum { INPUT_BYTES_A_SECOND = 16 << 10 };
enum { BYTES_TO_A_MARKER = 16 << 10, MOST_MARKERS = 256 };

/* A move is a fifth larger than at libssh's 7, and takes an eighth of the time. */
enum { COMPRESSION_LEVEL = 1 };

static void turn_on(int socket, int level, int option)
{
    setsockopt(socket, level, option, &(int){true}, sizeof(int));
}

/* Until its session starts, ssh holds each small packet back until the last is acknowledged. */
static void acknowledge_at_once(int socket G_GNUC_UNUSED)
{
#ifdef TCP_QUICKACK
    turn_on(socket, IPPROTO_TCP, TCP_QUICKACK);
#endif
}

bool connection_open(Connection *connection, ssh_bind bind, int socket)
{
    turn_on(socket, IPPROTO_TCP, TCP_NODELAY);
    turn_on(socket, SOL_SOCKET, SO_KEEPALIVE);
    *connection = (Connection){.session = ssh_new(),
                               .event = ssh_event_new(),
                               .unsent = {g_byte_array_new(), g_byte_array_new()}};
    ssh_set_counters(connection->session, &connection->wire, &connection->traffic);
    ssh_options_set(connection->session, SSH_OPTIONS_COMPRESSION_LEVEL, &(int){COMPRESSION_LEVEL});
    return ssh_bind_accept_fd(bind, connection->session, socket) == SSH_OK;
}

bool connection_exchange_keys(Connection *connection, int seconds)
{
    ssh_options_set(connection->session, SSH_OPTIONS_TIMEOUT, &(long){seconds});
    if (ssh_handle_key_exchange(connection->session) != SSH_OK)
        return false;
    acknowledge_at_once(ssh_get_fd(connection->session));
    ssh_set_blocking(connection->session, false);
    return ssh_event_add_session(connection->event, connection->session) == SSH_OK;
}

/* ---- Markers ----
 *
 * On a slow link a question waits behind all the output before it, so the output itself carries
 * questions. libssh allows only one keepalive at a time. But any number of sessions may be asked
 * for, and a client refuses each as it comes to it (RFC 4254, 6.1). */

static int discard(ssh_session session G_GNUC_UNUSED, ssh_channel channel G_GNUC_UNUSED,
                   void *bytes G_GNUC_UNUSED, uint32_t count, int is_stderr G_GNUC_UNUSED,
                   void *data G_GNUC_UNUSED)
{
    return (int)count;
}

static void send_marker(Connection *connection)
{
    static struct ssh_channel_callbacks_struct hooks = {.size = sizeof hooks,
                                                        .channel_data_function = discard};
    connection->marked = connection->wire.out_bytes;
    ssh_channel marker =
        connection->markers.length < MOST_MARKERS ? ssh_channel_new(connection->session) : NULL;
    if (!marker)
        return;
    ssh_set_channel_callbacks(marker, &hooks);
    g_queue_push_tail(&connection->markers, marker);
    ssh_channel_open_session(marker);
}

/* Asking again sends nothing, and tells how the first request stands. */
static void collect_markers(Connection *connection)
{
    GQueue *markers = &connection->markers;
    while (markers->head && ssh_channel_open_session(markers->head->data) == SSH_ERROR) {
        ssh_channel_free(g_queue_pop_head(markers));
        connection->reached_at = g_get_monotonic_time();
    }
}

/* ---- Waiting ---- */

/* The count is of bytes after decompression. Only this guest's door sleeps. */
static void pay_for_input(Connection *connection)
{
    gint64 now = g_get_monotonic_time();
    gint64 bytes = (gint64)(connection->traffic.in_bytes - connection->paid_bytes);
    gint64 price = bytes * G_TIME_SPAN_SECOND / INPUT_BYTES_A_SECOND;
    connection->paid_bytes = connection->traffic.in_bytes;
    connection->paid_until = MAX(connection->paid_until, now - BURST) + price;
    connection->has_flooded |= connection->paid_until > now + FLOOD;
    if (connection->paid_until > now && !connection->has_flooded)
        g_usleep(MIN(connection->paid_until - now, LONGEST_PAUSE));
}

static bool is_connected(const Connection *connection)
{
    return ssh_is_connected(connection->session) && !connection->has_flooded &&
           !(ssh_get_status(connection->session) & (SSH_CLOSED | SSH_CLOSED_ERROR));
}

static bool is_backed_up(const Connection *connection)
{
    return ssh_get_status(connection->session) & SSH_WRITE_PENDING;
}

static int milliseconds_until(gint64 deadline)
{
    gint64 left = (deadline - g_get_monotonic_time()) / G_TIME_SPAN_MILLISECOND + 1;
    return deadline == NO_DEADLINE ? -1 : (int)CLAMP(left, 0, G_MAXINT);
}

bool connection_wait(Connection *connection, struct pollfd *others, int count, gint64 deadline)
{
    pay_for_input(connection);
    if (!is_connected(connection))
        return false;
    short events = POLLIN | (is_backed_up(connection) ? POLLOUT : 0);
    struct pollfd all[1 + MOST_WATCHED] = {{ssh_get_fd(connection->session), events, 0}};
    for (int i = 0; i < count; i++)
        all[1 + i] = (struct pollfd){others[i].fd, others[i].events, 0};
    poll(all, 1 + count, milliseconds_until(deadline));
    for (int i = 0; i < count; i++)
        others[i].revents = all[1 + i].revents;
    if (all[0].revents && ssh_event_dopoll(connection->event, 0) == SSH_ERROR)
        return false;
    if (all[0].revents)
        collect_markers(connection);
    return is_connected(connection);
}

/* ---- Sending ---- */

/* libssh takes nothing during a key exchange, and no more than the client's window. */
static bool flush_outlet(Connection *connection, Outlet outlet)
{
    GByteArray *unsent = connection->unsent[outlet];
    while (unsent->len) {
        uint32_t room = MIN(BYTES_TO_A_MARKER, ssh_channel_window_size(connection->channel));
        if (!room || is_backed_up(connection))
            return false;
        int sent = (outlet == TO_ERRORS ? ssh_channel_write_stderr : ssh_channel_write)(
            connection->channel, unsent->data, MIN(unsent->len, room));
        if (sent <= 0)
            return false;
        g_byte_array_remove_range(unsent, 0, sent);
        if (connection->wire.out_bytes - connection->marked >= BYTES_TO_A_MARKER)
            send_marker(connection);
    }
    return true;
}

/* A new link's first window counts segments, so a frame's packets and markers share them. */
static void hold_segments(const Connection *connection G_GNUC_UNUSED, int holds G_GNUC_UNUSED)
{
#ifdef TCP_CORK
    setsockopt(ssh_get_fd(connection->session), IPPROTO_TCP, TCP_CORK, &holds, sizeof holds);
#endif
}

bool connection_flush(Connection *connection)
{
    bool is_many = connection->unsent[TO_OUTPUT]->len > BYTES_TO_A_MARKER;
    if (is_many)
        hold_segments(connection, true);
    bool is_sent = flush_outlet(connection, TO_OUTPUT) && flush_outlet(connection, TO_ERRORS);
    if (is_many)
        hold_segments(connection, false);
    return is_sent;
}

void connection_send(Connection *connection, Outlet outlet, const char *bytes, size_t count)
{
    g_byte_array_append(connection->unsent[outlet], (const guint8 *)bytes, count);
    connection_flush(connection);
}

/* The first call after an answer only collects it. A call before the answer does nothing. */
void connection_ask(Connection *connection)
{
    ssh_send_keepalive(connection->session);
    ssh_send_keepalive(connection->session);
}

guint64 connection_heard(const Connection *connection)
{
    return connection->traffic.in_packets;
}

/* ---- Ending ---- */

static bool linger(Connection *connection, gint64 since, bool is_patient)
{
    bool is_behind = connection->markers.length || connection->reached_at > since;
    gint64 deadline = is_patient && is_behind ? MAX(since, connection->reached_at) + SLOWEST_MARKER
                                              : since + PARTING;
    return g_get_monotonic_time() < deadline && connection_wait(connection, NULL, 0, deadline);
}

void connection_finish(Connection *connection, int status, bool is_patient)
{
    gint64 start = g_get_monotonic_time();
    while (!connection_flush(connection) && linger(connection, start, is_patient))
        continue;
    if (!is_connected(connection))
        return;
    ssh_channel_request_send_exit_status(connection->channel, status);
    ssh_channel_close(connection->channel);
    while (linger(connection, start, is_patient))
        continue;
}

void connection_close(Connection *connection, const char *reason G_GNUC_UNUSED)
{
#if LIBSSH_VERSION_INT >= SSH_VERSION_INT(0, 10, 0)
    if (reason)
        ssh_session_set_disconnect_message(connection->session, reason);
#endif
    ssh_set_blocking(connection->session, false);
    ssh_event_remove_session(connection->event, connection->session);
    ssh_event_free(connection->event);
    ssh_disconnect(connection->session);
    ssh_free(connection->session);
    g_queue_clear(&connection->markers);
    for (Outlet outlet = TO_OUTPUT; outlet < OUTLETS; outlet++)
        g_byte_array_unref(connection->unsent[outlet]);
}
