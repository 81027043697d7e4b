/* One guest's SSH connection. After the key exchange nothing here blocks, and it buffers little. */
#pragma once

#include <glib.h>
#include <libssh/server.h>
#include <poll.h>
#include <stdbool.h>

#define LINE_NEVER G_MAXINT64

enum { LINE_MOST_WATCHED = 4 };

typedef enum { TO_OUTPUT, TO_ERRORS } Outlet;

typedef struct {
    ssh_session session;
    ssh_event event;
    ssh_channel channel; /* its only one, once the guest has opened it */
    struct ssh_counter_struct traffic;
    gint64 paid_until; /* when all the input so far would have come, at the allowed rate */
    bool has_flooded;
} Line;

/* Takes over `socket`. Hooks go on `session` next, before `line_exchange_keys`. */
bool line_open(Line *line, ssh_bind bind, int socket);
bool line_exchange_keys(Line *line, int seconds);

/* Waits for the guest, for any of `others` or for `deadline`, and runs the session's hooks.
 * False once the guest has gone, or has sent far more than anyone types. */
bool line_wait(Line *line, struct pollfd *others, int count, gint64 deadline);

/* How many bytes the guest will take now: none while earlier ones wait. */
size_t line_room(const Line *line);

/* Sends no more than `line_room` allows. */
void line_send(Line *line, Outlet outlet, const char *bytes, size_t count);

/* Sends all of `text`, unless the guest takes too long over it. */
void line_print(Line *line, Outlet outlet, const char *text);

/* Ends the guest's command with `status`, and gives the client a moment to hang up. */
void line_finish(Line *line, int status);

/* A client that is still there shows `reason`, if there is one. */
void line_close(Line *line, const char *reason);
