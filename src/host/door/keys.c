/* Makes, loads and names keys. The choice of algorithms is left to libssh. */
#include "host/door/keys.h"

#include <string.h>

#include "host/log.h"

#define CERTIFICATE_ENDING "-cert-v01@openssh.com"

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

static char *fingerprint_of_blob(const GByteArray *blob)
{
    guint8 digest[32];
    gsize size = sizeof digest;
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(sum, blob->data, blob->len);
    g_checksum_get_digest(sum, digest, &size);
    char *text = ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, digest, size);
    char *fingerprint = g_strdup(text);
    ssh_string_free_char(text);
    return fingerprint;
}

/* The place after `count` strings, each of which starts with its length; or past `size`. */
static guint64 skip_strings(const guint8 *blob, gsize size, guint64 at, int count)
{
    for (guint32 length; count-- > 0; at += sizeof length + GUINT32_FROM_BE(length)) {
        if (at + sizeof length > size)
            return G_MAXUINT32;
        memcpy(&length, blob + at, sizeof length);
    }
    return at;
}

/* A certificate is its type, a nonce, the fields of its key, and more (OpenSSH's
 * PROTOCOL.certkeys). libssh has no call that takes the key out. */
char *keys_fingerprint_within(ssh_key certificate)
{
    static const struct {
        enum ssh_keytypes_e certificate, key;
        int fields;
    } kinds[] = {
        {SSH_KEYTYPE_ED25519_CERT01, SSH_KEYTYPE_ED25519, 1},
        {SSH_KEYTYPE_RSA_CERT01, SSH_KEYTYPE_RSA, 2},
        {SSH_KEYTYPE_ECDSA_P256_CERT01, SSH_KEYTYPE_ECDSA_P256, 2},
        {SSH_KEYTYPE_ECDSA_P384_CERT01, SSH_KEYTYPE_ECDSA_P384, 2},
        {SSH_KEYTYPE_ECDSA_P521_CERT01, SSH_KEYTYPE_ECDSA_P521, 2},
        {SSH_KEYTYPE_SK_ED25519_CERT01, SSH_KEYTYPE_SK_ED25519, 2},
        {SSH_KEYTYPE_SK_ECDSA_CERT01, SSH_KEYTYPE_SK_ECDSA, 3},
    };
    size_t i = 0;
    while (i < G_N_ELEMENTS(kinds) && kinds[i].certificate != ssh_key_type(certificate))
        i++;
    char *base64;
    if (i == G_N_ELEMENTS(kinds) || ssh_pki_export_pubkey_base64(certificate, &base64) != SSH_OK)
        return NULL;
    gsize size;
    g_autofree guint8 *whole = g_base64_decode(base64, &size);
    ssh_string_free_char(base64);
    guint64 start = skip_strings(whole, size, 0, 2);
    guint64 end = skip_strings(whole, size, start, kinds[i].fields);
    if (end > size)
        return NULL;
    const char *type = ssh_key_type_to_char(kinds[i].key);
    guint32 length = GUINT32_TO_BE(strlen(type));
    g_autoptr(GByteArray) blob = g_byte_array_new();
    g_byte_array_append(blob, (const guint8 *)&length, sizeof length);
    g_byte_array_append(blob, (const guint8 *)type, strlen(type));
    g_byte_array_append(blob, whole + start, end - start);
    return fingerprint_of_blob(blob);
}

char *keys_fingerprint_of_text(const char *type, const char *base64)
{
    ssh_key key = NULL;
    if (g_str_has_suffix(type, CERTIFICATE_ENDING) ||
        ssh_pki_import_pubkey_base64(base64, ssh_key_type_from_name(type), &key) != SSH_OK)
        return NULL;
    char *fingerprint = keys_fingerprint(key);
    ssh_key_free(key);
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
