/* Gathers requests at a fair pace, and queues the replies that the socket will not take yet. */
#include "host/referee/peer.h"

#include <errno.h>
#include <glib-unix.h>
#include <string.h>
#include <sys/socket.h>

#include "host/referee/clock.h"

struct Peer {
    GSource source;
    int socket;
    void *watch;
    GIOCondition wanted;
    PeerHandler *handler;
    void *data;

    WireRequest request;
    size_t received;
    int64_t second_ends;
    int requests; /* in this second */

    GQueue replies;
    size_t sent; /* of the first */
};

static bool is_resting(const Peer *peer)
{
    return peer->requests == REQUESTS_A_SECOND;
}

static void watch(Peer *peer)
{
    GIOCondition wanted = (is_resting(peer) ? 0 : G_IO_IN) | (peer->replies.length ? G_IO_OUT : 0);
    if (wanted != peer->wanted)
        g_source_modify_unix_fd(&peer->source, peer->watch, wanted);
    peer->wanted = wanted;
    clock_wake(&peer->source, is_resting(peer) ? peer->second_ends : NEVER);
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

/* Reads one request at most, so that every peer has its turn. False when there will be no more. */
static bool receive(Peer *peer)
{
    WireRequest *request = &peer->request;
    ssize_t got =
        read(peer->socket, (char *)request + peer->received, sizeof *request - peer->received);
    if (got <= 0)
        return got < 0 && must_wait();
    peer->received += got;
    if (peer->received == sizeof *request) {
        peer->received = 0;
        peer->requests++;
        request->text[TEXT_BYTES - 1] = request->more[TEXT_BYTES - 1] = '\0';
        peer->handler(peer->data, request);
    }
    return true;
}

static gboolean dispatch(GSource *source, GSourceFunc callback G_GNUC_UNUSED,
                         void *data G_GNUC_UNUSED)
{
    Peer *peer = (Peer *)source;
    bool has_hung_up = g_source_query_unix_fd(source, peer->watch) & (G_IO_HUP | G_IO_ERR);
    if (clock_now() >= peer->second_ends) {
        peer->second_ends = clock_now() + SECOND;
        peer->requests = 0;
    }
    flush(peer);
    if (is_resting(peer) ? has_hung_up : !receive(peer))
        peer->handler(peer->data, NULL);
    if (!g_source_is_destroyed(source))
        watch(peer);
    return G_SOURCE_CONTINUE;
}

Peer *peer_open(int socket, PeerHandler *handler, void *data)
{
    static GSourceFuncs functions = {.dispatch = dispatch};
    Peer *peer = (Peer *)g_source_new(&functions, sizeof *peer);
    g_unix_set_fd_nonblocking(socket, TRUE, NULL);
    peer->socket = socket;
    peer->handler = handler;
    peer->data = data;
    peer->wanted = G_IO_IN;
    peer->watch = g_source_add_unix_fd(&peer->source, socket, peer->wanted);
    /* Otherwise GLib takes the socket out of its list and puts it back, at every request. */
    g_source_set_can_recurse(&peer->source, TRUE);
    g_source_attach(&peer->source, NULL);
    return peer;
}

void peer_close(Peer *peer)
{
    g_source_destroy(&peer->source);
    close(peer->socket);
    g_queue_clear_full(&peer->replies, (GDestroyNotify)g_bytes_unref);
    g_source_unref(&peer->source);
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
