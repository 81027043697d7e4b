/* Stats, importing and listing. What they print is a contract with scripts. */
#include "cli/commands.h"

#include "games/games.h"
#include "hall/visit.h"
#include "setup/trouble.h"
#include "store/import.h"
#include "term/signals.h"
#include "ui/dialog.h"
#include "ui/notice.h"

bool command_is_asked(const Options *options)
{
    return options->task >= TASK_STATS || options->request.solve || options->export_folder;
}

static void G_GNUC_PRINTF(1, 2) print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    notice_print(stdout, line);
}

static void print_section(const History *history, const GameKind *game, const Section *section)
{
    g_autoptr(GArray) tallies = stats_tally(history, game_name(game), section);
    if (tallies->len > 0)
        printf("\n%s\n", section->title);
    for (guint i = 0; i < tallies->len; i++) {
        const Tally *tally = &g_array_index(tallies, Tally, i);
        g_autoptr(GString) counts = g_string_new(NULL);
        for (int column = 0; section->columns[column]; column++)
            g_string_append_printf(counts, "%s %s %d", column ? "," : "", section->columns[column],
                                   tally->counts[column]);
        print("  %s:%s", tally->label, counts->str);
    }
}

/* The first game's lines stand alone. Another's come under its title, once it has been played. */
static void print_summary(const History *history, const GameKind *game)
{
    bool is_first = game == games[0];
    if (!game->summarise || !(is_first || history_has_game(history, game_name(game))))
        return;
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    game->summarise(history, lines);
    if (!is_first)
        printf("\n%s\n", game->title);
    for (guint i = 0; i < lines->len; i++)
        print("%s%s", is_first ? "" : "  ", (char *)lines->pdata[i]);
}

static void print_stats(const Options *options)
{
    g_autoptr(Player) player = games_open_player(options->player, options->restricted);
    visit_collect(player);
    g_autoptr(History) history = shelf_history(player->shelf);
    for (const GameKind *const *game = games; *game; game++) {
        print_summary(history, *game);
        for (const Section *section = (*game)->sections; section && section->title; section++)
            print_section(history, *game, section);
    }
}

static void list_themes(void)
{
    g_autoptr(GPtrArray) themes = theme_list(notice_post);
    for (guint i = 0; i < themes->len; i++) {
        const Theme *theme = themes->pdata[i];
        /* Two spaces always end the name, which may hold single ones. */
        print("%-10s  %s (%u cards)", theme->name,
              theme->kind == THEME_IMPORTED ? "Imported" : theme->title, theme->files->len);
    }
}

static bool import(const Options *options, GError **error)
{
    g_autoptr(GPtrArray) skipped = g_ptr_array_new_with_free_func(g_free);
    Import request = {options->theme, (const char *const *)options->sources, options->poster,
                      progress_on_a_line};
    signals_catch_stops();
    int taken = import_theme(&request, skipped, error);
    progress_end_line();
    if (taken) {
        tell_skipped_at_exit(skipped);
        notice_print_remaining();
        print("Imported %d pictures as '%s', and skipped %u.", taken, options->theme, skipped->len);
    }
    return taken > 0;
}

bool command_run(const Options *options, GError **error)
{
    switch (options->task) {
    case TASK_HELP:
        fputs(options->help, stdout);
        return true;
    case TASK_VERSION:
        print("%s", PACKAGE_STRING);
        return true;
    case TASK_STATS:
        print_stats(options);
        return true;
    case TASK_LIST_THEMES:
        list_themes();
        return true;
    case TASK_IMPORT:
        return import(options, error);
    case TASK_REMOVE_THEME:
        return import_remove_theme(options->theme, error);
    default:
        return options->game->answer(&options->request, error);
    }
}
