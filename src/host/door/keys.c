/* Makes, loads and names keys. The choice of algorithms is left to libssh. */
#include "host/door/keys.h"

#include "host/log.h"

char *keys_fingerprint(ssh_key key)
{
    unsigned char *hash;
    size_t length;
    if (ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &length) != SSH_OK)
        return NULL;
    char *text = ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, length);
    char *fingerprint = g_strdup(text);
    ssh_string_free_char(text);
    ssh_clean_pubkey_hash(&hash);
    return fingerprint;
}

static int generate_ed25519(ssh_key *key)
{
#if LIBSSH_VERSION_INT >= SSH_VERSION_INT(0, 12, 0)
    return ssh_pki_generate_key(SSH_KEYTYPE_ED25519, NULL, key);
#else
    return ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, key);
#endif
}

static bool make_key(const char *path, GError **error)
{
    ssh_key key = NULL;
    char *text = NULL;
    if (generate_ed25519(&key) == SSH_OK)
        ssh_pki_export_privkey_base64(key, NULL, NULL, NULL, &text);
    GFileSetContentsFlags safely = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
    bool is_made = text ? g_file_set_contents_full(path, text, -1, safely, 0600, error)
                        : HOST_FAIL(error, "libssh cannot make an Ed25519 key");
    ssh_string_free_char(text);
    ssh_key_free(key);
    return is_made;
}

ssh_bind keys_open_host(const char *path, char **fingerprint, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS) && !make_key(path, error))
        return NULL;
    ssh_key key = NULL;
    ssh_bind bind = ssh_bind_new();
    if (ssh_pki_import_privkey_file(path, "", NULL, NULL, &key) == SSH_OK &&
        ssh_bind_options_set(bind, SSH_BIND_OPTIONS_IMPORT_KEY, key) == SSH_OK) {
        *fingerprint = keys_fingerprint(key);
        return bind;
    }
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    (void)HOST_FAIL(
        error, "%s is no private key that opens; restore it, or remove it for a new one", whole);
    ssh_key_free(key);
    ssh_bind_free(bind);
    return NULL;
}
