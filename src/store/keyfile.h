/* The form of every stored file: a small key file whose main group carries a format version. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "store/error.h"

/* Each sets the newest version of the format that has this main group. */
GKeyFile *keyfile_new(const char *main_group);
void keyfile_set_version(GKeyFile *file, const char *main_group);

/* Adds a last line, by which `reader_seal` knows that the file was not cut short. */
void keyfile_seal(GKeyFile *file);

/* Fails as STORE_ERROR_MISSING, _DAMAGED, _NEWER or, for an unreadable file, _FAILED. */
GKeyFile *keyfile_load(const char *path, const char *main_group, GError **error);

/* The same, but gives the whole lines that come before any damage. */
GKeyFile *keyfile_salvage(const char *path, const char *main_group, bool *is_whole, GError **error);

/* Each gives a damaged file a name that is not yet taken, and returns that, or NULL. */
char *keyfile_set_aside(const char *path);
char *keyfile_copy_aside(const char *path);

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
guint64 reader_seed(Reader *reader, const char *key); /* any 64 bits, signed or not */
bool reader_flag(Reader *reader, const char *key);
void reader_seal(Reader *reader);

/* 0 where the key is absent. */
uint32_t reader_day(Reader *reader, const char *key);

/* The index of the value among `words`, which end with NULL. */
int reader_word(Reader *reader, const char *key, const char *const *words);
