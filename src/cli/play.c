/* Loads the first screen before taking the terminal, so that a failure is one plain line. */
#include "cli/play.h"

#include "games/games.h"
#include "hall/connection.h"
#include "hall/hall.h"
#include "hall/visit.h"
#include "screens/display.h"
#include "screens/house.h"
#include "screens/menu.h"
#include "store/pixel_cache.h"
#include "term/events.h"
#include "term/session.h"
#include "ui/dialog.h"
#include "ui/loop.h"
#include "ui/miniature.h"
#include "ui/notice.h"

static Screen *continue_latest(Player *player, GError **error)
{
    g_autoptr(GPtrArray) attempts = shelf_unfinished(player->shelf);
    if (attempts->len > 0)
        return games_resume(player, attempts->pdata[0], progress_on_a_line, error);
    g_set_error(error, STORE_ERROR, STORE_ERROR_MISSING,
                "there is no saved game to continue; run imagenim to start one");
    return NULL;
}

static Screen *first_screen(const Options *options, Player *player, GError **error)
{
    if (options->task == TASK_GAME)
        return options->game->launch(player, &options->request, error);
    if (options->task == TASK_HALL && hall_is_connected())
        return hall_screen(player, menu_screen);
    return options->task == TASK_CONTINUE ? continue_latest(player, error)
                                          : menu_screen_with_welcome(player);
}

static void say_goodbye(Player *player, bool was_idle)
{
    player_flush(player);
    bool has_disk = profile_has_disk(player->profile);
    bool is_saved = has_disk && !shelf_would_lose(player->shelf);
    if (was_idle)
        notice_leave(stderr, is_saved
                                 ? "the game was left idle; it is saved, and --continue resumes it"
                                 : "the game was left idle, and has ended");
    if (has_disk && !is_saved)
        notice_leave(stderr, "the last moves could not be written, and are lost");
}

static bool run(const Options *options, Player *player, Screen *first, GError **error)
{
    if (!session_open(!options->restricted)) {
        screen_free(first);
        return STORE_FAIL(error, STORE_ERROR_FAILED,
                          "this terminal cannot place its cursor; try TERM=xterm-256color");
    }
    visit_run_errand(options->task == TASK_HALL ? &options->errand : NULL);
    display_recall_look(player->settings, options->layout, options->motion);
    DisplayMemory memory = {player->settings, options->colour, options->graphics,
                            .began_at_menu = menu_is(first)};
    stack_set_house(house_of(player));
    bool was_active = loop_run(first, &(LoopSettings){options->idle_seconds * G_TIME_SPAN_SECOND,
                                                      display_recall, &memory});
    visit_end(was_active && !events_have_ended());
    say_goodbye(player, !was_active);
    session_close();
    g_free(memory.kind);
    return true;
}

bool play(const Options *options, GError **error)
{
    if (!session_has_terminal())
        return STORE_FAIL(error, STORE_ERROR_FAILED,
                          "a game needs a terminal; over SSH add -t, as in ssh -t host%s",
                          options->restricted ? "" : " imagenim, or else use --solve or --export");
    g_autoptr(Player) player = games_open_player(options->player, options->restricted);
    miniatures_share((Commons){pixel_cache_recall, pixel_cache_remember});
    visit_begin(player);
    Screen *first = first_screen(options, player, error);
    progress_end_line();
    return first && run(options, player, first, error);
}
