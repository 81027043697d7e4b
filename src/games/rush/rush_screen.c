/* A run from its face-down cards to its results. The clock is the time since the start, so that
 * nothing stops it. */
#include "games/rush/rush_screen.h"

#include "games/rush/review.h"
#include "games/rush/rush_save.h"
#include "games/rush/rush_share.h"
#include "games/rush/rush_stats.h"
#include "games/rush/rush_view.h"
#include "games/sitting.h"
#include "setup/trouble.h"
#include "ui/dialog.h"
#include "ui/notice.h"
#include "ui/stack.h"

/* A new seed is short enough to be read out. */
enum { NEW_SEEDS = 1000 * 1000 * 1000 };

typedef enum { STAGE_READY, STAGE_RUNNING, STAGE_OVER } Stage;

typedef struct {
    Sitting sitting; /* has no attempt until the clock starts */
    Supply supply;
    bool is_seed_given;
    gint64 started;
    Bests bests; /* before this run, and after it once it is over */
    const char *news;
    Review review;
} RushScreen;

static RushTimekeeper *timekeeper;

const Action rush_keys[] = {BOARD_KEYS, ACTION_RESIGN, HOUSE_KEYS, ACTION_NONE};

static const Action ready_keys[] = {ACTION_START, HOUSE_KEYS, ACTION_NONE};
static const Action over_keys[] = {REVIEW_KEYS, ACTION_NEW,  ACTION_COPY, ACTION_REPLAY,
                                   ACTION_MENU, ACTION_QUIT, ACTION_NONE};

static KeptRun *kept(const RushScreen *game)
{
    return game->sitting.attempt->state;
}

static Stage stage_of(const RushScreen *game)
{
    return !game->sitting.attempt ? STAGE_READY : kept(game)->is_over ? STAGE_OVER : STAGE_RUNNING;
}

static int clock_of(const RushScreen *game)
{
    gint64 since = (g_get_monotonic_time() - game->started) / G_TIME_SPAN_MILLISECOND;
    return (int)MIN(since, G_MAXINT / 2);
}

static char *share_line_of(const RushScreen *game)
{
    return rush_share_line(&kept(game)->run, game->supply.theme,
                           !game->sitting.attempt->record->is_first_try);
}

static void finish(RushScreen *game)
{
    rush_leave(&kept(game)->run, clock_of(game));
    kept(game)->is_over = true;
    sitting_report(&game->sitting);
    game->news = bests_news(&game->bests, game->sitting.attempt->record);
    bests_read(&game->bests, game->sitting.player->shelf);
    game->sitting.screen.wake_at = 0;
    g_autofree char *line = share_line_of(game);
    notice_leave(stdout, line);
}

static void finish_and_review(RushScreen *game)
{
    finish(game);
    game->review = review_of(&kept(game)->run, &game->supply);
}

static void follow_clock(RushScreen *game)
{
    int at = clock_of(game);
    if (rush_is_over(&kept(game)->run.state, at))
        finish_and_review(game);
    else
        game->sitting.screen.wake_at = rush_next_tick(at);
}

/* Photographs may be slower to load than the last puzzle was to clear: that wait is free. */
static void lay_cards(RushScreen *game)
{
    const Rush *run = &kept(game)->run;
    gint64 asked = g_get_monotonic_time();
    supply_lay_or_tell(&game->supply, run->state.puzzle, &run->state.deal);
    Deal next = rush_deal(run->seed, run->state.puzzle + 1);
    supply_prepare(&game->supply, run->state.puzzle + 1, &next);
    game->started += g_get_monotonic_time() - asked;
}

static void start(RushScreen *game)
{
    if (!game->is_seed_given && !game->supply.theme && timekeeper && timekeeper())
        return;
    bests_read(&game->bests, game->sitting.player->shelf);
    g_autofree KeptRun *fresh = g_new0(KeptRun, 1);
    rush_start(&fresh->run, game->supply.seed);
    fresh->to_beat = game->bests.scores[SPAN_EVER];
    sitting_begin(&game->sitting, &rush_form, fresh, 0);
    game->started = g_get_monotonic_time();
    lay_cards(game);
    follow_clock(game);
}

static Outcome resign(void *asker)
{
    if (stage_of(asker) == STAGE_RUNNING)
        finish_and_review(asker);
    return stay();
}

