/* Shows the referee's latest view of a race, and sends it the keys. It judges no move itself. */
#include "hall/race_screen.h"

#include "games/rush/review.h"
#include "games/rush/rush_save.h"
#include "games/rush/rush_share.h"
#include "games/rush/rush_stats.h"
#include "games/rush/rush_view.h"
#include "hall/link.h"
#include "hall/race_field.h"
#include "hall/talk.h"
#include "ui/dialog.h"
#include "ui/notice.h"
#include "ui/stack.h"

typedef struct {
    Screen screen;
    Player *player;
    RaceView view;  /* a copy, since the link may hear of the next room before this one closes */
    gint64 started; /* when the race's clock read zero, or will */
    Supply supply;
    Bests bests;
    Review review;
    const char *news;
    char *share_line; /* NULL until the guest's own run is in their stats */
} Race;

static int clock_of(const Race *race)
{
    const RaceView *view = &race->view;
    gint64 since = (g_get_monotonic_time() - race->started) / G_TIME_SPAN_MILLISECOND;
    return view->room.is_over ? view->at : (int)MIN(since, view->at < 0 ? -1 : G_MAXINT / 2);
}

static bool is_racer(const Race *race)
{
    return race->view.room.viewer != NOBODY;
}

static bool is_alone(const Race *race)
{
    return is_racer(race) && race->view.room.player_count == 1;
}

static bool shows_board(const Race *race)
{
    return race->view.shown != NOBODY && !rush_is_over(&race->view.state, clock_of(race));
}

static bool is_racing(const Race *race)
{
    return is_racer(race) && shows_board(race) && race->view.at >= 0;
}

static bool shows_review(const Race *race)
{
    return race->view.shown != NOBODY && race->view.room.is_over;
}

#define KEYS(...)                                                                                  \
    {                                                                                              \
        __VA_ARGS__, ACTION_BACK, ACTION_QUIT, ACTION_NONE                                         \
    }

static const Action *replay_keys(const Race *race)
{
    static const Action playing[] = KEYS(ACTION_HURRY, ACTION_FOLLOW, ACTION_REPLAY);
    static const Action over[] = KEYS(REVIEW_KEYS, ACTION_FOLLOW, ACTION_REPLAY);
    return race->view.room.is_over ? over : playing;
}

static const Action *actions(const Screen *screen)
{
    static const Action watching[] = KEYS(ACTION_HELP), watched[] = KEYS(ACTION_WATCH_AGAIN);
    static const Action waiting[] = KEYS(ACTION_SAY, ACTION_HELP);
    static const Action racing[] = KEYS(BOARD_KEYS, ACTION_RESIGN, ACTION_SAY);
    static const Action ran[] = KEYS(REVIEW_KEYS, ACTION_NEW, ACTION_COPY, ACTION_WATCH_AGAIN);
    static const Action raced[] =
        KEYS(REVIEW_KEYS, ACTION_REMATCH, ACTION_WATCH_AGAIN, ACTION_SAY, ACTION_COPY);
    const Race *race = (const Race *)screen;
    if (race->view.room.is_replay)
        return replay_keys(race);
    if (!race->view.room.is_over)
        return is_racing(race) ? racing : is_racer(race) ? waiting : watching;
    return is_alone(race) ? ran : is_racer(race) ? raced : watched;
}

static void add_to_stats(Race *race)
{
    Shelf *shelf = race->player->shelf;
    KeptRun kept = {race->view.run, .is_over = true, race->bests.scores[SPAN_EVER]};
    g_autoptr(Attempt) attempt = shelf_begin(shelf, &rush_form, &kept, NULL, 0);
    race->news = bests_news(&race->bests, attempt->record);
    bests_read(&race->bests, shelf);
    race->share_line = rush_share_line(&kept.run, NULL, !attempt->record->is_first_try);
    notice_leave(stdout, race->share_line);
}

static void lay_cards(Race *race, bool has_review)
{
    const RaceView *view = &race->view;
    if (shows_review(race) && !has_review) {
        race->review = review_of(&view->run, &race->supply);
    } else if (shows_board(race)) {
        supply_lay_or_tell(&race->supply, view->state.puzzle, &view->state.deal);
        supply_prepare(&race->supply, view->state.puzzle + 1, &view->next);
    }
}

static void catch_up(Race *race)
{
    bool has_review = race->review.run && race->view.shown == link_race()->shown;
    /* Another racer's review would take the cards from under a teaching view. */
    bool may_be_teaching = race->review.run && stack_screen(0) != &race->screen;
    if (link_room()->id != race->view.room.id || (may_be_teaching && !has_review))
        return;
    race->view = *link_race();
    race->started = g_get_monotonic_time() - (race->view.at + link_age()) * G_TIME_SPAN_MILLISECOND;
    lay_cards(race, has_review);
    if (shows_review(race) && is_racer(race) && !race->share_line)
        add_to_stats(race);
    race->screen.wake_at = race->view.room.is_over ? 0 : rush_next_tick(race->view.at + link_age());
}

