/* Works out which task the flags ask for, and checks that the rest belong with it. */
#include "cli/options.h"

#include "games/games.h"
#include "hall/connection.h"
#include "rules/series.h"
#include "screens/display.h"
#include "store/day.h"
#include "store/paths.h"
#include "store/theme_setting.h"
#include "store/words.h"
#include "ui/dialog.h"
#include "ui/layout.h"
#include "wire/hall_games.h"
#include "wire/words.h"

enum { DEFAULT_IDLE_SECONDS = 15 * 60, LONGEST_IDLE_SECONDS = 7 * 24 * 60 * 60 };

#define BIT FLAG_BIT
#define ROOM_ONLY (BIT(CLOCK) | BIT(UNRATED) | BIT(ROUNDS))
#define DEALING (LEVEL_FLAGS | BIT(THEME) | BIT(POSTER) | BIT(SEED))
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
    {TASK_GAME, "expedition", BIT(EXPEDITION) | BIT(TIER),
     BIT(DAILY) | BIT(SEED) | BIT(THEME) | BIT(POSTER) | BIT(SOLVE)},
    {TASK_GAME, "riddle", BIT(RIDDLE) | BIT(GRADE), BIT(DAILY) | BIT(SEED) | HEADLESS},
    {TASK_GAME, "solitaire", BIT(DAILY), BIT(EXPLORE) | HEADLESS},
    {TASK_GAME, "rush", BIT(RUSH), BIT(THEME) | BIT(POSTER) | BIT(SEED) | BIT(SOLVE)},
    {TASK_GAME, "nim", BIT(NIM) | BIT(MISERE) | BIT(COMPUTER_FIRST),
     BIT(COMPUTER) | BIT(SEED) | BIT(SOLVE)},
    {TASK_GAME, "duel", BIT(DUEL), BIT(COMPUTER) | DEALING | HEADLESS},
    {TASK_GAME, "versus", BIT(VERSUS) | BIT(NO_CALL) | BIT(COMPUTER), DEALING | HEADLESS},
    {TASK_GAME, "solitaire", DEALING | BIT(TWIST) | BIT(EXPLORE) | HEADLESS, 0},
};

static bool check_levels(FlagSet given, GError **error)
{
    FlagSet levels = given & LEVEL_FLAGS, others = levels & (levels - 1);
    return !others || flags_clash(levels, others, error);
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
        if (!(stray & ROOM_ONLY))
            return stray ? flags_clash(picking, stray, error) : check_levels(given, error);
        break;
    }
    if (given & ROOM_ONLY)
        return USAGE_FAIL(error, "--%s is for a room in a hall, as in: ssh -t host %s",
                          flag_name(__builtin_ctzll(given & ROOM_ONLY)),
                          given & BIT(CLOCK)     ? "duel WORD --clock 60"
                          : given & BIT(UNRATED) ? "duel WORD --unrated"
                                                 : "cup WORD --rounds 5");
    options->task = TASK_MENU;
    return true;
}

static bool read_fixed_deal(Options *options, char *const *values, GError **error)
{
    Request *request = &options->request;
    if (values[FLAG_CODE])
        options->game = game_of_code(values[FLAG_CODE], &request->code);
    if (values[FLAG_CODE] && !options->game)
        return USAGE_FAIL(error, "'%s' is not a puzzle code; check its %d characters for a typo",
                          values[FLAG_CODE], CODE_LENGTH);
    if (values[FLAG_CODE] && values[FLAG_RIDDLE] && options->game != &riddle_game)
        return USAGE_FAIL(error, "that code is not a riddle's; leave out --riddle");
    if (!values[FLAG_DAILY])
        return true;
    request->day = *values[FLAG_DAILY] ? day_read(values[FLAG_DAILY]) : day_today();
    if (!request->day)
        return USAGE_FAIL(error, "--daily takes a real date as YYYY-MM-DD, not '%s'",
                          values[FLAG_DAILY]);
    return request->day <= day_today() || !hall_is_near() ||
           USAGE_FAIL(error, "the hall opens no future daily; today is %s here",
                      day_text(day_today()).text);
}

static bool read_game(Options *options, const Flags *flags, GError **error)
{
    char *const *values = flags->values;
    Request *request = &options->request;
    guint64 seed = random_seed();
    if (!flags_number(flags, FLAG_SEED, 0, G_MAXUINT64, &seed, error) ||
        !read_fixed_deal(options, values, error))
        return false;
    request->seed = seed;
    request->is_seed_given = values[FLAG_SEED];
    request->is_named = values[FLAG_SEED] || values[FLAG_CODE] || values[FLAG_DAILY];
    request->solve = values[FLAG_SOLVE];
    request->export_folder = options->export_folder = g_strdup(values[FLAG_EXPORT]);
    request->progress = progress_on_a_line;
    return !options->game || !options->game->read_flags ||
           options->game->read_flags(flags, request, error);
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
    if (!flags_number(flags, FLAG_IDLE, 1, LONGEST_IDLE_SECONDS, &idle, error))
        return false;
    options->idle_seconds = (int)idle;
    if (idle && !options->restricted)
        return USAGE_FAIL(error, "--idle is for a host's guests; add --restricted");
    if (options->player && !paths_name_is_plain(options->player))
        return USAGE_FAIL(error, "'%s' cannot name a player; use " PLAIN_NAME_RULE,
                          options->player);
    for (Flag flag = 0; options->restricted && flag < FLAGS; flag++)
        if (flags->values[flag] && !flag_is_open_to(flag, FOR_ADMIN))
            return flags_clash(BIT(RESTRICTED), (FlagSet)1 << flag, error);
    return true;
}

