/* A real sshd on a loopback port, running the shipped snippet. It dies with the test.
 *
 * Its accounts exist only for it, through nss_wrapper: the snippet's `play` and `friends`, and an
 * ordinary `owner`. Clients call it `host`. */
#pragma once

#include "support/game.h"

/* What this machine lacks to run one, or NULL. */
const char *server_lacks(void);

/* A path in the server's folder, where each account's home has the account's name. */
const char *server_path(const char *name);

/* Before the start: lets the key called `key` into `friends`, with the snippet's own example line.
 * `flags` take the place of its "--player NAME". */
void server_add_friend(const char *key, const char *flags);

/* Before the start: leaves out a line of the snippet, to stand for an sshd that misses it. */
void server_ignore(const char *line);

void server_start(void);

int server_count_games(void);
void server_wait_for_no_games(void);

/* Whether it is in the environment of the one game that runs. */
bool server_game_has_variable(const char *name);

/* Runs ssh, scp or sftp with no terminal. `-i` names a friend's key, as `server_path(key)`. */
Result *client_run(const char *program, const char *const *arguments);

/* Runs ssh in an 80x24 terminal. */
Terminal *client_open(const char *const *arguments);

/* A socket bound to a free loopback port. */
int loopback_socket(int *port);