static void draw_board(Race *race, Rect window)
{
    const RaceView *view = &race->view;
    int at = clock_of(race);
    Lanes lanes = is_alone(race) ? bests_pace(&race->bests, view->state.score, at)
                                 : field_lanes(view, at, false);
    Sentence remark = field_remark(view);
    g_autofree char *cover = g_strconcat(RUSH_IN_BRIEF, field_countdown(at).text, NULL);
    rush_view_draw(&(RushView){&view->state, MAX(at, 0), at < 0 ? cover : NULL,
                               *remark.text ? remark.text : NULL, &lanes, actions(&race->screen),
                               .needs_hints = view->room.is_replay},
                   &race->supply, window);
}

static void draw_review(Race *race, Rect window)
{
    const RaceView *view = &race->view;
    Lanes lanes = field_lanes(view, view->at, true);
    lanes_rank(&lanes);
    if (is_alone(race))
        lanes = bests_beside(&race->bests, view->state.score);
    Sentence verdict = field_verdict(view);
    const char *ranking = is_racer(race) && !view->room.is_ranked ? " Unranked." : "";
    g_autofree char *news =
        is_alone(race)
            ? g_strconcat(race->news ? race->news : "The run is over.", ranking, NULL)
            : g_strconcat(verdict.text, ranking, race->news ? " " : "", race->news, NULL);
    bool is_good = race->news || (is_racer(race) && !is_alone(race) && lanes.runners[0].is_own);
    ReviewWords words = {news, is_good ? STYLE_GOOD : STYLE_PLAIN, &lanes, actions(&race->screen)};
    review_draw(&race->review, &race->supply, &words, window);
}

static void draw(Screen *screen, Rect window)
{
    Race *race = (Race *)screen;
    if (shows_review(race))
        draw_review(race, window);
    else if (shows_board(race) && race->supply.hand)
        draw_board(race, window);
    else
        field_draw(&race->view, clock_of(race), actions(screen), window);
}

static const char *at_stake(const Screen *screen)
{
    return is_racing((const Race *)screen) ? "Your run ends, with the score that it has." : NULL;
}

static Outcome resign(void *race G_GNUC_UNUSED)
{
    link_play(REQUEST_RESIGN, 0);
    return stay();
}

static Outcome leave(void *race G_GNUC_UNUSED)
{
    return pop();
}

static Outcome work_board(Race *race, Command command)
{
    int place = rush_view_act(&race->supply, clock_of(race), command);
    if (place >= 0)
        link_play(REQUEST_MOVE, place);
    return stay();
}

static Outcome act(Screen *screen, Command command)
{
    Race *race = (Race *)screen;
    const RoomView *room = &race->view.room;
    if (command.action == ACTION_UNCOMPARE && !race->supply.board.comparing)
        command.action = ACTION_BACK;
    switch (command.action) {
    case ACTION_WAKE:
        catch_up(race);
        return stay();
    case ACTION_BACK:
        return is_racing(race) ? push(dialog_confirm("Leave?", at_stake(screen), leave, race))
                               : pop();
    case ACTION_RESIGN:
        return push(dialog_confirm("End your run?", "The clock is still running.", resign, race));
    case ACTION_SAY:
        return push(talk_screen());
    case ACTION_NEW:
    case ACTION_REMATCH:
    case ACTION_REPLAY:
        link_play(REQUEST_AGAIN, 0);
        return stay();
    case ACTION_WATCH_AGAIN:
        link_ask((WireRequest){.kind = REQUEST_REPLAY, .id = room->replay});
        return stay();
    case ACTION_HURRY:
        link_play(REQUEST_READY, 0);
        return stay();
    case ACTION_FOLLOW:
        link_play(REQUEST_FOLLOW, (race->view.shown + 1) % room->player_count);
        return stay();
    case ACTION_COPY:
        rush_share_copy(race->share_line);
        return stay();
    default:
        return shows_review(race) ? review_act(&race->review, &race->supply, command)
               : is_racing(race)  ? work_board(race, command)
                                  : stay();
    }
}

static void clear(Screen *screen)
{
    Race *race = (Race *)screen;
    supply_clear(&race->supply);
    g_free(race->share_line);
}

Screen *race_screen(Player *player)
{
    static const Action help_keys[] = {BOARD_KEYS, ACTION_SAY, ACTION_RESIGN, HOUSE_KEYS,
                                       ACTION_NONE};
    static const ScreenKind kind = {draw,
                                    act,
                                    .actions = actions,
                                    .clear = clear,
                                    .at_stake = at_stake,
                                    .help_keys = help_keys};
    Race *race = g_new0(Race, 1);
    race->screen = (Screen){&kind, .topic = rush_form.name};
    race->player = player;
    race->view.room.id = link_room()->id;
    bests_read(&race->bests, player->shelf);
    catch_up(race);
    return &race->screen;
}

bool race_take_over_run(void)
{
    const Status *status = link_status();
    bool is_free = status->you.rating && !status->room && !status->is_waiting;
    if (is_free)
        link_ask((WireRequest){.kind = REQUEST_RUN});
    return is_free;
}
