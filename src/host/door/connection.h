/* One guest's SSH connection. After the key exchange nothing here blocks, and it buffers little. */
#pragma once

#include <glib.h>
#include <libssh/server.h>
#include <poll.h>
#include <stdbool.h>

#define NO_DEADLINE G_MAXINT64

enum { MOST_WATCHED = 4 };

typedef enum { TO_OUTPUT, TO_ERRORS } Outlet;

typedef struct {
    ssh_session session;
    ssh_event event;
    ssh_channel channel; /* its only one, once the guest has opened it */
    struct ssh_counter_struct traffic;
    gint64 paid_until; /* when all the input so far would have come, at the allowed rate */
    bool has_flooded;
} Connection;

/* Takes over `socket`. Hooks go on `session` next, before `connection_exchange_keys`. */
bool connection_open(Connection *connection, ssh_bind bind, int socket);
bool connection_exchange_keys(Connection *connection, int seconds);

/* Waits for the guest, for any of `others` or for `deadline`, and runs the session's hooks.
 * False once the guest has gone, or has sent far more than anyone types. */
bool connection_wait(Connection *connection, struct pollfd *others, int count, gint64 deadline);

/* How many bytes the guest will take now: none while earlier ones wait. */
size_t connection_room(const Connection *connection);

/* Sends no more than `connection_room` allows. */
void connection_send(Connection *connection, Outlet outlet, const char *bytes, size_t count);

/* Sends all of `text`, unless the guest takes too long over it. */
void connection_print(Connection *connection, Outlet outlet, const char *text);

/* Ends the guest's command with `status`, and gives the client a moment to hang up. */
void connection_finish(Connection *connection, int status);

/* A client that is still there shows `reason`, if there is one. */
void connection_close(Connection *connection, const char *reason);
