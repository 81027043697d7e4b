/* Works out which task the flags ask for, and checks that the rest belong with it. */
#include "cli/options.h"

#include "cli/flags.h"
#include "rules/riddle_deal.h"
#include "games/games.h"
#include "screens/display.h"
#include "store/day.h"
#include "store/paths.h"
#include "store/words.h"
#include "ui/dialog.h"
#include "ui/layout.h"

enum { DEFAULT_IDLE_SECONDS = 15 * 60, LONGEST_IDLE_SECONDS = 7 * 24 * 60 * 60 };

typedef uint64_t FlagSet;
G_STATIC_ASSERT(FLAGS <= 64);

#define BIT(flag) ((FlagSet)1 << FLAG_##flag)
#define LEVELS (BIT(EASY) | BIT(HARD) | BIT(MIX))
#define DEALING (LEVELS | BIT(THEME) | BIT(POSTER) | BIT(SEED))
#define HEADLESS (BIT(SOLVE) | BIT(EXPORT))
#define HOSTING (BIT(PLAYER) | BIT(RESTRICTED) | BIT(IDLE))
#define ANYWHERE (HOSTING | BIT(COLOR) | BIT(GRAPHICS) | BIT(LAYOUT) | BIT(MOTION))

/* The first task that one of the given flags picks is the one. */
static const struct {
    Task task;
    const char *game; /* NULL too where a code names it */
    FlagSet picked_by, allows;
} tasks[] = {
    {TASK_HELP, NULL, BIT(HELP), ~(FlagSet)0},
    {TASK_VERSION, NULL, BIT(VERSION), ~(FlagSet)0},
    {TASK_IMPORT, NULL, BIT(IMPORT), BIT(POSTER)},
    {TASK_REMOVE_THEME, NULL, BIT(REMOVE_THEME), 0},
    {TASK_LIST_THEMES, NULL, BIT(LIST_THEMES), 0},
    {TASK_STATS, NULL, BIT(STATS), 0},
    {TASK_CONTINUE, NULL, BIT(CONTINUE), 0},
    {TASK_GAME, NULL, BIT(CODE), BIT(EXPLORE) | BIT(RIDDLE) | HEADLESS},
    {TASK_GAME, "riddle", BIT(RIDDLE) | BIT(GRADE), BIT(DAILY) | BIT(SEED) | HEADLESS},
    {TASK_GAME, "solitaire", BIT(DAILY), BIT(EXPLORE) | HEADLESS},
    {TASK_GAME, "rush", BIT(RUSH), BIT(THEME) | BIT(POSTER) | BIT(SEED) | BIT(SOLVE)},
    {TASK_GAME, "nim", BIT(NIM) | BIT(MISERE) | BIT(COMPUTER_FIRST),
     BIT(COMPUTER) | BIT(SEED) | BIT(SOLVE)},
    {TASK_GAME, "duel", BIT(DUEL), BIT(COMPUTER) | DEALING | HEADLESS},
    {TASK_GAME, "versus", BIT(VERSUS) | BIT(NO_CALL) | BIT(COMPUTER), DEALING | HEADLESS},
    {TASK_GAME, "solitaire", DEALING | BIT(EXPLORE) | HEADLESS, 0},
};

static FlagSet given_flags(const Flags *flags)
{
    FlagSet given = 0;
    for (Flag flag = 0; flag < FLAGS; flag++)
        given |= (FlagSet)(flags->values[flag] != NULL) << flag;
    return given;
}

static bool fail_as_clash(FlagSet first, FlagSet second, GError **error)
{
    return USAGE_FAIL(error, "--%s and --%s do not go together; leave one out",
                      flag_name(__builtin_ctzll(first)), flag_name(__builtin_ctzll(second)));
}

static bool read_task(Options *options, FlagSet given, bool *takes_theme, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(tasks); i++) {
        FlagSet picking = given & tasks[i].picked_by;
        FlagSet stray = given & ~(picking | tasks[i].allows | ANYWHERE);
        if (!picking)
            continue;
        options->task = tasks[i].task;
        options->game = game_named(tasks[i].game);
        *takes_theme = options->game && ((tasks[i].picked_by | tasks[i].allows) & BIT(THEME));
        FlagSet levels = given & LEVELS, other_levels = levels & (levels - 1);
        return stray ? fail_as_clash(picking, stray, error)
                     : !other_levels || fail_as_clash(levels, other_levels, error);
    }
    options->task = TASK_MENU;
    return true;
}

/* These leave `result` as it is where the flag is absent. */
static bool read_number(const Flags *flags, Flag flag, guint64 least, guint64 most, guint64 *result,
                        GError **error)
{
    const char *text = flags->values[flag];
    return !text || g_ascii_string_to_unsigned(text, 10, least, most, result, NULL) ||
           USAGE_FAIL(error,
                      "--%s takes a whole number from %" G_GUINT64_FORMAT " to %" G_GUINT64_FORMAT
                      ", not '%s'",
                      flag_name(flag), least, most, text);
}

