/* Reads hall.ini and its file of members. GKeyFile would not do: it keeps no line numbers, and
 * takes neither a byte order mark nor a comment after a value. */
#include "host/config.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

#include "host/door/keys.h"
#include "host/home.h"
#include "host/log.h"
#include "store/theme_setting.h"
#include "wire/words.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { LARGEST_FILE = 8 << 20, MINUTES_AN_HOUR = 60 };

/* ---- Lines ---- */

static bool fail_at(const char *path, int line, GError **error)
{
    g_prefix_error(error, "%s, line %d: ", path, line);
    return false;
}

/* Without the spaces at their ends, and empty for comments. */
static GStrv read_lines(const char *path, GError **error)
{
    GStatBuf file;
    if (g_stat(path, &file) == 0 && (!S_ISREG(file.st_mode) || file.st_size > LARGEST_FILE)) {
        (void)HOST_FAIL(error, "%s is not a text file of at most 8 MiB", path);
        return NULL;
    }
    g_autofree char *text = NULL;
    gsize size;
    if (!g_file_get_contents(path, &text, &size, error))
        return NULL;
    if (strlen(text) < size) {
        (void)HOST_FAIL(error, "%s is not in UTF-8; save it as that, and not as UTF-16", path);
        return NULL;
    }
    GStrv lines = g_regex_split_simple("\r\n|\r|\n", text, G_REGEX_RAW, 0);
    for (char **line = lines; *line; line++) {
        /* Files that were joined with cat have a mark on any line. */
        if (g_str_has_prefix(*line, BYTE_ORDER_MARK))
            memset(*line, ' ', strlen(BYTE_ORDER_MARK));
        g_strstrip(*line);
        if (**line == '#' || **line == ';')
            **line = '\0';
    }
    return lines;
}

/* The groups of `pattern` from 1, each empty unless it matched; or NULL. Letter case is ignored. */
static GStrv match(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) found = NULL;
    if (!g_regex_match(regex, text, 0, &found))
        return NULL;
    int count = g_regex_get_capture_count(regex) + 1;
    GStrv groups = g_new0(char *, count + 1);
    for (int group = 0; group < count; group++) {
        char *part = g_match_info_fetch(found, group);
        groups[group] = part ? part : g_strdup("");
    }
    return groups;
}

static bool is(const char *word, const char *expected)
{
    return g_ascii_strcasecmp(word, expected) == 0;
}

/* ---- Members ---- */

/* A line of authorized_keys: any options, a type, the key, and any comment. */
static bool read_member(const char *line, GStrvBuilder *members, GError **error)
{
    g_auto(GStrv) parts = match("^(?:((?:[^\\s\"]|\"(?:\\\\\"|[^\"])*+\")++)\\s+)?"
                                "((?:ssh|ecdsa|sk)-\\S+)\\s+(\\S+)",
                                line);
    if (!parts)
        return HOST_FAIL(error, "give a public key on one line, as in id_ed25519.pub");
    g_auto(GStrv) condition = match("(?:^|,)(from|expiry-time|cert-authority)\\b", parts[1]);
    if (condition)
        return HOST_FAIL(error, "the hall cannot keep to '%s'; take it out", condition[1]);
    g_autofree char *fingerprint = keys_fingerprint_of_text(parts[2], parts[3]);
    if (!fingerprint)
        return HOST_FAIL(error, "this key is damaged, or is not an Ed25519, ECDSA or RSA key");
    g_strv_builder_add(members, fingerprint);
    return true;
}

static GStrv read_members(const char *path, GError **error)
{
    g_auto(GStrv) lines = read_lines(path, error);
    g_autoptr(GStrvBuilder) members = g_strv_builder_new();
    for (int i = 0; lines && lines[i]; i++)
        if (*lines[i] && !read_member(lines[i], members, error)) {
            fail_at(path, i + 1, error);
            return NULL;
        }
    return lines ? g_strv_builder_end(members) : NULL;
}

/* ---- Values ---- */

