/* Keeps a player's results, one group of counts for each card count, theme and rival. */
#include "store/stats.h"

#include <string.h>

#include "store/day.h"

enum { MOST_GAMES = 100 * 1000 * 1000, MOST_SEEN = 400 };

static const char file_name[] = "stats.ini", main_group[] = "Stats";
static const char *const group_prefixes[SECTIONS] = {"Mix ", "Theme ", "Versus ", "Nim "};

const char *stats_section_title(Section section)
{
    static const char *const titles[SECTIONS] = {"By card count", "By theme", "Versus the computer",
                                                 "Nim with the computer"};
    return titles[section];
}

const char *const *stats_columns(Section section)
{
    static const char *const ratings[] = {"Perfect", "Great", "Good", "Solved", NULL};
    static const char *const results[] = {"Won", "Drawn", "Lost", NULL};
    return section <= BY_THEME ? ratings : results;
}

/* A count that has never been raised has no key. */
static int read_count(Reader *reader, const char *key)
{
    return reader_has(reader, key) ? (int)reader_number(reader, key, 0, MOST_GAMES) : 0;
}

static uint32_t read_last_daily(Reader *reader)
{
    if (!reader_has(reader, "LastDaily"))
        return 0;
    g_autofree char *text = reader_text(reader, "LastDaily");
    reader->damaged |= !day_read(text);
    return day_read(text);
}

static int read_rung(Reader *reader)
{
    if (!reader_has(reader, "Rung"))
        return LADDER_BOTTOM;
    return (int)reader_number(reader, "Rung", LADDER_BOTTOM, LADDER_TOP);
}

static char *tally_label(Section section, const char *name)
{
    if (section == BY_CARDS)
        return g_strdup_printf("%s card%s", name, strcmp(name, "1") == 0 ? "" : "s");
    char *label = g_uri_unescape_string(name, NULL);
    return label ? label : g_strdup(name);
}

static void read_tally(Reader *reader, GArray *tallies)
{
    for (Section section = 0; section < SECTIONS; section++) {
        if (!g_str_has_prefix(reader->group, group_prefixes[section]))
            continue;
        const char *name = reader->group + strlen(group_prefixes[section]);
        Tally tally = {section, tally_label(section, name), {0}};
        for (int column = 0; stats_columns(section)[column]; column++)
            tally.counts[column] = read_count(reader, stats_columns(section)[column]);
        g_array_append_val(tallies, tally);
    }
}

static int rank(const Tally *tally)
{
    int skill = 0;
    while (tally->section >= IN_VERSUS && skill < SKILLS &&
           strcmp(tally->label, skill_names[skill]) != 0)
        skill++;
    return tally->section * (SKILLS + 1) + skill;
}

static int compare_tallies(gconstpointer a, gconstpointer b)
{
    const Tally *first = a, *second = b;
    return rank(first) != rank(second) ? rank(first) - rank(second)
                                       : strcmp(first->label, second->label);
}

static void clear_tally(gpointer tally)
{
    g_free(((Tally *)tally)->label);
}

static Stats *parse(Reader *reader)
{
    Stats *stats = g_new0(Stats, 1);
    stats->first_tries = read_count(reader, "FirstTries");
    stats->replays = read_count(reader, "Replays");
    stats->streak = read_count(reader, "Streak");
    stats->best_streak = read_count(reader, "BestStreak");
    stats->rung = read_rung(reader);
    if (read_last_daily(reader) + 1 < day_today())
        stats->streak = 0;
    stats->tallies = g_array_new(FALSE, FALSE, sizeof(Tally));
    g_array_set_clear_func(stats->tallies, clear_tally);
    g_auto(GStrv) groups = g_key_file_get_groups(reader->file, NULL);
    for (char **group = groups; *group; group++) {
        reader->group = *group;
        read_tally(reader, stats->tallies);
    }
    reader->group = main_group;
    g_array_sort(stats->tallies, compare_tallies);
    return stats;
}

static GKeyFile *open_sound_file(Profile *profile)
{
    g_autoptr(GKeyFile) file = profile_read(profile, file_name, main_group);
    Reader reader = {file, .group = main_group};
    if (file)
        stats_free(parse(&reader));
    return file && profile_check(profile, file_name, &reader) ? g_steal_pointer(&file)
                                                              : keyfile_new(main_group);
}

