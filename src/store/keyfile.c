/* Loads versioned key files and checks their values. */
#include "store/keyfile.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "store/day.h"
#include "store/words.h"

enum { LARGEST_FILE = 32 << 20 };

/* Every format is at version 1 but these. */
static int newest_version(const char *main_group)
{
    return g_str_equal(main_group, "Attempt") ? 3 : g_str_equal(main_group, "Stats") ? 2 : 1;
}

GKeyFile *keyfile_new(const char *main_group)
{
    GKeyFile *file = g_key_file_new();
    keyfile_set_version(file, main_group);
    return file;
}

void keyfile_set_version(GKeyFile *file, const char *main_group)
{
    g_key_file_set_integer(file, main_group, "Version", newest_version(main_group));
}

void keyfile_seal(GKeyFile *file)
{
    g_key_file_remove_group(file, "End", NULL);
    g_key_file_set_boolean(file, "End", "Whole", TRUE);
}

static bool read_text(const char *path, char **text, gsize *length, GError **error)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0) {
        bool missing = errno == ENOENT || errno == ENOTDIR;
        return STORE_FAIL(error, missing ? STORE_ERROR_MISSING : STORE_ERROR_FAILED,
                          "cannot be read: %s", g_strerror(errno));
    }
    if (!S_ISREG(status.st_mode) || status.st_size > LARGEST_FILE)
        return STORE_FAIL(error, STORE_ERROR_DAMAGED, "is not a key file");
    if (!g_file_get_contents(path, text, length, NULL))
        return STORE_FAIL(error, STORE_ERROR_FAILED, "cannot be read");
    return true;
}

static bool parse(GKeyFile *file, const char *text, gsize length, const char *main_group,
                  GError **error)
{
    /* Windows editors start a file with a byte-order mark. */
    gsize skipped = g_str_has_prefix(text, "\xef\xbb\xbf") ? 3 : 0;
    Reader reader = {file, .group = main_group};
    bool parsed = !memchr(text, '\0', length) &&
                  g_key_file_load_from_data(file, text + skipped, length - skipped, 0, NULL);
    if (reader_number(&reader, "Version", 1, G_MAXINT64) > newest_version(main_group))
        return STORE_FAIL(error, STORE_ERROR_NEWER, "is from a newer imagenim");
    if (!parsed)
        return STORE_FAIL(error, STORE_ERROR_DAMAGED, "is not a key file");
    return reader_check(&reader, error);
}

GKeyFile *keyfile_load(const char *path, const char *main_group, GError **error)
{
    g_autofree char *text = NULL;
    gsize length;
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (!read_text(path, &text, &length, error) || !parse(file, text, length, main_group, error))
        return NULL;
    return g_steal_pointer(&file);
}

GKeyFile *keyfile_salvage(const char *path, const char *main_group, bool *is_whole, GError **error)
{
    g_autofree char *text = NULL;
    gsize length;
    if (!read_text(path, &text, &length, error))
        return NULL;
    const char *last_break = strrchr(text, '\n');
    gsize whole_lines = last_break ? (gsize)(last_break + 1 - text) : 0;
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GError) cause = NULL;
    *is_whole = parse(file, text, whole_lines, main_group, &cause) && whole_lines == length;
    if (!g_error_matches(cause, STORE_ERROR, STORE_ERROR_NEWER))
        return g_steal_pointer(&file);
    g_propagate_error(error, g_steal_pointer(&cause));
    return NULL;
}

static char *free_name_aside(const char *path)
{
    char *aside = g_strconcat(path, ".damaged", NULL);
    for (int copy = 2; g_file_test(aside, G_FILE_TEST_EXISTS); copy++) {
        g_free(aside);
        aside = g_strdup_printf("%s.damaged-%d", path, copy);
    }
    return aside;
}

char *keyfile_set_aside(const char *path)
{
    g_autofree char *aside = free_name_aside(path);
    return g_rename(path, aside) == 0 ? g_path_get_basename(aside) : NULL;
}

char *keyfile_copy_aside(const char *path)
{
    g_autofree char *aside = free_name_aside(path), *text = NULL;
    gsize length;
    bool is_copied = read_text(path, &text, &length, NULL) &&
                     g_file_set_contents_full(aside, text, (gssize)length,
                                              G_FILE_SET_CONTENTS_DURABLE, 0600, NULL);
    if (!is_copied)
        g_unlink(aside);
    return is_copied ? g_path_get_basename(aside) : NULL;
}

bool reader_check(const Reader *reader, GError **error)
{
    return !reader->damaged ||
           STORE_FAIL(error, STORE_ERROR_DAMAGED, "is damaged at %s", reader->key);
}

bool reader_has(const Reader *reader, const char *key)
{
    return g_key_file_has_key(reader->file, reader->group, key, NULL);
}

char *reader_text(Reader *reader, const char *key)
{
    char *text = g_key_file_get_string(reader->file, reader->group, key, NULL);
    if (!reader->damaged)
        g_strlcpy(reader->key, key, sizeof reader->key);
    reader->damaged |= !text;
    return text ? g_strchomp(text) : g_strdup("");
}

gint64 reader_number(Reader *reader, const char *key, gint64 least, gint64 most)
{
    g_autofree char *text = reader_text(reader, key);
    gint64 number = least;
    reader->damaged |= !g_ascii_string_to_signed(text, 10, least, most, &number, NULL);
    return number;
}

int reader_word(Reader *reader, const char *key, const char *const *words)
{
    g_autofree char *text = reader_text(reader, key);
    int index = word_index(words, text);
    reader->damaged |= index < 0;
    return MAX(0, index);
}

guint64 reader_seed(Reader *reader, const char *key)
{
    g_autofree char *text = reader_text(reader, key);
    guint64 seed = 0;
    bool is_negative = *g_strstrip(text) == '-';
    reader->damaged |=
        !g_ascii_string_to_unsigned(text + is_negative, 10, 0, G_MAXUINT64, &seed, NULL);
    return is_negative ? -seed : seed;
}

bool reader_flag(Reader *reader, const char *key)
{
    static const char *const words[] = {"false", "true", NULL};
    return reader_word(reader, key, words);
}

uint32_t reader_day(Reader *reader, const char *key)
{
    if (!reader_has(reader, key))
        return 0;
    g_autofree char *text = reader_text(reader, key);
    reader->damaged |= !day_read(text);
    return day_read(text);
}

void reader_seal(Reader *reader)
{
    reader->group = "End";
    reader_flag(reader, "Whole");
}
