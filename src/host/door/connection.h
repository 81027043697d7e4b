/* One guest's SSH connection. After the key exchange nothing here blocks, and it buffers little. */
#pragma once

#include <glib.h>
#include <libssh/server.h>
#include <poll.h>
#include <stdbool.h>

#define NO_DEADLINE G_MAXINT64

enum { MOST_WATCHED = 7 };

typedef enum { TO_OUTPUT, TO_ERRORS, OUTLETS } Outlet;

typedef struct {
    ssh_session session;
    ssh_event event;
    ssh_channel channel;                     /* the guest's only one, once it is open */
    struct ssh_counter_struct traffic, wire; /* before compression, and after */

    guint64 paid_bytes;
    gint64 paid_until; /* when all the input so far would have come, at the allowed rate */
    bool has_flooded;

    GByteArray *unsent[OUTLETS];
    guint64 marked;    /* bytes on the wire by the last marker */
    GQueue markers;    /* that the client has not yet come to */
    gint64 reached_at; /* when it last came to one */
} Connection;

/* Takes over `socket`. Hooks go on `session` next, before `connection_exchange_keys`. */
bool connection_open(Connection *connection, ssh_bind bind, int socket);
bool connection_exchange_keys(Connection *connection, int seconds);

/* Waits for the guest, for any of `others` or for `deadline`, and runs the session's hooks, as any
 * call below may. False once the guest has gone, or has sent far more than anyone types. */
bool connection_wait(Connection *connection, struct pollfd *others, int count, gint64 deadline);

/* Sends what it can now, and keeps the rest. */
void connection_send(Connection *connection, Outlet outlet, const char *bytes, size_t count);

/* Sends what was kept. True if nothing is left waiting. */
bool connection_flush(Connection *connection);

/* Makes a live client say something. A stopped one's kernel still answers TCP, so only that proves
 * life. */
void connection_ask(Connection *connection);

/* Grows whenever the client says anything. */
guint64 connection_heard(const Connection *connection);

/* Ends the guest's command with `status`, and gives the client a moment to hang up. If
 * `is_patient`, that lasts as long as the client is still reading. */
void connection_finish(Connection *connection, int status, bool is_patient);

/* A client that is still there shows `reason`, if there is one. */
void connection_close(Connection *connection, const char *reason);
