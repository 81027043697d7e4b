/* Gathers requests at a fair pace, and queues the replies that the socket will not take yet. */
#include "host/referee/peer.h"

#include <errno.h>
#include <glib-unix.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "host/referee/clock.h"
#include "host/referee/watch.h"

struct Peer {
    int socket;
    Watch *watch;
    PeerHandler *handler;
    void *data;

    WireRequest request;
    size_t received;
    int64_t second_ends;
    int requests; /* in this second */
    guint rest;   /* the timer that ends it, for a peer that has asked enough */

    GQueue replies;
    size_t sent; /* of the first */
};

static void watch(Peer *peer)
{
    watch_change(peer->watch, (peer->rest ? 0 : G_IO_IN) | (peer->replies.length ? G_IO_OUT : 0));
}

static bool must_wait(void)
{
    return errno == EAGAIN || errno == EINTR;
}

/* Replies to a peer that has gone are dropped. Reading finds out that it has. */
static void flush(Peer *peer)
{
    while (peer->replies.length) {
        size_t size;
        const char *bytes = g_bytes_get_data(g_queue_peek_head(&peer->replies), &size);
        ssize_t sent = send(peer->socket, bytes + peer->sent, size - peer->sent, MSG_NOSIGNAL);
        if (sent < 0 && must_wait())
            return;
        peer->sent = sent < 0 ? size : peer->sent + sent;
        if (peer->sent == size) {
            g_bytes_unref(g_queue_pop_head(&peer->replies));
            peer->sent = 0;
        }
    }
}

static gboolean wake(void *data)
{
    Peer *peer = data;
    peer->rest = 0;
    watch(peer);
    return G_SOURCE_REMOVE;
}

static void count_request(Peer *peer)
{
    int64_t now = clock_now();
    if (now >= peer->second_ends) {
        peer->second_ends = now + SECOND;
        peer->requests = 0;
    }
    if (++peer->requests >= REQUESTS_A_SECOND)
        peer->rest = g_timeout_add(peer->second_ends - now, wake, peer);
    watch(peer);
}

/* Reads one request at most, so that every peer has its turn. */
static void receive(Peer *peer)
{
    WireRequest *request = &peer->request;
    ssize_t got =
        read(peer->socket, (char *)request + peer->received, sizeof *request - peer->received);
    if (got == 0 || (got < 0 && !must_wait())) {
        peer->handler(peer->data, NULL);
        return;
    }
    peer->received += MAX(got, 0);
    if (peer->received < sizeof *request)
        return;
    peer->received = 0;
    count_request(peer);
    request->text[TEXT_BYTES - 1] = request->more[TEXT_BYTES - 1] = '\0';
    peer->handler(peer->data, request);
}

static void attend(void *data, GIOCondition ready)
{
    Peer *peer = data;
    flush(peer);
    watch(peer);
    if (!peer->rest)
        receive(peer);
    else if (ready & (G_IO_HUP | G_IO_ERR))
        peer->handler(peer->data, NULL);
}

Peer *peer_open(int socket, PeerHandler *handler, void *data)
{
    Peer *peer = g_new(Peer, 1);
    g_unix_set_fd_nonblocking(socket, TRUE, NULL);
    *peer = (Peer){socket, watch_add(socket, attend, peer), .handler = handler, .data = data};
    return peer;
}

void peer_close(Peer *peer)
{
    watch_remove(peer->watch);
    g_clear_handle_id(&peer->rest, g_source_remove);
    close(peer->socket);
    g_queue_clear_full(&peer->replies, (GDestroyNotify)g_bytes_unref);
    g_free(peer);
}

static ReplyKind kind_of(GBytes *reply)
{
    const ReplyHead *head = g_bytes_get_data(reply, NULL);
    return head->kind;
}

void peer_send(Peer *peer, GBytes *reply)
{
    GList *older = peer->sent ? peer->replies.head->next : peer->replies.head;
    while (older && kind_of(older->data) != kind_of(reply))
        older = older->next;
    if (older) {
        g_bytes_unref(older->data);
        older->data = reply;
        return;
    }
    g_queue_push_tail(&peer->replies, reply);
    flush(peer);
    watch(peer);
}

void peer_send_text(Peer *peer, int status, const char *text)
{
    GByteArray *replies = g_byte_array_new();
    for (bool continues = true; continues;) {
        Text part = {.status = status};
        continues = part.continues =
            g_strlcpy(part.text, text, sizeof part.text) >= sizeof part.text;
        text += strlen(part.text);
        g_autoptr(GBytes) packed = wire_pack(REPLY_TEXT, &part, sizeof part);
        g_byte_array_append(replies, g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
    }
    peer_send(peer, g_byte_array_free_to_bytes(replies));
}
