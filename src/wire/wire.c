/* Moves requests and replies over a socket. */
#include "wire/wire.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define CLOSED "the hall has closed; try again in a moment"

GBytes *wire_pack(ReplyKind kind, const void *body, size_t size)
{
    const guint8 *bytes = body;
    while (size > 0 && bytes[size - 1] == 0)
        size--;
    ReplyHead head = {kind, size};
    guint8 *packed = g_malloc(sizeof head + size);
    memcpy(packed, &head, sizeof head);
    memcpy(packed + sizeof head, body, size);
    return g_bytes_new_take(packed, sizeof head + size);
}

bool wire_send(int socket, const WireRequest *request)
{
    for (size_t done = 0; done < sizeof *request;) {
        ssize_t sent =
            send(socket, (const char *)request + done, sizeof *request - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return false;
        done += MAX(sent, 0);
    }
    return true;
}

static bool read_all(int socket, void *into, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t got = read(socket, (char *)into + done, size - done);
        if (got == 0 || (got < 0 && errno != EINTR))
            return false;
        done += MAX(got, 0);
    }
    return true;
}

bool wire_receive(int socket, Reply *reply)
{
    ReplyHead head;
    if (!read_all(socket, &head, sizeof head) || head.kind >= REPLY_KINDS ||
        head.size > sizeof *reply - offsetof(Reply, text))
        return false;
    memset(reply, 0, sizeof *reply);
    reply->kind = head.kind;
    return read_all(socket, (char *)reply + offsetof(Reply, text), head.size);
}

/* Words that are cut short here are still too long for the referee, which says so. */
static bool ask(int socket, RequestKind kind, const char *text, const char *more)
{
    WireRequest request = {.kind = kind};
    g_strlcpy(request.text, text ? text : "", sizeof request.text);
    g_strlcpy(request.more, more ? more : "", sizeof request.more);
    return wire_send(socket, &request);
}

bool wire_hello(int socket, const char *key, const char *address, Welcome *welcome, GError **error)
{
    Reply reply;
    bool answered = ask(socket, REQUEST_HELLO, key, address) && wire_receive(socket, &reply);
    if (answered && reply.kind == REPLY_WELCOME) {
        *welcome = reply.welcome;
        return true;
    }
    g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_ACCES,
                        answered ? reply.text.text : CLOSED);
    return false;
}

char *wire_command(int socket, RequestKind kind, const char *text, const char *more, int *status)
{
    g_autoptr(GString) answer = g_string_new(NULL);
    Reply reply;
    ask(socket, kind, text, more);
    while (wire_receive(socket, &reply) && reply.kind == REPLY_TEXT) {
        g_string_append(answer, reply.text.text);
        *status = reply.text.status;
        if (!reply.text.continues)
            return g_strconcat(answer->str, "\n", NULL);
    }
    *status = EXIT_FAILURE;
    return g_strdup(CLOSED "\n");
}
