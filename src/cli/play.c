/* Loads the first screen before taking the terminal, so that a failure is one plain line. */
#include "cli/play.h"

#include "games/nim/nim.h"
#include "screens/choices.h"
#include "screens/display.h"
#include "screens/launch.h"
#include "screens/menu.h"
#include "term/session.h"
#include "ui/loop.h"
#include "ui/notice.h"
#include "ui/progress.h"

static Screen *continue_latest(Profile *profile, GError **error)
{
    g_autoptr(Save) save = save_latest(profile);
    if (save)
        return launch_save(profile, save, progress_on_a_line, error);
    g_set_error(error, STORE_ERROR, STORE_ERROR_MISSING,
                "there is no saved game to continue; run imagenim to start one");
    return NULL;
}

/* `theme` is there for the games that deal from one. */
static Screen *first_screen(const Options *options, Profile *profile, Theme *theme, GError **error)
{
    Seats seats = {.rival = options->rival, .seed = options->seed};
    Match match = match_new(&seats, options->level, !options->no_call);
    Nim nim = nim_new(&seats, &options->nim, options->computer_first);
    switch (options->task) {
    case TASK_SOLITAIRE:
        return launch_solitaire(profile, theme, options->seed, options->level, options->explore,
                                progress_on_a_line, error);
    case TASK_VERSUS:
        return launch_versus(profile, theme, &match, progress_on_a_line, error);
    case TASK_CODE:
        return launch_deal(profile, &options->deal, 0, options->explore, error);
    case TASK_DAILY:
        return launch_daily(profile, options->day, options->explore, error);
    case TASK_NIM:
        return nim_screen(profile, &nim);
    case TASK_CONTINUE:
        return continue_latest(profile, error);
    default:
        return menu_screen_with_welcome(profile);
    }
}

static bool run(const Options *options, Profile *profile, Screen *first, GError **error)
{
    if (!session_open(!options->restricted)) {
        first->unsaved = false;
        screen_free(first);
        return STORE_FAIL(error, STORE_ERROR_FAILED,
                          "this terminal cannot place its cursor; try TERM=xterm-256color");
    }
    DisplayMemory memory = {profile, options->colour, options->graphics, NULL};
    bool was_active = loop_run(first, &(LoopSettings){options->idle_seconds * G_TIME_SPAN_SECOND,
                                                      display_recall, &memory});
    session_close();
    g_free(memory.kind);
    if (!was_active)
        notice_leave(stderr, options->player
                                 ? "the game was left idle; it is saved, and --continue resumes it"
                                 : "the game was left idle, and has ended");
    return true;
}

bool play(const Options *options, GError **error)
{
    g_autoptr(Profile) profile = profile_open(options->player, options->restricted, notice_post);
    g_autoptr(Theme) theme = NULL;
    if (options->task == TASK_SOLITAIRE || options->task == TASK_VERSUS) {
        theme = theme_open(options->theme, choices_reach(profile), options->poster, error);
        if (!theme)
            return false;
    }
    if (!session_has_terminal())
        return STORE_FAIL(error, STORE_ERROR_FAILED,
                          "a game needs a terminal; over SSH add -t, as in ssh -t host%s",
                          options->restricted ? "" : " imagenim, or else use --solve or --export");
    Screen *first = first_screen(options, profile, theme, error);
    progress_end_line();
    return first && run(options, profile, first, error);
}