static bool read_text(const char *value, int most_letters, char *text, GError **error)
{
    if (g_utf8_strlen(value, -1) > most_letters)
        return HOST_FAIL(error, "that is over %d letters", most_letters);
    g_strlcpy(text, value, 4 * most_letters + 1);
    return true;
}

static bool read_when(const char *value, WeeklyCup *cup, GError **error)
{
    static const char *const days[] = {"mondays", "tuesdays",  "wednesdays", "thursdays",
                                       "fridays", "saturdays", "sundays"};
    enum { DAY = 1, HOUR, MINUTE, HALF };
    g_auto(GStrv) parts =
        match("^([a-z]{3,})[.,]? +(?:at +)?(\\d\\d?)(?:[:.]([0-5]\\d))? *(am|pm)?$", value);
    for (size_t day = 0; parts && day < G_N_ELEMENTS(days); day++) {
        int hour = (int)strtol(parts[HOUR], NULL, 10);
        bool is_sound = *parts[HALF] ? hour >= 1 && hour <= 12 : hour < 24 && *parts[MINUTE];
        if (!is_sound || g_ascii_strncasecmp(days[day], parts[DAY], strlen(parts[DAY])) != 0)
            continue;
        if (*parts[HALF])
            hour = hour % 12 + (is(parts[HALF], "pm") ? 12 : 0);
        cup->weekday = G_DATE_MONDAY + day;
        cup->minute = hour * MINUTES_AN_HOUR + (int)strtol(parts[MINUTE], NULL, 10);
        return true;
    }
    return HOST_FAIL(error, "When takes a day and a time, such as Friday 19:30");
}

static bool read_game(const char *value, WeeklyCup *cup, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (cup->game = hall_games; cup->game->rules; cup->game++) {
        if (is(value, cup->game->word) || is(value, cup->game->rules->name))
            return true;
        g_string_append_printf(known, "%s%s", known->len ? ", " : "", cup->game->word);
    }
    return HOST_FAIL(error, "Game takes one of %s", known->str);
}

static bool read_rounds(const char *value, WeeklyCup *cup, GError **error)
{
    gint64 rounds;
    if (!g_ascii_string_to_signed(value, 10, 1, MOST_CUP_ROUNDS, &rounds, NULL))
        return HOST_FAIL(error, "Rounds takes a number from 1 to %d", MOST_CUP_ROUNDS);
    cup->rounds = (int)rounds;
    return true;
}

static bool add_setting(WeeklyCup *cup, const char *setting, GError **error)
{
    g_autofree char *word = g_strconcat(*cup->settings ? " " : "", setting, NULL);
    g_strlcat(cup->settings, word, sizeof cup->settings);
    return hall_game_takes(cup->game, cup->settings) ||
           HOST_FAIL(error, "the cup's settings are too long");
}

static bool read_theme(const char *value, WeeklyCup *cup, GError **error)
{
    g_autoptr(Theme) theme = theme_open(value, NAMES_ONLY, false, error);
    return theme && add_setting(cup, theme_setting(theme).text, error);
}

static bool read_setting(const char *key, const char *value, WeeklyCup *cup, GError **error)
{
    g_autofree char *name = g_ascii_strdown(key, -1), *lower = g_ascii_strdown(value, -1);
    g_autoptr(GString) word = g_string_new(lower);
    g_string_replace(word, ", ", ",", 0);
    if (is(value, "yes") || is(value, "true"))
        g_string_assign(word, "on");
    else if (is(value, "no") || is(value, "false"))
        g_string_assign(word, "off");
    g_auto(GStrv) choices = g_strsplit(cup->game->choices, " ", -1);
    if (!g_strv_contains((const char *const *)choices, name))
        return HOST_FAIL(error, "a cup of %s has no %s", cup->game->title, key);
    g_autofree char *setting = g_strconcat(name, "=", word->str, NULL);
    if (strchr(setting, ' ') || !hall_game_takes(cup->game, setting))
        return HOST_FAIL(error, "%s cannot be '%s'; see imagenim-host(6)", key, value);
    return add_setting(cup, setting, error);
}

/* ---- Sections ---- */

typedef struct {
    int line;
    char *key, *value;
} Entry;

