/* Requests and replies on a stream socket. The calls that take a socket block, so they are for
 * everyone but the referee. */
#pragma once

#include <glib.h>

#include "wire/reply.h"

/* Names the descriptor on which a door hands a game its greeted socket. */
#define HALL_SOCKET_VARIABLE "IMAGENIM_HALL_FD"

/* A reply travels as this, then its part of the union, less the zeroes at its end. */
typedef struct {
    uint32_t kind;
    uint32_t size;
} ReplyHead;

GBytes *wire_pack(ReplyKind kind, const void *body, size_t size);

/* Both are false when the other end has gone. `wire_receive` reads no further than one reply. */
bool wire_send(int socket, const WireRequest *request);
bool wire_receive(int socket, Reply *reply);

/* A door's greeting; `key` is empty for a guest with none. Nothing follows the welcome until more
 * is asked. The error's message is for the guest. */
bool wire_hello(int socket, const char *key, const char *address, Welcome *welcome, GError **error);

/* Runs a guest's or the admin's text command, whose words may be NULL. Returns lines to print, on
 * standard error unless `status` is 0. */
char *wire_command(int socket, RequestKind kind, const char *text, const char *more, int *status);
