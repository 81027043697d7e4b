/* The host's own key, and the fingerprints that keys are known by. */
#pragma once

#include <glib.h>
#include <libssh/server.h>

/* What accepts SSH connections with the key in `path`, which is made if there is none. */
ssh_bind keys_open_host(const char *path, char **fingerprint, GError **error);

/* As ssh-keygen -l prints it: "SHA256:...". The caller frees it. */
char *keys_fingerprint(ssh_key key);
