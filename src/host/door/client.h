/* What a guest's SSH client tells the door: a key or none, a terminal, one command, and then keys.
 */
#pragma once

#include <libssh/callbacks.h>
#include <sys/ioctl.h>

#include "host/door/connection.h"

enum { WIDEST_WINDOW = 1000, TALLEST_WINDOW = 500 };

typedef struct {
    Connection connection;
    GStrv members;
    char *fingerprint; /* of the key that the guest proved, or NULL */
    char *certificate; /* the fingerprint of the one that the key came in, or NULL */
    char *user;        /* that a guest with no key gave, or NULL */
    bool is_logged_in;
    char *command;    /* empty where none was given */
    char **variables; /* those few that describe a terminal */
    bool has_terminal, is_oversized, was_resized;
    struct winsize window;
    GByteArray *keys; /* typed, and not yet given to the game */
    bool has_left;
    struct ssh_server_callbacks_struct server_hooks;
    struct ssh_channel_callbacks_struct channel_hooks;
} Client;

/* Takes over `socket`, and returns once the guest has asked for a command. Every other request of
 * SSH's is refused, now and later. Clear `client` either way. There is no error where the client
 * has simply gone. Unless `members` is NULL, other keys than those are refused, so that a client
 * goes on to its next, or comes with none. */
bool client_log_in(Client *client, ssh_bind bind, GStrv members, int socket, int seconds,
                   GError **error);

/* Prints text of the host's own, with the line ends that the guest's terminal needs. */
void client_print(Client *client, Outlet outlet, const char *text);

/* Hangs up. `reason` may be NULL. */
void client_clear(Client *client, const char *reason);
