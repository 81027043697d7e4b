/* Gathers requests at a fair pace, and queues the replies that the socket will not take yet. */
#include "host/referee/endpoint.h"

#include <errno.h>
#include <glib-unix.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "host/referee/clock.h"

struct Endpoint {
    int socket;
    GIOCondition awaited;
    guint source; /* that waits for it, where there is no epoll */
    EndpointHandler *handler;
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

static void attend(Endpoint *endpoint, GIOCondition ready);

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

static void set_waiting(Endpoint *endpoint, bool is_waiting)
{
    static int set = -1;
    if (set < 0) {
        set = epoll_create1(EPOLL_CLOEXEC);
        guint source = g_unix_fd_add(set, G_IO_IN, hear, NULL);
        /* Otherwise GLib takes it out and puts it back at each turn, and wakes itself. */
        g_source_set_can_recurse(g_main_context_find_source_by_id(NULL, source), TRUE);
    }
    struct epoll_event event = {endpoint->awaited, {.ptr = endpoint}};
    if (epoll_ctl(set, is_waiting ? EPOLL_CTL_ADD : EPOLL_CTL_DEL, endpoint->socket, &event) != 0)
        g_error("cannot wait on a socket: %s", g_strerror(errno));
}

#else

static gboolean hear(int socket G_GNUC_UNUSED, GIOCondition ready, void *endpoint)
{
    attend(endpoint, ready);
    return G_SOURCE_CONTINUE;
}

static void set_waiting(Endpoint *endpoint, bool is_waiting)
{
    g_clear_handle_id(&endpoint->source, g_source_remove);
    if (is_waiting)
        endpoint->source =
            g_unix_fd_add(endpoint->socket, endpoint->awaited | G_IO_HUP, hear, endpoint);
}

#endif

static void await(Endpoint *endpoint)
{
    GIOCondition wanted =
        (endpoint->rest ? 0 : G_IO_IN) | (endpoint->replies.length ? G_IO_OUT : 0);
    if (wanted == endpoint->awaited)
        return;
    set_waiting(endpoint, false);
    endpoint->awaited = wanted;
    set_waiting(endpoint, true);
}

/* ---- Reading and writing ---- */

static bool must_wait(void)
{
    return errno == EAGAIN || errno == EINTR;
}

/* Replies to one that has gone are dropped. Reading finds out that it has. */
static void flush(Endpoint *endpoint)
{
    while (endpoint->replies.length) {
        size_t size;
        const char *bytes = g_bytes_get_data(g_queue_peek_head(&endpoint->replies), &size);
        ssize_t sent =
            send(endpoint->socket, bytes + endpoint->sent, size - endpoint->sent, MSG_NOSIGNAL);
        if (sent < 0 && must_wait())
            return;
        endpoint->sent = sent < 0 ? size : endpoint->sent + sent;
        if (endpoint->sent == size) {
            g_bytes_unref(g_queue_pop_head(&endpoint->replies));
            endpoint->sent = 0;
        }
    }
}

static gboolean wake(void *data)
{
    Endpoint *endpoint = data;
    endpoint->rest = 0;
    await(endpoint);
    return G_SOURCE_REMOVE;
}

static void count_request(Endpoint *endpoint)
{
    int64_t now = clock_now();
    if (now >= endpoint->second_ends) {
        endpoint->second_ends = now + SECOND;
        endpoint->requests = 0;
    }
    if (++endpoint->requests >= REQUESTS_A_SECOND)
        endpoint->rest = g_timeout_add(endpoint->second_ends - now, wake, endpoint);
    await(endpoint);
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
        TERMINATE(request->hello.user);
        make_sound_flag(&request->hello.plays);
    } else if (request->kind == REQUEST_SEEK || request->kind == REQUEST_WATCH ||
               request->kind == REQUEST_JOIN_CUP || request->kind == REQUEST_SET_UP_CUP) {
        TERMINATE(request->seek.game);
        TERMINATE(request->seek.word);
        TERMINATE(request->seek.settings);
    } else if (request->kind == REQUEST_COMMAND) {
        for (int index = 0; index < COMMAND_WORDS; index++)
            TERMINATE(request->command.words[index]);
    } else if (request->kind == REQUEST_ENTER) {
        make_sound_flag(&request->enter.only_collects);
    } else if (request->kind == REQUEST_LOOK) {
        make_sound_flag(&request->look.is_looking);
    }
}

/* Reads one request at most, so that every endpoint has its turn. */
static void receive(Endpoint *endpoint)
{
    WireRequest *request = &endpoint->request;
    ssize_t got = read(endpoint->socket, (char *)request + endpoint->received,
                       sizeof *request - endpoint->received);
    if (got == 0 || (got < 0 && !must_wait())) {
        endpoint->handler(endpoint->data, NULL);
        return;
    }
    endpoint->received += MAX(got, 0);
    if (endpoint->received < sizeof *request)
        return;
    endpoint->received = 0;
    count_request(endpoint);
    make_sound(request);
    endpoint->handler(endpoint->data, request);
}

static void attend(Endpoint *endpoint, GIOCondition ready)
{
    flush(endpoint);
    await(endpoint);
    if (!endpoint->rest)
        receive(endpoint);
    else if (ready & (G_IO_HUP | G_IO_ERR))
        endpoint->handler(endpoint->data, NULL);
}

Endpoint *endpoint_open(int socket, EndpointHandler *handler, void *data)
{
    Endpoint *endpoint = g_new(Endpoint, 1);
    g_unix_set_fd_nonblocking(socket, TRUE, NULL);
    *endpoint = (Endpoint){socket, G_IO_IN, .handler = handler, .data = data};
    set_waiting(endpoint, true);
    return endpoint;
}

void endpoint_hand_over(Endpoint *endpoint, EndpointHandler *handler, void *data)
{
    endpoint->handler = handler;
    endpoint->data = data;
}

void endpoint_close(Endpoint *endpoint)
{
    set_waiting(endpoint, false);
    g_clear_handle_id(&endpoint->rest, g_source_remove);
    close(endpoint->socket);
    g_queue_clear_full(&endpoint->replies, (GDestroyNotify)g_bytes_unref);
    g_free(endpoint);
}

static ReplyKind kind_of(GBytes *reply)
{
    const ReplyHead *head = g_bytes_get_data(reply, NULL);
    return head->kind;
}

void endpoint_send(Endpoint *endpoint, GBytes *reply)
{
    GList *older = endpoint->sent ? endpoint->replies.head->next : endpoint->replies.head;
    while (older && kind_of(older->data) != kind_of(reply))
        older = older->next;
    if (older && kind_of(reply) != REPLY_RESULT) {
        g_bytes_unref(older->data);
        older->data = reply;
        return;
    }
    g_queue_push_tail(&endpoint->replies, reply);
    flush(endpoint);
    await(endpoint);
}

void endpoint_send_text(Endpoint *endpoint, int status, const char *text)
{
    endpoint_send(endpoint, wire_pack(REPLY_TEXT, &status, sizeof status, text, strlen(text)));
}
