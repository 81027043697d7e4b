/* The real imagenim-host on a loopback port of its own choosing, and real ssh guests.
 *
 * The host dies with the test. A guest is known by the name of a key, which is made on first use;
 * a NULL key is a guest with none. `words` go after the host's name, and may be NULL. */
#pragma once

#include "support/game.h"

#define HOST_PATH BUILD_DIR "/imagenim-host"

/* Skips the test where ssh is absent. `flags` may be NULL. A later start opens the same hall. */
void host_start(const char *const *flags);

/* The same, after a line of shell such as "ulimit -f 100". */
void host_start_after(const char *shell, const char *const *flags);

/* Each waits until no process of the host's is left, and fails if a sanitizer has spoken. */
void host_stop(void); /* by SIGTERM */
void host_kill(void); /* by SIGKILL */

/* The host's own terminal, which shows what it printed as it opened. */
Terminal *host_terminal(void);
int host_port(void);

/* A bare connection to it. */
int host_connect(void);

/* A path in its --dir. */
const char *host_path(const char *name);

Result *host_admin(const char *const *command);

/* Checks for `text`: in the output, or after a failure in the errors. */
void admin_expect(const char *const *command, int status, const char *text);

char *host_log(void);
void host_wait_log(const char *text);

/* Sends SIGHUP, and waits for `text` to be logged anew. */
void host_reload(const char *text);

/* Its listener, doors and games, as GPid, parents first. */
GArray *host_processes(void);
void host_wait_processes(guint count);
void host_wait_ended(const GArray *processes);

/* `ssh -t`, in an 80x24 terminal or another. */
Terminal *guest_open(const char *key, const char *const *words);
Terminal *guest_open_sized(int columns, int rows, const char *key, const char *const *words);

/* The same with options of ssh's own. */
Terminal *guest_open_with(const char *const *options, int columns, int rows, const char *key,
                          const char *const *words);

/* ssh with no terminal. */
Result *guest_run(const char *key, const char *const *words);

/* Runs `words`, and checks for `text`: in the output, or after a failure in the errors. */
void guest_expect(const char *key, const char *const *words, int status, const char *text);

/* Makes a key of another type than Ed25519, by ssh-keygen's name for it. */
void guest_make_key(const char *key, const char *type);

/* Makes the key's account if need be, and gives it `name`. */
void guest_name(const char *key, const char *name);

/* Kills the guest's ssh, as a lost connection would. The terminal is still to be freed. */
void guest_drop(Terminal *guest);

/* ssh, scp or sftp, set up for `key`, and then `arguments`, in which the host is called "hall". */
GStrv guest_command(const char *program, const char *key, const char *const *arguments);
