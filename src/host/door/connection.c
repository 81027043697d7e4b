/* Drives libssh from one poll, and holds a guest's input to a rate. */
#include "host/door/connection.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/socket.h>

#define BURST (4 * G_TIME_SPAN_SECOND)
#define LONGEST_PAUSE (G_TIME_SPAN_SECOND / 4)
#define FLOOD (30 * G_TIME_SPAN_SECOND)
#define PARTING (3 * G_TIME_SPAN_SECOND)

enum { INPUT_BYTES_A_SECOND = 16 << 10 };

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
    *connection = (Connection){.session = ssh_new(), .event = ssh_event_new()};
    ssh_set_counters(connection->session, NULL, &connection->traffic);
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

/* The count is of bytes after decompression. Only this guest's door sleeps. */
static void pay_for_input(Connection *connection)
{
    gint64 now = g_get_monotonic_time();
    gint64 price = (gint64)connection->traffic.in_bytes * G_TIME_SPAN_SECOND / INPUT_BYTES_A_SECOND;
    connection->traffic.in_bytes = 0;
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
    /* A guest who does not read is not heard either, or the replies would pile up here. */
    struct pollfd all[1 + MOST_WATCHED] = {
        {ssh_get_fd(connection->session), is_backed_up(connection) ? POLLOUT : POLLIN, 0}};
    for (int i = 0; i < count; i++)
        all[1 + i] = (struct pollfd){others[i].fd, others[i].events, 0};
    poll(all, 1 + count, milliseconds_until(deadline));
    for (int i = 0; i < count; i++)
        others[i].revents = all[1 + i].revents;
    if (all[0].revents && ssh_event_dopoll(connection->event, 0) == SSH_ERROR)
        return false;
    return is_connected(connection);
}

size_t connection_room(const Connection *connection)
{
    return is_backed_up(connection) ? 0 : ssh_channel_window_size(connection->channel);
}

void connection_send(Connection *connection, Outlet outlet, const char *bytes, size_t count)
{
    (outlet == TO_ERRORS ? ssh_channel_write_stderr : ssh_channel_write)(connection->channel, bytes,
                                                                         (uint32_t)count);
}

static bool wait_before(Connection *connection, gint64 deadline)
{
    return g_get_monotonic_time() < deadline && connection_wait(connection, NULL, 0, deadline);
}

void connection_print(Connection *connection, Outlet outlet, const char *text)
{
    gint64 deadline = g_get_monotonic_time() + PARTING;
    while (*text && (connection_room(connection) || wait_before(connection, deadline))) {
        size_t count = MIN(strlen(text), connection_room(connection));
        if (count)
            connection_send(connection, outlet, text, count);
        text += count;
    }
}

void connection_finish(Connection *connection, int status)
{
    if (!is_connected(connection))
        return;
    ssh_channel_request_send_exit_status(connection->channel, status);
    ssh_channel_close(connection->channel);
    gint64 deadline = g_get_monotonic_time() + PARTING;
    while (wait_before(connection, deadline))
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
}
