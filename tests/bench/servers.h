/* The two ways to host, each on a loopback port of its own, and real ssh guests for them. */
#pragma once

#include <stdbool.h>

#include "bench/child.h"

#define LOOPBACK "127.0.0.1"
#define GUEST_WINDOW ((Size){80, 24})

/* Whether each can run here. If not, says that its rows are skipped. */
bool servers_have_hall(void);
bool servers_have_openssh(void);

/* The imagenim-host in the folder `build`, with room for `guests` from one address. Guests call it
 * "hall". */
Child *server_open_hall(const char *build, int guests, const char *address);

/* The number that an SQL query finds in its database. */
guint64 server_ask_hall(const char *query);

/* sshd with the shipped snippet, where key 0 is a friend's. Guests call it "openssh". */
Child *server_open_openssh(void);

void server_close(Child *server);

/* `ssh -Ct` with key number `key`. `arguments` hold the server's name. */
Child *server_visit(int key, const char *const *arguments);
Child *server_visit_from(Size window, const char *flags, int key, const char *const *arguments);
