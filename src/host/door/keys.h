/* The host's own key, and the fingerprints that keys are known by. */
#pragma once

#include <glib.h>
#include <libssh/server.h>

/* What accepts SSH connections with the key in `path`, which is made if there is none. */
ssh_bind keys_open_host(const char *path, char **fingerprint, GError **error);

/* Each is as ssh-keygen -l prints it, "SHA256:...", or NULL. The caller frees it. */
char *keys_fingerprint(ssh_key key);

/* Of the key inside a certificate. NULL for a plain key. */
char *keys_fingerprint_within(ssh_key certificate);

/* Of a plain public key as a file has it. NULL if libssh cannot read it. */
char *keys_fingerprint_of_text(const char *type, const char *base64);
