/* Drives libssh from one poll, and holds a guest's input to a rate. */
#include "host/door/line.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/socket.h>

#include "host/limits.h"

#define BURST (4 * G_TIME_SPAN_SECOND)
#define LONGEST_PAUSE (G_TIME_SPAN_SECOND / 4)
#define FLOOD (30 * G_TIME_SPAN_SECOND)
#define PARTING (3 * G_TIME_SPAN_SECOND)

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

bool line_open(Line *line, ssh_bind bind, int socket)
{
    turn_on(socket, IPPROTO_TCP, TCP_NODELAY);
    turn_on(socket, SOL_SOCKET, SO_KEEPALIVE);
    *line = (Line){.session = ssh_new(), .event = ssh_event_new()};
    ssh_set_counters(line->session, NULL, &line->traffic);
    ssh_options_set(line->session, SSH_OPTIONS_COMPRESSION_LEVEL, &(int){COMPRESSION_LEVEL});
    return ssh_bind_accept_fd(bind, line->session, socket) == SSH_OK;
}

bool line_exchange_keys(Line *line, int seconds)
{
    ssh_options_set(line->session, SSH_OPTIONS_TIMEOUT, &(long){seconds});
    if (ssh_handle_key_exchange(line->session) != SSH_OK)
        return false;
    acknowledge_at_once(ssh_get_fd(line->session));
    ssh_set_blocking(line->session, false);
    return ssh_event_add_session(line->event, line->session) == SSH_OK;
}

/* The count is of bytes after decompression. Only this guest's door sleeps. */
static void pay_for_input(Line *line)
{
    gint64 now = g_get_monotonic_time();
    gint64 price = (gint64)line->traffic.in_bytes * G_TIME_SPAN_SECOND / INPUT_BYTES_A_SECOND;
    line->traffic.in_bytes = 0;
    line->paid_until = MAX(line->paid_until, now - BURST) + price;
    line->has_flooded |= line->paid_until > now + FLOOD;
    if (line->paid_until > now && !line->has_flooded)
        g_usleep(MIN(line->paid_until - now, LONGEST_PAUSE));
}

static bool is_connected(const Line *line)
{
    return ssh_is_connected(line->session) && !line->has_flooded &&
           !(ssh_get_status(line->session) & (SSH_CLOSED | SSH_CLOSED_ERROR));
}

static bool is_backed_up(const Line *line)
{
    return ssh_get_status(line->session) & SSH_WRITE_PENDING;
}

static int milliseconds_until(gint64 deadline)
{
    gint64 left = (deadline - g_get_monotonic_time()) / G_TIME_SPAN_MILLISECOND + 1;
    return deadline == LINE_NEVER ? -1 : (int)CLAMP(left, 0, G_MAXINT);
}

bool line_wait(Line *line, struct pollfd *others, int count, gint64 deadline)
{
    pay_for_input(line);
    if (!is_connected(line))
        return false;
    /* A guest who does not read is not heard either, or the replies would pile up here. */
    struct pollfd all[1 + LINE_MOST_WATCHED] = {
        {ssh_get_fd(line->session), is_backed_up(line) ? POLLOUT : POLLIN, 0}};
    for (int i = 0; i < count; i++)
        all[1 + i] = (struct pollfd){others[i].fd, others[i].events, 0};
    poll(all, 1 + count, milliseconds_until(deadline));
    for (int i = 0; i < count; i++)
        others[i].revents = all[1 + i].revents;
    if (all[0].revents && ssh_event_dopoll(line->event, 0) == SSH_ERROR)
        return false;
    return is_connected(line);
}

size_t line_room(const Line *line)
{
    return is_backed_up(line) ? 0 : ssh_channel_window_size(line->channel);
}

void line_send(Line *line, Outlet outlet, const char *bytes, size_t count)
{
    (outlet == TO_ERRORS ? ssh_channel_write_stderr : ssh_channel_write)(line->channel, bytes,
                                                                         (uint32_t)count);
}

static bool wait_before(Line *line, gint64 deadline)
{
    return g_get_monotonic_time() < deadline && line_wait(line, NULL, 0, deadline);
}

void line_print(Line *line, Outlet outlet, const char *text)
{
    gint64 deadline = g_get_monotonic_time() + PARTING;
    while (*text && (line_room(line) || wait_before(line, deadline))) {
        size_t count = MIN(strlen(text), line_room(line));
        if (count)
            line_send(line, outlet, text, count);
        text += count;
    }
}

void line_finish(Line *line, int status)
{
    if (!is_connected(line))
        return;
    ssh_channel_request_send_exit_status(line->channel, status);
    ssh_channel_close(line->channel);
    gint64 deadline = g_get_monotonic_time() + PARTING;
    while (wait_before(line, deadline))
        continue;
}

void line_close(Line *line, const char *reason G_GNUC_UNUSED)
{
#if LIBSSH_VERSION_INT >= SSH_VERSION_INT(0, 10, 0)
    if (reason)
        ssh_session_set_disconnect_message(line->session, reason);
#endif
    ssh_set_blocking(line->session, false);
    ssh_event_remove_session(line->event, line->session);
    ssh_event_free(line->event);
    ssh_disconnect(line->session);
    ssh_free(line->session);
}