static Outcome play(RushScreen *game, Command command)
{
    Rush *run = &kept(game)->run;
    int at = clock_of(game);
    if (rush_play(run, rush_view_act(&game->supply, at, command), at)) {
        sitting_report(&game->sitting);
        lay_cards(game);
    }
    follow_clock(game);
    if (command.action == ACTION_RESIGN && stage_of(game) == STAGE_RUNNING)
        return push(dialog_confirm("End this run?", "The clock is still running.", resign, game));
    return stay();
}

static Outcome run_again(const RushScreen *game, bool on_same_seed)
{
    g_autoptr(GError) error = NULL;
    Request request = {game->supply.seed, on_same_seed, .theme = game->supply.theme,
                       .is_theme_given = game->supply.theme, .progress = progress_of_loading};
    Screen *next = rush_screen(game->sitting.player, &request, &error);
    return start_or_tell(next, error);
}

static Outcome look_back(RushScreen *game, Command command)
{
    if (command.action == ACTION_NEW || command.action == ACTION_REPLAY)
        return run_again(game, command.action == ACTION_REPLAY);
    g_autofree char *line = share_line_of(game);
    if (command.action == ACTION_COPY)
        rush_share_copy(line);
    return review_act(&game->review, &game->supply, command);
}

static Outcome act(Screen *screen, Command command)
{
    RushScreen *game = (RushScreen *)screen;
    if (stage_of(game) == STAGE_RUNNING)
        return play(game, command);
    if (stage_of(game) == STAGE_OVER)
        return look_back(game, command);
    if (command.action == ACTION_START)
        start(game);
    return stay();
}

static void draw_ready(RushScreen *game, Rect window)
{
    RushView view = {&(RushState){.ends_at = RUSH_MS},
                     .cover = RUSH_IN_BRIEF "Press Space to start.", .lanes = &(Lanes){0},
                     .keys = ready_keys};
    rush_view_draw(&view, &game->supply, window);
}

static void draw_running(RushScreen *game, Rect window)
{
    const Rush *run = &kept(game)->run;
    int at = clock_of(game);
    Lanes lanes = bests_pace(&game->bests, run->state.score, at);
    rush_view_draw(&(RushView){&run->state, at, .lanes = &lanes, .keys = rush_keys}, &game->supply,
                   window);
}

static void draw_over(RushScreen *game, Rect window)
{
    Lanes lanes = bests_beside(&game->bests, kept(game)->run.state.score);
    const char *plain = game->sitting.attempt->record->is_first_try
                            ? "The run is over."
                            : "A repeated seed sets no record.";
    ReviewWords words = {game->news ? game->news : plain, game->news ? STYLE_GOOD : STYLE_PLAIN,
                         &lanes, over_keys};
    review_draw(&game->review, &game->supply, &words, window);
}

static void draw(Screen *screen, Rect window)
{
    static void (*const stages[])(RushScreen *, Rect) = {draw_ready, draw_running, draw_over};
    RushScreen *game = (RushScreen *)screen;
    stages[stage_of(game)](game, window);
}

static const Action *actions(const Screen *screen)
{
    static const Action *const stages[] = {ready_keys, rush_keys, over_keys};
    return stages[stage_of((const RushScreen *)screen)];
}

static const char *at_stake(const Screen *screen)
{
    bool is_running = stage_of((const RushScreen *)screen) == STAGE_RUNNING;
    return is_running ? "A run that is left is over. The clock is still running." : NULL;
}

static void clear(Screen *screen)
{
    RushScreen *game = (RushScreen *)screen;
    if (stage_of(game) == STAGE_RUNNING)
        finish(game);
    supply_clear(&game->supply);
    sitting_clear(screen);
}

Screen *rush_screen(Player *player, const Request *request, GError **error)
{
    static const ScreenKind kind = {draw, act, .actions = actions, .clear = clear,
                                    .at_stake = at_stake};
    RushScreen *game = g_new0(RushScreen, 1);
    game->sitting = (Sitting){{&kind, .topic = rush_form.name}, .player = player};
    game->is_seed_given = request->is_seed_given;
    game->supply.seed = request->is_seed_given ? request->seed : random_seed() % NEW_SEEDS;
    game->supply.theme = request->is_theme_given ? theme_ref(request->theme) : NULL;
    Deal first = rush_deal(game->supply.seed, 0);
    if (supply_lay(&game->supply, 0, &first, request->progress, error))
        return &game->sitting.screen;
    screen_free(&game->sitting.screen);
    return NULL;
}

void rush_set_timekeeper(RushTimekeeper *given)
{
    timekeeper = given;
}
