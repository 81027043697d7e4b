/* The table of flags. A guest's parser is built from the allowed ones, and knows no others. */
#include "setup/flags.h"

#include <string.h>

#include "store/words.h"
#include "wire/command.h"

static const struct {
    const char *name;
    Audience audience;
    const char *value; /* in brackets where it may be left out */
    const char *help;
} table[FLAGS] = {
    [FLAG_EASY] = {"easy", FOR_GUEST, NULL, "Mix 2 cards (the default in solitaire)"},
    [FLAG_HARD] = {"hard", FOR_GUEST, NULL, "Mix 3 to 8 cards, the count secret"},
    [FLAG_MIX] = {"mix", FOR_GUEST, "N", "Mix exactly N cards, 1 to 8"},
    [FLAG_TWIST] = {"twist", FOR_GUEST, "NAME", "mirror, turn, prism or dominoes"},
    [FLAG_THEME] = {"theme", FOR_GUEST, "NAME|DIR", "Play a theme, or a folder of pictures"},
    [FLAG_POSTER] = {"poster", FOR_OWNER, NULL, "Redraw photos in flat colours"},
    [FLAG_SEED] = {"seed", FOR_GUEST, "N", "Deal the puzzle with this number"},
    [FLAG_EXPLORE] = {"explore", FOR_GUEST, NULL, "Toggle freely, with no endgame"},
    [FLAG_DAILY] = {"daily", FOR_GUEST, "[YYYY-MM-DD]", "Play today's puzzle, or that date's"},
    [FLAG_CODE] = {"code", FOR_GUEST, "CODE", "Play the puzzle with this code"},
    [FLAG_CONTINUE] = {"continue", FOR_GUEST, NULL, "Resume the latest saved game"},
    [FLAG_EXPEDITION] = {"expedition", FOR_GUEST, NULL, "Cross a journey of boards on three lives"},
    [FLAG_TIER] = {"tier", FOR_GUEST, "N", "The expedition's tier, 1 to 10"},
    [FLAG_RIDDLE] = {"riddle", FOR_GUEST, "[N]", "Open the campaign of riddles, or number N of 48"},
    [FLAG_GRADE] = {"grade", FOR_GUEST, "G", "Deal riddles of grade 1 to 4, without end"},
    [FLAG_RUSH] = {"rush", FOR_GUEST, NULL, "Clear all the cards you can in three minutes"},
    [FLAG_DUEL] = {"duel", FOR_GUEST, NULL, "Play a match of bluff and deduction"},
    [FLAG_VERSUS] = {"versus", FOR_GUEST, NULL, "Play a match for two"},
    [FLAG_NO_CALL] = {"no-call", FOR_GUEST, NULL, "Play versus without the call"},
    [FLAG_COMPUTER] = {"computer", FOR_GUEST, "LEVEL", "Play the computer: easy, medium or hard"},
    [FLAG_NIM] = {"nim", FOR_GUEST, "[ROWS]", "Play classic Nim, by default on 1,3,5,7"},
    [FLAG_MISERE] = {"misere", FOR_GUEST, NULL, "In Nim, the last match loses"},
    [FLAG_COMPUTER_FIRST] = {"computer-first", FOR_GUEST, NULL, "In Nim, the computer starts"},
    [FLAG_CLOCK] = {"clock", FOR_GUEST, "SECONDS", "In a hall's room, the time for a turn"},
    [FLAG_UNRATED] = {"unrated", FOR_GUEST, NULL, "In a hall's room, leave the ratings alone"},
    [FLAG_ROUNDS] = {"rounds", FOR_GUEST, "N", "In a hall's cup, the number of rounds"},
    [FLAG_SOLVE] = {"solve", FOR_OWNER, NULL, "Print the solution instead of playing"},
    [FLAG_EXPORT] = {"export", FOR_OWNER, "DIR", "Write the cards and canvas as PNG files"},
    [FLAG_STATS] = {"stats", FOR_GUEST, NULL, "Print your results"},
    [FLAG_LIST_THEMES] = {"list-themes", FOR_GUEST, NULL, "Print the themes"},
    [FLAG_IMPORT] = {"import", FOR_OWNER, "NAME", "Store each FILE and DIR as a theme"},
    [FLAG_REMOVE_THEME] = {"remove-theme", FOR_OWNER, "NAME", "Remove an imported theme"},
    [FLAG_COLOR] = {"color", FOR_GUEST, "MODE", "auto, truecolor, 256, 16 or none"},
    [FLAG_GRAPHICS] = {"graphics", FOR_GUEST, "MODE",
                       "half, quad, sextant, cells, sixel, kitty, iterm"},
    [FLAG_LAYOUT] = {"layout", FOR_GUEST, "LAYOUT", "wide, or a ring of nine equal pictures"},
    [FLAG_MOTION] = {"motion", FOR_GUEST, "on|off", "Whether a win is animated"},
    [FLAG_PLAYER] = {"player", FOR_ADMIN, "NAME", "Keep separate saves and stats"},
    [FLAG_RESTRICTED] = {"restricted", FOR_ADMIN, NULL, "Serve an SSH guest; see imagenim-ssh(7)"},
    [FLAG_IDLE] = {"idle", FOR_ADMIN, "SECONDS", "End a restricted game left idle this long"},
    [FLAG_HELP] = {"help", FOR_GUEST, NULL, "Print this help"},
    [FLAG_VERSION] = {"version", FOR_GUEST, NULL, "Print the version"},
};

const char *flag_name(Flag flag)
{
    return table[flag].name;
}

bool flag_is_open_to(Flag flag, Audience audience)
{
    return table[flag].audience >= audience;
}