Stats *stats_load(Profile *profile)
{
    g_autoptr(GKeyFile) file = open_sound_file(profile);
    return parse(&(Reader){file, .group = main_group});
}

void stats_free(Stats *stats)
{
    g_array_unref(stats->tallies);
    g_free(stats);
}

static void raise_count(GKeyFile *file, const char *group, const char *key)
{
    int count = read_count(&(Reader){file, .group = group}, key);
    g_key_file_set_integer(file, group, key, MIN(count + 1, MOST_GAMES));
}

static void raise_tally(GKeyFile *file, Section section, const char *name, int column)
{
    g_autofree char *escaped = g_uri_escape_string(name, NULL, TRUE);
    g_autofree char *group = g_strconcat(group_prefixes[section], escaped, NULL);
    raise_count(file, group, stats_columns(section)[column]);
}

static void extend_streak(Reader *reader, uint32_t day)
{
    uint32_t last = read_last_daily(reader);
    if (day <= last)
        return;
    int streak = day == last + 1 ? read_count(reader, "Streak") + 1 : 1;
    int best = read_count(reader, "BestStreak");
    g_key_file_set_integer(reader->file, main_group, "Streak", streak);
    g_key_file_set_integer(reader->file, main_group, "BestStreak", MAX(best, streak));
    g_key_file_set_string(reader->file, main_group, "LastDaily", day_text(day).text);
}

static void add_first_try(GKeyFile *file, const Puzzle *solved, const char *theme)
{
    Reader reader = {file, .group = main_group};
    const char cards[] = {'0' + puzzle_optimal(solved), '\0'};
    raise_count(file, main_group, "FirstTries");
    raise_tally(file, BY_CARDS, cards, puzzle_rating(solved));
    raise_tally(file, BY_THEME, theme, puzzle_rating(solved));
    if (solved->day == day_today())
        extend_streak(&reader, solved->day);
    if (puzzle_climbs_ladder(solved) && solved->level.cards == read_rung(&reader))
        g_key_file_set_integer(file, main_group, "Rung", MIN(solved->level.cards + 1, LADDER_TOP));
}

/* False if the puzzle was among the latest seen already. */
static bool add_seen(GKeyFile *file, const Hand *hand, const Puzzle *puzzle)
{
    g_autofree char *print = g_strdup_printf("%08x;", hand_fingerprint(hand, puzzle->secret));
    g_autofree char *earlier = g_key_file_get_value(file, "Seen", "Puzzles", NULL);
    if (earlier && strstr(earlier, print))
        return false;
    g_autofree char *all = g_strdup_printf("%s%.*s", print, (int)strlen(print) * (MOST_SEEN - 1),
                                           earlier ? earlier : "");
    g_key_file_set_value(file, "Seen", "Puzzles", all);
    return true;
}

void stats_add_puzzle(Profile *profile, const Hand *hand, Puzzle *solved)
{
    const Theme *theme = hand->theme;
    profile_lock(profile);
    g_autoptr(GKeyFile) file = open_sound_file(profile);
    solved->is_replay |= !add_seen(file, hand, solved);
    if (solved->is_replay)
        raise_count(file, main_group, "Replays");
    else
        add_first_try(file, solved, theme->kind == THEME_FOLDER ? "photos" : theme->name);
    profile_write(profile, file_name, file, WRITE_DURABLE);
    profile_unlock(profile);
}

void stats_note_seen(Profile *profile, const Hand *hand, const Puzzle *puzzle)
{
    profile_lock(profile);
    g_autoptr(GKeyFile) file = open_sound_file(profile);
    if (add_seen(file, hand, puzzle))
        profile_write(profile, file_name, file, WRITE_DURABLE);
    profile_unlock(profile);
}

void stats_add_duel(Profile *profile, Section section, Skill rival, int winner)
{
    if (rival == SKILL_HUMAN)
        return;
    Result result = winner == NOBODY          ? RESULT_DRAWN
                    : winner == COMPUTER_SEAT ? RESULT_LOST
                                              : RESULT_WON;
    profile_lock(profile);
    g_autoptr(GKeyFile) file = open_sound_file(profile);
    raise_tally(file, section, skill_names[rival], result);
    profile_write(profile, file_name, file, WRITE_DURABLE);
    profile_unlock(profile);
}
