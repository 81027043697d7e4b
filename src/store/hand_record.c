/* The [Hand] group of a save. Names are escaped as in URIs, since a key file holds only UTF-8. */
#include "store/hand_record.h"

#include <string.h>

static const char group[] = "Hand";

typedef struct {
    char text[16];
} Key;

static Key key_for(const char *stem, int place)
{
    Key key;
    g_snprintf(key.text, sizeof key.text, "%s%d", stem, place + 1);
    return key;
}

static void write_name(GKeyFile *file, const char *key, const char *name)
{
    g_autofree char *escaped = g_uri_escape_string(name, "/", FALSE);
    g_key_file_set_string(file, group, key, escaped);
}

static char *read_name(Reader *reader, const char *key)
{
    g_autofree char *escaped = reader_text(reader, key);
    char *name = g_uri_unescape_string(escaped, NULL);
    reader->damaged |= !name || !*name;
    return name;
}

HandRecord hand_record_of(const Hand *hand)
{
    const Theme *theme = hand->theme;
    HandRecord record = {g_strdup(theme->name), .poster = theme->poster, .has_picks = true};
    memcpy(record.picks, hand->picks, sizeof record.picks);
    memcpy(record.glances, hand->glances, sizeof record.glances);
    for (int place = 0; theme->kind != THEME_BUILT_IN && place < PLACES; place++)
        record.files[place] = g_strdup(theme->files->pdata[hand->picks[place]]);
    return record;
}

void hand_record_write(const HandRecord *record, GKeyFile *file)
{
    write_name(file, "Theme", record->theme);
    g_key_file_set_boolean(file, group, "Poster", record->poster);
    for (int place = 0; place < PLACES; place++) {
        if (record->has_picks)
            g_key_file_set_integer(file, group, key_for("Card", place).text,
                                   record->picks[place] + 1);
        if (!record->files[place])
            continue;
        g_autofree char *glance = g_base64_encode(record->glances[place].rgb, GLANCE_BYTES);
        write_name(file, key_for("File", place).text, record->files[place]);
        g_key_file_set_string(file, group, key_for("Glance", place).text, glance);
    }
}

static void read_glance(Reader *reader, const char *key, Glance *glance)
{
    g_autofree char *text = reader_text(reader, key);
    gsize length;
    g_autofree guchar *bytes = g_base64_decode(text, &length);
    if (length == GLANCE_BYTES)
        memcpy(glance->rgb, bytes, GLANCE_BYTES);
    else
        reader->damaged = true;
}

void hand_record_read(HandRecord *record, Reader *reader)
{
    reader->group = group;
    record->theme = read_name(reader, "Theme");
    record->poster = reader_flag(reader, "Poster");
    record->has_picks = reader_has(reader, "Card1");
    bool has_files = !record->has_picks || reader_has(reader, "File1");
    for (int place = 0; place < PLACES; place++) {
        if (record->has_picks) {
            record->picks[place] =
                reader_number(reader, key_for("Card", place).text, 1, G_MAXINT) - 1;
            for (int earlier = 0; earlier < place; earlier++)
                reader->damaged |= record->picks[earlier] == record->picks[place];
        }
        if (has_files) {
            record->files[place] = read_name(reader, key_for("File", place).text);
            read_glance(reader, key_for("Glance", place).text, &record->glances[place]);
        }
    }
}

void hand_record_clear(HandRecord *record)
{
    g_free(record->theme);
    for (int place = 0; place < PLACES; place++)
        g_free(record->files[place]);
}

guint32 hand_record_print(const HandRecord *record, Mix mix)
{
    guint32 print = g_str_hash(record->theme) ^ mix;
    for (int place = 0; place < PLACES; place++)
        print = print * 1000003 + (record->has_picks ? (guint32)record->picks[place]
                                                     : g_str_hash(record->files[place]));
    return print;
}

static Hand *fail_as_changed(const char *what, const char *how, GError **error)
{
    g_set_error(error, STORE_ERROR, STORE_ERROR_FAILED,
                "the saved game's photos have changed: %s %s; put them back or start a new game",
                what, how);
    return NULL;
}

static Hand *load_photos(const HandRecord *record, Theme *theme, Progress *progress, GError **error)
{
    int picks[PLACES];
    for (int place = 0; place < PLACES; place++) {
        guint index;
        if (!g_ptr_array_find_with_equal_func(theme->files, record->files[place], g_str_equal,
                                              &index))
            return fail_as_changed(record->files[place], "is gone", error);
        picks[place] = (int)index;
    }
    g_autoptr(Hand) hand = hand_load(theme, picks, progress, NULL);
    if (!hand)
        return fail_as_changed("some", "are no longer usable", error);
    for (int place = 0; place < PLACES; place++)
        if (!glances_match(&hand->glances[place], &record->glances[place]))
            return fail_as_changed(record->files[place], "is another picture now", error);
    return g_steal_pointer(&hand);
}

Hand *hand_record_load(const HandRecord *record, ThemeReach reach, Progress *progress,
                       GError **error)
{
    bool has_photos = record->files[0];
    /* A name must not come to mean a folder that happens to lie in the working directory. */
    if (!g_path_is_absolute(record->theme))
        reach = NAMES_ONLY;
    g_autoptr(Theme) theme =
        theme_open(record->theme, reach, record->poster, has_photos ? NULL : error);
    if (!has_photos)
        return theme ? hand_load(theme, record->picks, progress, error) : NULL;
    if (!theme)
        return fail_as_changed(reach == NAMES_ONLY ? "their theme" : record->theme,
                               "cannot be opened", error);
    return load_photos(record, theme, progress, error);
}
