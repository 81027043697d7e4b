/* Requests and replies on a stream socket. The calls that take a socket block, so they are for
 * everyone but the referee. */
#pragma once

#include <glib.h>

#include "wire/reply.h"

/* Names the descriptor on which a door hands a game its greeted socket. */
#define HALL_SOCKET_VARIABLE "IMAGENIM_HALL_FD"

/* Names the one on which it takes the game's frames. A pty would pass each in pieces of 4 KiB. */
#define HALL_FRAMES_VARIABLE "IMAGENIM_FRAMES_FD"

/* A reply travels as this, then its body and its tail, each less the zeroes at its end. */
typedef struct {
    uint32_t kind;
    uint32_t body_size, tail_size;
    uint32_t whole_tail_size;
} ReplyHead;

typedef struct {
    ReplyKind kind;
    ReplyBody body;
    char *tail; /* never NULL, and followed by a zero */
    size_t tail_size;
} Reply;

void reply_free(Reply *reply);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reply, reply_free)

GBytes *wire_pack(ReplyKind kind, const void *body, size_t size, const void *tail,
                  size_t tail_size);

/* False or NULL when the other end has gone. `wire_receive` reads no further than one reply. */
bool wire_send(int socket, const WireRequest *request);
Reply *wire_receive(int socket);

/* A door's greeting. Nothing follows the welcome until more is asked. The error's message is for
 * the guest. */
bool wire_hello(int socket, const Hello *hello, Welcome *welcome, GError **error);

/* A guest's or the admin's text command, of `words` that end with NULL. False if they do not fit.
 */
bool wire_write_command(WireRequest *request, const char *const *words);

/* Runs one. Returns lines to print, on standard error unless `status` is 0. */
char *wire_command(int socket, const char *const *words, int *status);