static bool read_word(const Flags *flags, Flag flag, const char *const *words, int *result,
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

static bool read_fixed_deal(Options *options, char *const *values, GError **error)
{
    Request *request = &options->request;
    if (values[FLAG_CODE])
        options->game = game_of_code(values[FLAG_CODE], &request->code);
    if (values[FLAG_CODE] && !options->game)
        return USAGE_FAIL(error, "'%s' is not a puzzle code; check its %d characters for a typo",
                          values[FLAG_CODE], CODE_LENGTH);
    if (!values[FLAG_DAILY])
        return true;
    request->day = *values[FLAG_DAILY] ? day_read(values[FLAG_DAILY]) : day_today();
    if (!request->day)
        return USAGE_FAIL(error, "--daily takes a real date as YYYY-MM-DD, not '%s'",
                          values[FLAG_DAILY]);
    return true;
}

static bool read_seats(Request *request, const Flags *flags, GError **error)
{
    const char *rows = flags->values[FLAG_NIM];
    int skill = -1;
    if (!read_word(flags, FLAG_COMPUTER, skill_names + SKILL_EASY, &skill, error))
        return false;
    request->seats.rival = SKILL_EASY + skill;
    request->no_call = flags->values[FLAG_NO_CALL];
    request->rival_first = flags->values[FLAG_COMPUTER_FIRST];
    request->nim.misere = flags->values[FLAG_MISERE];
    if (request->rival_first && request->seats.rival == SKILL_HUMAN)
        return USAGE_FAIL(error, "--computer-first needs --computer easy, medium or hard");
    return nim_read_rows(rows && *rows ? rows : NIM_DEFAULT_ROWS, &request->nim) ||
           USAGE_FAIL(error,
                      "--nim takes up to %d rows of 1 to %d matches, such as " NIM_DEFAULT_ROWS
                      ", not '%s'",
                      NIM_MAX_ROWS, NIM_MAX_MATCHES, rows);
}

/* A number, a date, a code and a grade each name a riddle, so only one may be given. */
static bool read_riddle(Options *options, const Flags *flags, GError **error)
{
    Request *request = &options->request;
    const char *text = flags->values[FLAG_RIDDLE];
    FlagSet given = given_flags(flags), drawing = given & (BIT(GRADE) | BIT(SEED));
    FlagSet fixed = given & (BIT(DAILY) | BIT(CODE));
    if (options->game != game_named("riddle"))
        return !(given & BIT(CODE) && text) ||
               USAGE_FAIL(error, "that code is not a riddle's; leave out --riddle");
    guint64 number = 0, grade = drawing != 0;
    if ((text && *text && !read_number(flags, FLAG_RIDDLE, 1, CAMPAIGN_LENGTH, &number, error)) ||
        !read_number(flags, FLAG_GRADE, 1, GRADES, &grade, error))
        return false;
    request->riddle = (int)number;
    request->grade = (int)grade;
    if (number && (drawing | fixed))
        return USAGE_FAIL(error, "--riddle=%s and --%s do not go together; leave one out", text,
                          flag_name(__builtin_ctzll(drawing | fixed)));
    if (fixed && (drawing || request->explore))
        return fail_as_clash(fixed, drawing ? drawing : BIT(EXPLORE), error);
    return !(given & HEADLESS) || request_names_a_riddle(request) ||
           USAGE_FAIL(error, "say which riddle, with --riddle=N, --grade G or --daily");
}

static bool read_dealing(Options *options, const Flags *flags, GError **error)
{
    char *const *values = flags->values;
    Request *request = &options->request;
    guint64 seed = random_seed(), cards = 0;
    if (!read_number(flags, FLAG_SEED, 0, G_MAXUINT64, &seed, error) ||
        !read_number(flags, FLAG_MIX, 1, PLACES, &cards, error))
        return false;
    bool is_for_two = options->game && options->game->is_for_two;
    bool is_hard = values[FLAG_HARD] || (is_for_two && !values[FLAG_EASY]);
    request->seed = seed;
    request->is_seed_given = values[FLAG_SEED];
    request->level = (Level){cards ? LEVEL_FIXED : is_hard ? LEVEL_HARD : LEVEL_EASY, (int)cards};
    request->explore = values[FLAG_EXPLORE];
    request->solve = values[FLAG_SOLVE];
    request->export_folder = options->export_folder = g_strdup(values[FLAG_EXPORT]);
    request->progress = progress_on_a_line;
    return true;
}

static bool read_theme(Options *options, const Flags *flags, GError **error)
{
    char *const *values = flags->values;
    options->poster = values[FLAG_POSTER];
    options->sources = g_strdupv(flags->operands);
    options->request.is_theme_given = values[FLAG_THEME];
    const char *theme = values[options->task == TASK_IMPORT         ? FLAG_IMPORT
                               : options->task == TASK_REMOVE_THEME ? FLAG_REMOVE_THEME
                                                                    : FLAG_THEME];
    options->theme = g_strdup(theme ? theme : DEFAULT_THEME);
    if (options->restricted && !paths_name_is_plain(options->theme))
        return USAGE_FAIL(error, "on this host --theme takes a theme's name; see --list-themes");
    if (options->task == TASK_IMPORT)
        return options->sources ||
               USAGE_FAIL(error, "--import needs a name, then the files or folders to import");
    g_autofree char *built_in =
        options->poster ? theme_find_folder(THEME_BUILT_IN, options->theme) : NULL;
    return !built_in ||
           USAGE_FAIL(error, "--poster is for your own photos; add --theme DIR or --import");
}

static bool open_theme(Options *options, GError **error)
{
    ThemeReach reach = options->restricted ? NAMES_ONLY : NAMES_OR_FOLDERS;
    options->request.theme = theme_open(options->theme, reach, options->poster, error);
    return options->request.theme;
}

static bool read_hosting(Options *options, const Flags *flags, GError **error)
{
    options->restricted = flags->values[FLAG_RESTRICTED];
    options->player = g_strdup(flags->values[FLAG_PLAYER]);
    guint64 idle = options->restricted ? DEFAULT_IDLE_SECONDS : 0;
    if (!read_number(flags, FLAG_IDLE, 1, LONGEST_IDLE_SECONDS, &idle, error))
        return false;
    options->idle_seconds = (int)idle;
    if (idle && !options->restricted)
        return USAGE_FAIL(error, "--idle is for a host's guests; add --restricted");
    if (options->player && !paths_name_is_plain(options->player))
        return USAGE_FAIL(error, "'%s' cannot name a player; use " PLAIN_NAME_RULE,
                          options->player);
    for (Flag flag = 0; options->restricted && flag < FLAGS; flag++)
        if (flags->values[flag] && !flag_is_open_to(flag, FOR_ADMIN))
            return fail_as_clash(BIT(RESTRICTED), (FlagSet)1 << flag, error);
    return true;
}

static bool read_display(Options *options, const Flags *flags, GError **error)
{
    return read_word(flags, FLAG_COLOR, colour_words, &options->colour, error) &&
           read_word(flags, FLAG_GRAPHICS, graphics_words, &options->graphics, error) &&
           read_word(flags, FLAG_LAYOUT, layout_words, &options->layout, error) &&
           read_word(flags, FLAG_MOTION, motion_words, &options->motion, error);
}

static bool read_errand(Options *options, const Flags *guest, GError **error)
{
    FlagSet stray = given_flags(guest) & ~ANYWHERE;
    options->task = TASK_HALL;
    if (stray)
        return USAGE_FAIL(error, "%s and --%s do not go together; leave one out",
                          guest->operands[0], flag_name(__builtin_ctzll(stray)));
    const char *wrong = visit_read_errand(guest->operands, &options->errand);
    return !wrong || USAGE_FAIL(error, "%s", wrong);
}

bool options_read(Options *options, char **arguments, GError **error)
{
    *options = (Options){
        .colour = NOT_GIVEN, .graphics = NOT_GIVEN, .layout = NOT_GIVEN, .motion = NOT_GIVEN};
    g_auto(Flags) own = {0}, guest = {0};
    if (!flags_read(&own, arguments, FOR_OWNER, error) || !read_hosting(options, &own, error))
        return false;
    const char *command = options->restricted ? g_getenv("SSH_ORIGINAL_COMMAND") : NULL;
    if (command && !flags_read_guest(&guest, command, error))
        return false;
    /* A guest's choice of game replaces the admin's. */
    const Flags *game = given_flags(&guest) & ~ANYWHERE ? &guest : &own;
    bool takes_theme = false;
    if (guest.operands ? !read_errand(options, &guest, error)
                       : !read_task(options, given_flags(game), &takes_theme, error))
        return false;
    if (options->task == TASK_HELP)
        options->help = flags_help(options->restricted ? FOR_GUEST : FOR_OWNER);
    return read_display(options, &own, error) && read_display(options, &guest, error) &&
           read_dealing(options, game, error) && read_theme(options, game, error) &&
           read_fixed_deal(options, game->values, error) && read_riddle(options, game, error) &&
           read_seats(&options->request, game, error) &&
           (!takes_theme || open_theme(options, error));
}

void options_clear(Options *options)
{
    g_clear_pointer(&options->request.theme, theme_unref);
    g_free(options->help);
    g_free(options->theme);
    g_free(options->export_folder);
    g_free(options->player);
    g_strfreev(options->sources);
}
