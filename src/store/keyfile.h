/* The form of every stored file: a small key file whose main group carries a format version. */
#pragma once

#include <stdbool.h>

#include "store/error.h"

enum { FORMAT_VERSION = 1 };

GKeyFile *keyfile_new(const char *main_group);

/* Fails as STORE_ERROR_MISSING, _DAMAGED, _NEWER or, for an unreadable file, _FAILED. */
GKeyFile *keyfile_load(const char *path, const char *main_group, GError **error);

/* Renames a damaged file to a name that is not yet taken, and returns that, or NULL. */
char *keyfile_set_aside(const char *path);

/* Reads the keys of one group, and remembers whether any was absent or out of range. */
typedef struct {
    GKeyFile *file;
    const char *group;
    bool damaged;
    char key[16]; /* the last one read while all was sound, and so the one at fault */
} Reader;

/* Fails as STORE_ERROR_DAMAGED, naming the key. */
bool reader_check(const Reader *reader, GError **error);

bool reader_has(const Reader *reader, const char *key);

/* Never NULL; the caller frees it. */
char *reader_text(Reader *reader, const char *key);
gint64 reader_number(Reader *reader, const char *key, gint64 least, gint64 most);
bool reader_flag(Reader *reader, const char *key);

/* The index of the value among `words`, which end with NULL. */
int reader_word(Reader *reader, const char *key, const char *const *words);
