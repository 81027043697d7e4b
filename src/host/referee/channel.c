/* Gathers requests at a fair pace, and queues the replies that the socket will not take yet. */
#include "host/referee/channel.h"

#include <errno.h>
#include <glib-unix.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "host/referee/clock.h"

struct Channel {
    int socket;
    GIOCondition awaited;
    guint source; /* that waits for it, where there is no epoll */
    ChannelHandler *handler;
    void *data;

    WireRequest request;
    size_t received;
    int64_t second_ends;
    int requests; /* in this second */
    guint rest;   /* the timer that ends it, for one that has asked enough */

    GQueue replies;
    size_t sent; /* of the first */
};

/* ---- Waiting ---- */

static void attend(Channel *channel, GIOCondition ready);

/* GLib polls every socket at each turn, which in a full hall is most of what a move costs. So on
 * Linux they all stand behind one epoll descriptor. */
#ifdef __linux__
#include <sys/epoll.h>

G_STATIC_ASSERT((int)G_IO_IN == EPOLLIN && (int)G_IO_OUT == EPOLLOUT && (int)G_IO_HUP == EPOLLHUP &&
                (int)G_IO_ERR == EPOLLERR);

/* One at a time, since its handler may close the next. The kernel takes them in turn. */
static gboolean hear(int set, GIOCondition condition G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    struct epoll_event event;
    if (epoll_wait(set, &event, 1, 0) == 1)
        attend(event.data.ptr, event.events);
    return G_SOURCE_CONTINUE;
}

static void set_waiting(Channel *channel, bool is_waiting)
{
    static int set = -1;
    if (set < 0) {
        set = epoll_create1(EPOLL_CLOEXEC);
        g_unix_fd_add(set, G_IO_IN, hear, NULL);
    }
    struct epoll_event event = {channel->awaited, {.ptr = channel}};
    if (epoll_ctl(set, is_waiting ? EPOLL_CTL_ADD : EPOLL_CTL_DEL, channel->socket, &event) != 0)
        g_error("cannot wait on a socket: %s", g_strerror(errno));
}

#else

static gboolean hear(int socket G_GNUC_UNUSED, GIOCondition ready, void *channel)
{
    attend(channel, ready);
    return G_SOURCE_CONTINUE;
}

static void set_waiting(Channel *channel, bool is_waiting)
{
    g_clear_handle_id(&channel->source, g_source_remove);
    if (is_waiting)
        channel->source =
            g_unix_fd_add(channel->socket, channel->awaited | G_IO_HUP, hear, channel);
}

#endif

static void await(Channel *channel)
{
    GIOCondition wanted = (channel->rest ? 0 : G_IO_IN) | (channel->replies.length ? G_IO_OUT : 0);
    if (wanted == channel->awaited)
        return;
    set_waiting(channel, false);
    channel->awaited = wanted;
    set_waiting(channel, true);
}

/* ---- Reading and writing ---- */

static bool must_wait(void)
{
    return errno == EAGAIN || errno == EINTR;
}

/* Replies to one that has gone are dropped. Reading finds out that it has. */
static void flush(Channel *channel)
{
    while (channel->replies.length) {
        size_t size;
        const char *bytes = g_bytes_get_data(g_queue_peek_head(&channel->replies), &size);
        ssize_t sent =
            send(channel->socket, bytes + channel->sent, size - channel->sent, MSG_NOSIGNAL);
        if (sent < 0 && must_wait())
            return;
        channel->sent = sent < 0 ? size : channel->sent + sent;
        if (channel->sent == size) {
            g_bytes_unref(g_queue_pop_head(&channel->replies));
            channel->sent = 0;
        }
    }
}

static gboolean wake(void *data)
{
    Channel *channel = data;
    channel->rest = 0;
    await(channel);
    return G_SOURCE_REMOVE;
}

static void count_request(Channel *channel)
{
    int64_t now = clock_now();
    if (now >= channel->second_ends) {
        channel->second_ends = now + SECOND;
        channel->requests = 0;
    }
    if (++channel->requests >= REQUESTS_A_SECOND)
        channel->rest = g_timeout_add(channel->second_ends - now, wake, channel);
    await(channel);
}

#define TERMINATE(text) ((text)[sizeof(text) - 1] = '\0')

static void make_sound_flag(bool *flag)
{
    *flag = *(const unsigned char *)flag != 0;
}

static void make_sound(WireRequest *request)
{
    if (request->kind == REQUEST_HELLO) {
        TERMINATE(request->hello.key);
        TERMINATE(request->hello.certificate);
        TERMINATE(request->hello.address);
        make_sound_flag(&request->hello.plays);
    } else if (request->kind == REQUEST_SEEK || request->kind == REQUEST_WATCH) {
        TERMINATE(request->seek.game);
        TERMINATE(request->seek.word);
        TERMINATE(request->seek.settings);
    } else if (request->kind == REQUEST_COMMAND) {
        for (int index = 0; index < COMMAND_WORDS; index++)
            TERMINATE(request->command.words[index]);
    } else if (request->kind == REQUEST_ENTER) {
        make_sound_flag(&request->enter.only_collects);
    } else if (request->kind == REQUEST_LOOK) {
        make_sound_flag(&request->is_looking);
    }
}

/* Reads one request at most, so that every channel has its turn. */
static void receive(Channel *channel)
{
    WireRequest *request = &channel->request;
    ssize_t got = read(channel->socket, (char *)request + channel->received,
                       sizeof *request - channel->received);
    if (got == 0 || (got < 0 && !must_wait())) {
        channel->handler(channel->data, NULL);
        return;
    }
    channel->received += MAX(got, 0);
    if (channel->received < sizeof *request)
        return;
    channel->received = 0;
    count_request(channel);
    make_sound(request);
    channel->handler(channel->data, request);
}

static void attend(Channel *channel, GIOCondition ready)
{
    flush(channel);
    await(channel);
    if (!channel->rest)
        receive(channel);
    else if (ready & (G_IO_HUP | G_IO_ERR))
        channel->handler(channel->data, NULL);
}

Channel *channel_open(int socket, ChannelHandler *handler, void *data)
{
    Channel *channel = g_new(Channel, 1);
    g_unix_set_fd_nonblocking(socket, TRUE, NULL);
    *channel = (Channel){socket, G_IO_IN, .handler = handler, .data = data};
    set_waiting(channel, true);
    return channel;
}

void channel_hand_over(Channel *channel, ChannelHandler *handler, void *data)
{
    channel->handler = handler;
    channel->data = data;
}

void channel_close(Channel *channel)
{
    set_waiting(channel, false);
    g_clear_handle_id(&channel->rest, g_source_remove);
    close(channel->socket);
    g_queue_clear_full(&channel->replies, (GDestroyNotify)g_bytes_unref);
    g_free(channel);
}

static ReplyKind kind_of(GBytes *reply)
{
    const ReplyHead *head = g_bytes_get_data(reply, NULL);
    return head->kind;
}

void channel_send(Channel *channel, GBytes *reply)
{
    GList *older = channel->sent ? channel->replies.head->next : channel->replies.head;
    while (older && kind_of(older->data) != kind_of(reply))
        older = older->next;
    if (older && kind_of(reply) != REPLY_RESULT) {
        g_bytes_unref(older->data);
        older->data = reply;
        return;
    }
    g_queue_push_tail(&channel->replies, reply);
    flush(channel);
    await(channel);
}

void channel_send_text(Channel *channel, int status, const char *text)
{
    channel_send(channel, wire_pack(REPLY_TEXT, &status, sizeof status, text, strlen(text)));
}
