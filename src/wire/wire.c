/* Moves requests and replies over a socket. */
#include "wire/wire.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define CLOSED "the hall has closed; try again in a moment"

enum { LARGEST_TAIL = 16 << 20, EXIT_USAGE = 2 };

static uint32_t less_zeroes(const guint8 *bytes, size_t size)
{
    static const guint8 zeroes[64];
    while (size >= sizeof zeroes &&
           memcmp(bytes + size - sizeof zeroes, zeroes, sizeof zeroes) == 0)
        size -= sizeof zeroes;
    while (size > 0 && bytes[size - 1] == 0)
        size--;
    return (uint32_t)size;
}

GBytes *wire_pack(ReplyKind kind, const void *body, size_t size, const void *tail, size_t tail_size)
{
    ReplyHead head = {kind, less_zeroes(body, size), less_zeroes(tail, tail_size), tail_size};
    GByteArray *packed = g_byte_array_sized_new(sizeof head + head.body_size + head.tail_size);
    g_byte_array_append(packed, (const guint8 *)&head, sizeof head);
    if (head.body_size)
        g_byte_array_append(packed, body, head.body_size);
    if (head.tail_size)
        g_byte_array_append(packed, tail, head.tail_size);
    return g_byte_array_free_to_bytes(packed);
}

void reply_free(Reply *reply)
{
    g_free(reply->tail);
    g_free(reply);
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

Reply *wire_receive(int socket)
{
    ReplyHead head;
    if (!read_all(socket, &head, sizeof head) || head.kind >= REPLY_KINDS ||
        head.body_size > sizeof(ReplyBody) || head.whole_tail_size > LARGEST_TAIL ||
        head.tail_size > head.whole_tail_size)
        return NULL;
    g_autoptr(Reply) reply = g_new0(Reply, 1);
    reply->kind = head.kind;
    reply->tail = g_malloc0(head.whole_tail_size + 1);
    reply->tail_size = head.whole_tail_size;
    bool is_whole = read_all(socket, &reply->body, head.body_size) &&
                    read_all(socket, reply->tail, head.tail_size);
    return is_whole ? g_steal_pointer(&reply) : NULL;
}

static Reply *ask(int socket, const WireRequest *request)
{
    return wire_send(socket, request) ? wire_receive(socket) : NULL;
}

bool wire_hello(int socket, const Hello *hello, Welcome *welcome, GError **error)
{
    g_autoptr(Reply) reply = ask(socket, &(WireRequest){REQUEST_HELLO, .hello = *hello});
    if (reply && reply->kind == REPLY_WELCOME) {
        *welcome = reply->body.welcome;
        return true;
    }
    g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_ACCES, reply ? reply->tail : CLOSED);
    return false;
}

bool wire_write_command(WireRequest *request, const char *const *words)
{
    memset(request, 0, sizeof *request);
    request->kind = REQUEST_COMMAND;
    for (int index = 0; words[index]; index++)
        if (index == COMMAND_WORDS || g_strlcpy(request->command.words[index], words[index],
                                                COMMAND_WORD_BYTES) >= COMMAND_WORD_BYTES)
            return false;
    return true;
}

char *wire_command(int socket, const char *const *words, int *status)
{
    WireRequest request;
    *status = EXIT_USAGE;
    if (!wire_write_command(&request, words))
        return g_strdup("that is too long for a command\n");
    g_autoptr(Reply) reply = ask(socket, &request);
    bool is_answered = reply && reply->kind == REPLY_TEXT;
    *status = is_answered ? reply->body.exit_status : EXIT_FAILURE;
    return g_strconcat(is_answered ? reply->tail : CLOSED, "\n", NULL);
}
