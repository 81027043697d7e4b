/* What a guest tells the door: a key or none, a terminal, one command, and then keys. */
#pragma once

#include <libssh/callbacks.h>
#include <sys/ioctl.h>

#include "host/door/line.h"

typedef struct {
    Line line;
    char *fingerprint; /* of the key that the guest proved, or NULL */
    char *command;     /* empty where none was given */
    char **variables;  /* those few that describe a terminal */
    bool has_terminal, is_oversized, was_resized;
    struct winsize window;
    GByteArray *keys; /* typed, and not yet given to the game */
    bool has_left;
    struct ssh_server_callbacks_struct server_hooks;
    struct ssh_channel_callbacks_struct channel_hooks;
} Guest;

/* Takes over `socket`, and returns once the guest has asked for a command. Clear `guest` either
 * way. Every other request of SSH's is refused, now and later. */
bool guest_log_in(Guest *guest, ssh_bind bind, int socket, int seconds);

/* Prints text of the host's own, with the line ends that the guest's terminal needs. */
void guest_print(Guest *guest, Outlet outlet, const char *text);

/* Hangs up. `reason` may be NULL. */
void guest_clear(Guest *guest, const char *reason);