static gboolean take(const char *option, const char *value, gpointer data, GError **error)
{
    Flags *flags = data;
    Flag flag = FLAG_HELP; /* the one flag that has a short form too */
    for (Flag named = 0; named < FLAGS; named++)
        if (g_str_equal(option + strlen("--"), table[named].name))
            flag = named;
    if (value && !*value)
        return USAGE_FAIL(error, "%s needs a value", option);
    if (flags->values[flag] && !g_str_equal(flags->values[flag], value ? value : ""))
        return USAGE_FAIL(error, "%s is given two values", option);
    g_free(flags->values[flag]);
    flags->values[flag] = g_strdup(value ? value : "");
    return TRUE;
}

static GOptionContext *context_new(Flags *flags, Audience audience)
{
    GOptionEntry entries[FLAGS + 2] = {{0}}, *entry = entries;
    for (Flag flag = 0; flag < FLAGS; flag++) {
        const char *value = table[flag].value;
        /* As file names, values stay the bytes that they were in any locale. */
        int form = !value          ? G_OPTION_FLAG_NO_ARG
                   : *value == '[' ? G_OPTION_FLAG_FILENAME | G_OPTION_FLAG_OPTIONAL_ARG
                                   : G_OPTION_FLAG_FILENAME;
        if (flag_is_open_to(flag, audience))
            *entry++ = (GOptionEntry){table[flag].name,
                                      flag == FLAG_HELP ? 'h' : '\0',
                                      form,
                                      G_OPTION_ARG_CALLBACK,
                                      G_GNUC_EXTENSION(gpointer) take,
                                      table[flag].help,
                                      value};
    }
    *entry = (GOptionEntry){G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY,
                            .arg_data = &flags->operands};
    GOptionContext *context = g_option_context_new(NULL);
    GOptionGroup *group = g_option_group_new("imagenim", "", "", flags, NULL);
    g_option_group_add_entries(group, entries);
    g_option_context_set_main_group(context, group);
    g_option_context_set_help_enabled(context, FALSE);
    return context;
}

bool flags_read(Flags *flags, char **arguments, Audience audience, GError **error)
{
    g_autoptr(GOptionContext) context = context_new(flags, audience);
    g_autoptr(GError) cause = NULL;
    g_auto(GStrv) words = g_strdupv(arguments);
    if (!g_option_context_parse_strv(context, &words, &cause))
        return USAGE_FAIL(error, "%s; see --help for the options%s", cause->message,
                          audience == FOR_GUEST ? " open to guests" : "");
    return true;
}

bool flags_read_guest(Flags *flags, const char *command, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_auto(GStrv) words = command_words(command, &cause);
    if (!words)
        return USAGE_FAIL(error, "%s; give game options only", cause->message);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, "imagenim");
    g_strv_builder_addv(builder, (const char **)words);
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    return flags_read(flags, arguments, FOR_GUEST, error);
}

FlagSet flags_given(const Flags *flags)
{
    FlagSet given = 0;
    for (Flag flag = 0; flag < FLAGS; flag++)
        given |= (FlagSet)(flags->values[flag] != NULL) << flag;
    return given;
}

bool flags_clash(FlagSet first, FlagSet second, GError **error)
{
    return USAGE_FAIL(error, "--%s and --%s do not go together; leave one out",
                      flag_name(__builtin_ctzll(first)), flag_name(__builtin_ctzll(second)));
}

bool flags_number(const Flags *flags, Flag flag, guint64 least, guint64 most, guint64 *result,
                  GError **error)
{
    const char *text = flags->values[flag];
    return !text || g_ascii_string_to_unsigned(text, 10, least, most, result, NULL) ||
           USAGE_FAIL(error,
                      "--%s takes a whole number from %" G_GUINT64_FORMAT " to %" G_GUINT64_FORMAT
                      ", not '%s'",
                      flag_name(flag), least, most, text);
}

bool flags_word(const Flags *flags, Flag flag, const char *const *words, int *result,
                GError **error)
{
    const char *text = flags->values[flag];
    if (!text)
        return true;
    int index = word_index(words, text);
    if (index >= 0) {
        *result = index;
        return true;
    }
    g_autofree char *choices = g_strjoinv(", ", (char **)words);
    return USAGE_FAIL(error, "--%s takes one of %s, not '%s'", flag_name(flag), choices, text);
}

void flags_clear(Flags *flags)
{
    for (Flag flag = 0; flag < FLAGS; flag++)
        g_free(flags->values[flag]);
    g_strfreev(flags->operands);
}

static void add_help_line(GString *help, Flag flag, Audience audience)
{
    const char *value = table[flag].value ? table[flag].value : "", *words = table[flag].help;
    if (flag == FLAG_THEME && audience != FOR_OWNER) {
        value = "NAME";
        words = "Play a theme from --list-themes";
    }
    g_autofree char *form = *value == '[' ? g_strconcat(table[flag].name, "[=", value + 1, NULL)
                                          : g_strconcat(table[flag].name, " ", value, NULL);
    g_string_append_printf(help, "  --%-20s %s\n", form, words);
}

char *flags_help(Audience audience)
{
    GString *help = g_string_new("Usage: imagenim [OPTION...]\n");
    if (audience == FOR_OWNER)
        g_string_append(help, "       imagenim --import NAME FILE|DIR...\n");
    g_string_append(help, "\nClear a canvas of XORed pictures to black in the fewest moves.\n"
                          "With no option that picks a game, the title menu opens.\n\n");
    for (Flag flag = 0; flag < FLAGS; flag++)
        if (flag_is_open_to(flag, audience))
            add_help_line(help, flag, audience);
    g_string_append(
        help, "\nThe game's design is David Maynard's ImageNim. The manual is: man imagenim\n");
    return g_string_free(help, FALSE);
}
