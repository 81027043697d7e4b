/* Solving, exporting, importing and listing. What they print is a contract with scripts. */
#include "cli/commands.h"

#include "engine/versus.h"
#include "screens/common.h"
#include "store/export.h"
#include "store/import.h"
#include "store/stats.h"
#include "term/signals.h"
#include "ui/notice.h"
#include "ui/progress.h"

bool command_is_asked(const Options *options)
{
    return options->task >= TASK_STATS || options->solve || options->export_folder;
}

static void G_GNUC_PRINTF(1, 2) print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    notice_print(stdout, line);
}

static Hand *load_hand(const Options *options, GError **error)
{
    if (options->task == TASK_CODE || options->task == TASK_DAILY)
        return hand_for_deal(&options->deal, error);
    g_autoptr(Theme) theme = theme_open(options->theme, NAMES_OR_FOLDERS, options->poster, error);
    return theme ? hand_deal(theme, options->seed, progress_on_a_line, error) : NULL;
}

static bool solve_and_export(const Options *options, GError **error)
{
    g_autoptr(Hand) hand = load_hand(options, error);
    progress_end_line();
    if (!hand)
        return false;
    common_leave_skipped(hand->skipped);
    Round round = match_new(&(Seats){.seed = options->seed}, options->level, true).rounds[0];
    Mix mix = options->task == TASK_VERSUS      ? round.start
              : options->task == TASK_SOLITAIRE ? deal_first_mix(options->seed, options->level)
                                                : options->deal.mix;
    table_show(hand->table, mix);
    if (options->export_folder && !export_table(hand->table, options->export_folder, error))
        return false;
    if (options->solve)
        print("%s", mix_text(mix).text);
    if (options->solve && options->task == TASK_VERSUS)
        print("%d %d", round.targets[0] + 1, round.targets[1] + 1);
    return true;
}

static void solve_nim(const NimPosition *position)
{
    NimMove move = nim_winning_move(position);
    if (move.count)
        print("%d %d", move.row + 1, move.count);
    else
        print("none");
}

static void print_stats(const Options *options)
{
    g_autoptr(Profile) profile = profile_open(options->player, options->restricted, notice_post);
    g_autoptr(Stats) stats = stats_load(profile);
    print("Games %d", stats->first_tries + stats->replays);
    print("First tries %d", stats->first_tries);
    print("Daily streak %d", stats->streak);
    print("Best streak %d", stats->best_streak);
    print("Ladder at %d cards", stats->rung);
    for (guint i = 0; i < stats->tallies->len; i++) {
        const Tally *tally = &g_array_index(stats->tallies, Tally, i);
        if (i == 0 || tally[-1].section != tally->section)
            printf("\n%s\n", stats_section_title(tally->section));
        g_autoptr(GString) counts = g_string_new(NULL);
        for (int column = 0; stats_columns(tally->section)[column]; column++)
            g_string_append_printf(counts, "%s %s %d", column ? "," : "",
                                   stats_columns(tally->section)[column], tally->counts[column]);
        print("  %s:%s", tally->label, counts->str);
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
        common_leave_skipped(skipped);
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
    case TASK_NIM:
        solve_nim(&options->nim);
        return true;
    case TASK_IMPORT:
        return import(options, error);
    case TASK_REMOVE_THEME:
        return import_remove_theme(options->theme, error);
    default:
        return solve_and_export(options, error);
    }
}