static bool read_display(Options *options, const Flags *flags, GError **error)
{
    return flags_word(flags, FLAG_COLOR, colour_words, &options->colour, error) &&
           flags_word(flags, FLAG_GRAPHICS, graphics_words, &options->graphics, error) &&
           flags_word(flags, FLAG_LAYOUT, layout_words, &options->layout, error) &&
           flags_word(flags, FLAG_MOTION, motion_words, &options->motion, error);
}

/* ---- The words after a hall's host ---- */

static bool is_errand(const char *verb)
{
    return hall_is_near() &&
           (hall_game_of_word(verb) || g_str_equal(verb, "watch") || g_str_equal(verb, "cup"));
}

/* A cup's game is picked by the flag that has its name. `picking` gets that flag. */
static const HallGame *game_of_cup(FlagSet given, FlagSet *picking)
{
    for (Flag flag = 0; flag < FLAGS; flag++) {
        *picking = given & (FlagSet)1 << flag;
        if (*picking && hall_game_named(flag_name(flag)))
            return hall_game_named(flag_name(flag));
    }
    return given ? hall_games : NULL;
}

static bool read_errand(Options *options, const Flags *guest, GError **error)
{
    char *const *words = guest->operands;
    bool is_cup = g_str_equal(words[0], "cup");
    FlagSet given = flags_given(guest) & ~ANYWHERE, allowed = 0;
    const HallGame *offered = is_cup ? game_of_cup(given, &allowed) : hall_game_of_word(words[0]);
    options->task = TASK_HALL;
    options->game = offered ? game_named(offered->rules->name) : NULL;
    options->errand.kind = is_cup ? REQUEST_JOIN_CUP : offered ? REQUEST_SEEK : REQUEST_WATCH;
    if (offered)
        allowed |= options->game->room_flags | (hall_game_is_for_two(offered) ? BIT(CLOCK) : 0) |
                   (is_cup ? BIT(ROUNDS) : BIT(UNRATED));
    if (given & ~allowed)
        return USAGE_FAIL(error, "%s and --%s do not go together; leave one out", words[0],
                          flag_name(__builtin_ctzll(given & ~allowed)));
    if (words[1] && words[2])
        return USAGE_FAIL(error, "a room has one word, with no spaces");
    if (given && !words[1])
        return USAGE_FAIL(error, "options set up a private room; give its word, as in: %s WORD",
                          words[0]);
    const char *wrong = word_read(words[1] ? words[1] : "", options->errand.seek.word);
    return wrong ? USAGE_FAIL(error, "%s", wrong) : check_levels(given, error);
}

/* Only what differs from the hall's own settings, since any that do make a duel unrated. */
static bool read_room(Options *options, const Flags *guest, GError **error)
{
    const HallGame *offered = hall_game_named(game_name(options->game));
    Request *request = &options->request;
    guint64 usual = setting_seed(offered->settings, "clock"), clock = usual, rounds = 0;
    if (!flags_number(guest, FLAG_CLOCK, SHORTEST_CLOCK, LONGEST_CLOCK, &clock, error) ||
        !flags_number(guest, FLAG_ROUNDS, 1, MOST_CUP_ROUNDS, &rounds, error) ||
        (request->is_theme_given && !open_theme(options, error)))
        return false;
    g_autofree char *seconds = g_strdup_printf("clock=%d", (int)clock);
    if (request->is_theme_given)
        request->settings =
            settings_joined(theme_setting(request->theme).text, request->settings.text);
    request_add(request, clock == usual ? "" : seconds);
    request_add(request, guest->values[FLAG_UNRATED] && offered->is_rated ? "unrated=on" : "");
    Seek *seek = &options->errand.seek;
    seek->rounds = (int)rounds;
    g_strlcpy(seek->game, offered->rules->name, sizeof seek->game);
    g_strlcpy(seek->settings, request->settings.text, sizeof seek->settings);
    return true;
}

static bool check_operands(const Flags *flags, bool is_guest, GError **error)
{
    return !flags->operands || flags->values[FLAG_IMPORT] ||
           (is_guest && is_errand(flags->operands[0])) ||
           USAGE_FAIL(error, "'%s' is not an option; see --help", flags->operands[0]);
}

bool options_read(Options *options, char **arguments, GError **error)
{
    *options = (Options){
        .colour = NOT_GIVEN, .graphics = NOT_GIVEN, .layout = NOT_GIVEN, .motion = NOT_GIVEN};
    g_auto(Flags) own = {0}, guest = {0};
    if (!flags_read(&own, arguments, FOR_OWNER, error) || !check_operands(&own, false, error) ||
        !read_hosting(options, &own, error))
        return false;
    const char *command = options->restricted ? g_getenv("SSH_ORIGINAL_COMMAND") : NULL;
    if (command &&
        (!flags_read_guest(&guest, command, error) || !check_operands(&guest, true, error)))
        return false;
    /* A guest's choice of game replaces the admin's. */
    const Flags *game = guest.operands || flags_given(&guest) & ~ANYWHERE ? &guest : &own;
    bool takes_theme = false;
    if (guest.operands ? !read_errand(options, &guest, error)
                       : !read_task(options, flags_given(game), &takes_theme, error))
        return false;
    if (options->task == TASK_HELP)
        options->help = flags_help(options->restricted ? FOR_GUEST : FOR_OWNER);
    if (!read_display(options, &own, error) || !read_display(options, &guest, error) ||
        !read_game(options, game, error) || !read_theme(options, game, error))
        return false;
    if (options->task == TASK_HALL && options->game)
        return read_room(options, &guest, error);
    return !takes_theme || open_theme(options, error);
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