typedef struct {
    int line;
    char *kind, *word;
    GArray *entries;
} Section;

static void clear_entry(void *data)
{
    Entry *entry = data;
    g_free(entry->key);
    g_free(entry->value);
}

static void clear_section(void *data)
{
    Section *section = data;
    g_free(section->kind);
    g_free(section->word);
    g_array_unref(section->entries);
}

static const Entry *find_entry(const Section *section, const char *key)
{
    for (guint i = 0; i < section->entries->len; i++)
        if (is(g_array_index(section->entries, Entry, i).key, key))
            return &g_array_index(section->entries, Entry, i);
    return NULL;
}

static bool has_control(const char *text)
{
    while (*text && !g_unichar_iscntrl(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return *text;
}

/* A comment after a value has a space on each side of its mark. Quotes keep such a mark. */
static bool add_line(GArray *sections, char *text, int line, GError **error)
{
    if (!g_utf8_validate(text, -1, NULL))
        return HOST_FAIL(error, "this is not UTF-8; save the file as that");
    if (has_control(g_strdelimit(text, "\t", ' ')))
        return HOST_FAIL(error, "this holds a control character");
    g_auto(GStrv) head = match("^\\[ *([a-z]+) *(.*?) *\\] *(?:[#;].*)?$", text);
    g_auto(GStrv) pair = match("^([a-z]+) *= *(?|\"([^\"]*)\"|(.*?))(?: +[#;](?: .*)?)?$", text);
    Section *last = sections->len ? &g_array_index(sections, Section, sections->len - 1) : NULL;
    if (head) {
        Section section = {line, g_strdup(head[1]), g_strdup(head[2]),
                           g_array_new(FALSE, FALSE, sizeof(Entry))};
        g_array_set_clear_func(section.entries, clear_entry);
        g_array_append_val(sections, section);
        return true;
    }
    if (!pair)
        return HOST_FAIL(error, "write a section as [Hall], and a setting as Name=value");
    if (!last)
        return HOST_FAIL(error, "put [Hall] above this");
    if (find_entry(last, pair[1]))
        return HOST_FAIL(error, "%s is given twice", pair[1]);
    g_array_append_vals(last->entries, &(Entry){line, g_strdup(pair[1]), g_strdup(pair[2])}, 1);
    return true;
}

/* Goes on past a mistake, and `error` has the first. */
static GArray *read_sections(GError **error)
{
    GArray *sections = g_array_new(FALSE, FALSE, sizeof(Section));
    g_array_set_clear_func(sections, clear_section);
    /* Not even a broken link is taken for no file, which would let everyone in. */
    if (g_lstat(HOME_CONFIG, &(GStatBuf){0}) != 0 && errno == ENOENT)
        return sections;
    g_auto(GStrv) lines = read_lines(HOME_CONFIG, error);
    for (int i = 0; lines && lines[i]; i++)
        if (*lines[i] && !add_line(sections, lines[i], i + 1, error)) {
            fail_at(HOME_CONFIG, i + 1, error);
            error = NULL;
        }
    return sections;
}

static bool read_hall_entry(const Entry *entry, HallConfig *config, GStrv *members, GError **error)
{
    if (is(entry->key, "Version"))
        return is(entry->value, "1") || HOST_FAIL(error, "this imagenim-host reads only Version=1");
    if (is(entry->key, "Name"))
        return read_text(entry->value, HALL_NAME_LETTERS, config->name, error);
    if (is(entry->key, "Welcome"))
        return read_text(entry->value, WELCOME_LETTERS, config->welcome, error);
    if (!is(entry->key, "Members"))
        return HOST_FAIL(error, "[Hall] has no %s; it has Name, Welcome, Members and Version",
                         entry->key);
    if (!*entry->value)
        return HOST_FAIL(error, "Members takes a file; to let anyone in, take the line out");
    *members = read_members(entry->value, error);
    return *members;
}

static bool read_hall(const Section *section, HallConfig *config, GStrv *members, GError **error)
{
    for (guint i = 0; i < section->entries->len; i++) {
        const Entry *entry = &g_array_index(section->entries, Entry, i);
        if (!read_hall_entry(entry, config, members, error))
            return fail_at(HOME_CONFIG, entry->line, error);
    }
    return true;
}

static bool read_cup_entry(const Entry *entry, WeeklyCup *cup, GError **error)
{
    static const char *const settings[] = {"Mix", "Clock", "Rows", "Misere"};
    if (is(entry->key, "When"))
        return read_when(entry->value, cup, error);
    if (is(entry->key, "Rounds"))
        return read_rounds(entry->value, cup, error);
    if (is(entry->key, "Theme"))
        return read_theme(entry->value, cup, error);
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
        if (is(entry->key, settings[i]))
            return read_setting(settings[i], entry->value, cup, error);
    return is(entry->key, "Game") ||
           HOST_FAIL(
               error,
               "a cup has no %s; it has When, Game, Rounds, Theme, Mix, Clock, Rows and Misere",
               entry->key);
}

static bool start_cup(const Section *section, HallConfig *config, WeeklyCup *cup, GError **error)
{
    if (!*section->word)
        return HOST_FAIL(error, "give the cup a word, as in [Cup friday]");
    const char *wrong = word_read(section->word, cup->word);
    if (wrong)
        return HOST_FAIL(error, "%s", wrong);
    for (int i = 0; i < config->cup_count; i++)
        if (g_str_equal(config->cups[i].word, cup->word))
            return HOST_FAIL(error, "there is already a cup called %s", cup->word);
    return config->cup_count < MOST_WEEKLY_CUPS ||
           HOST_FAIL(error, "a hall has at most %d cups a week", MOST_WEEKLY_CUPS);
}

static bool read_cup(const Section *section, HallConfig *config, GError **error)
{
    WeeklyCup cup = {.game = hall_games};
    if (!start_cup(section, config, &cup, error))
        return fail_at(HOME_CONFIG, section->line, error);
    const Entry *game = find_entry(section, "Game");
    if (game && !read_game(game->value, &cup, error))
        return fail_at(HOME_CONFIG, game->line, error);
    for (guint i = 0; i < section->entries->len; i++) {
        const Entry *entry = &g_array_index(section->entries, Entry, i);
        if (!read_cup_entry(entry, &cup, error))
            return fail_at(HOME_CONFIG, entry->line, error);
    }
    if (!cup.weekday) {
        (void)HOST_FAIL(error, "this cup needs a line such as When=Friday 19:30");
        return fail_at(HOME_CONFIG, section->line, error);
    }
    config->cups[config->cup_count++] = cup;
    return true;
}

static bool read_all(const GArray *sections, HallConfig *config, GStrv *members, GError **error)
{
    int halls = 0;
    for (guint i = 0; i < sections->len; i++) {
        const Section *section = &g_array_index(sections, Section, i);
        bool is_hall = is(section->kind, "Hall") && !*section->word && halls++ == 0;
        if (!is_hall && !is(section->kind, "Cup")) {
            (void)HOST_FAIL(error, "the sections are one [Hall], and any such as [Cup friday]");
            return fail_at(HOME_CONFIG, section->line, error);
        }
        if (is_hall ? !read_hall(section, config, members, error)
                    : !read_cup(section, config, error))
            return false;
    }
    return true;
}

bool config_read(HallConfig *config, GStrv *members, GError **error)
{
    g_autoptr(GError) mistake = NULL;
    g_autoptr(GArray) sections = read_sections(&mistake);
    g_autofree HallConfig *fresh = g_new0(HallConfig, 1);
    g_auto(GStrv) keys = NULL;
    if (mistake || !read_all(sections, fresh, &keys, &mistake))
        return HOST_FAIL(error, "%s", mistake->message);
    *config = *fresh;
    g_strfreev(*members);
    *members = g_steal_pointer(&keys);
    return true;
}

char *config_members_file(void)
{
    g_autoptr(GArray) sections = read_sections(NULL);
    for (guint i = 0; i < sections->len; i++) {
        const Entry *entry = find_entry(&g_array_index(sections, Section, i), "Members");
        if (entry && *entry->value)
            return g_strdup(entry->value);
    }
    return NULL;
}
