/* A run from its face-down cards to its results: alone, in a race, watched or replayed. */
#include "games/rush/rush_screen.h"

#include "games/result.h"
#include "games/rush/field.h"
#include "games/rush/review.h"
#include "games/rush/rush_board.h"
#include "games/rush/rush_stats.h"
#include "ui/notice.h"
#include "ui/stack.h"

/* Rivals' scores come on the second, and one frame then shows both. */
#define LANES_PATIENCE (30 * G_TIME_SPAN_MILLISECOND)

typedef struct {
    Sitting sitting;
    int64_t room;
    Supply supply;
    Bests bests; /* before this run, and after it once it is in the stats */
    const char *news;
    char *share_line; /* NULL until then */
    Rush reviewed;    /* a copy, since a replay may turn to another racer under a teaching view */
    int reviewed_seat;
    Review review;
} RushScreen;

const Action rush_keys[] = {BOARD_KEYS, ACTION_RESIGN, HOUSE_KEYS, ACTION_NONE};

static bool is_alone(const Link *link)
{
    return link->room.seat_count == 1 && link->room.viewer != NOBODY && !link->is_replay;
}

static bool has_yet_to_start(const Link *link)
{
    return link->room.at < 0 || (!link->room.is_running && !link->room.is_over);
}

static bool shows_board(const Link *link)
{
    const RushView *view = link->view;
    return link->room.viewer != NOBODY && !link->room.is_over &&
           !rush_is_over(&view->state, link_time(link));
}

static bool is_racing(const Link *link)
{
    return shows_board(link) && !link->is_replay && !has_yet_to_start(link);
}

static bool shows_review(const Link *link)
{
    return link->room.viewer != NOBODY && link->room.is_over;
}

static const Action *actions(const Screen *screen)
{
    static const Action racing[] = {BOARD_KEYS, ACTION_NONE};
    static const Action reviewing[] = {REVIEW_KEYS, ACTION_NONE};
    static const Action sharing[] = {REVIEW_KEYS, ACTION_COPY, ACTION_NONE};
    static const Action waiting[] = {ACTION_NONE};
    const RushScreen *game = (const RushScreen *)screen;
    const Link *link = game->sitting.link;
    if (shows_review(link))
        return sitting_keys(&game->sitting, game->share_line ? sharing : reviewing);
    return sitting_keys(&game->sitting, is_racing(link) ? racing : waiting);
}

/* ---- Following the link ---- */

static void take_record(RushScreen *game)
{
    const Link *link = game->sitting.link;
    const RushView *view = link->view;
    if (!link->record || game->share_line)
        return;
    game->news = bests_news(&game->bests, link->record);
    bests_read(&game->bests, link->player->shelf);
    game->share_line = rush_share_line(&view->run, link->theme, !link->record->is_first_try);
    notice_leave(stdout, game->share_line);
}

static void begin(RushScreen *game)
{
    const Link *link = game->sitting.link;
    game->room = link->room.id;
    game->review.run = NULL;
    game->news = NULL;
    g_clear_pointer(&game->share_line, g_free);
    supply_begin(&game->supply, link->theme, setting_seed(link->room.settings, "cards"));
    bests_read(&game->bests, link->player->shelf);
}

/* Photographs may be slower to load than the last puzzle was to clear: that wait is free. */
static void lay_cards(RushScreen *game)
{
    Link *link = game->sitting.link;
    const RushView *view = link->view;
    if (supply_has_laid(&game->supply, view->state.puzzle) && game->supply.ahead)
        return;
    gint64 asked = g_get_monotonic_time();
    supply_lay_or_tell(&game->supply, view->state.puzzle, &view->state.deal);
    supply_prepare(&game->supply, view->state.puzzle + 1, &view->next);
    if (link->kind->excuse)
        link->kind->excuse(link, g_get_monotonic_time() - asked);
}

static void take_view(RushScreen *game)
{
    const Link *link = game->sitting.link;
    const RushView *view = link->view;
    if (game->room != link->room.id)
        begin(game);
    take_record(game);
    if (shows_board(link)) {
        lay_cards(game);
    } else if (shows_review(link) &&
               (!game->review.run || game->reviewed_seat != link->room.viewer)) {
        game->reviewed = view->run;
        game->reviewed_seat = link->room.viewer;
        game->review = review_of(&game->reviewed, &game->supply);
    } else if (view->cleared) {
        supply_lay_or_tell(&game->supply, view->cleared - 1, &view->last_cleared);
    }
    const RoomView *room = &link->room;
    int countdown = room->is_over ? room->rematch_ms : room->resumes_ms;
    bool ticks = countdown || (room->is_running && !room->is_over);
    gint64 tick = rush_next_tick((countdown ? -countdown : room->at) + link_age(link));
    if (room->seat_count > 1)
        tick += LANES_PATIENCE;
    sitting_wake(&game->sitting, ticks ? tick : 0);
}

/* ---- Drawing ---- */

static void draw_board(RushScreen *game, Rect window)
{
    const Link *link = game->sitting.link;
    const RushView *view = link->view;
    int at = link_time(link);
    Lanes lanes = !is_alone(link)          ? field_lanes(link, false)
                  : has_yet_to_start(link) ? (Lanes){0}
                                           : bests_pace(&game->bests, view->state.score, at);
    Sentence remark = field_remark(link);
    bool awaits_key = keymap_find(actions(&game->sitting.screen), ' ').action == ACTION_START;
    const char *brief = layout_is_upright(window)
                            ? "Tap the mix's cards.\nA miss costs 10 s."
                            : "Find the mix: keys 1-8.\nA miss costs 10 seconds.";
    const char *start = layout_is_upright(window) ? "Tap here to start." : "Press Space to start.";
    g_autofree char *cover =
        g_strconcat(brief, "\n\n", awaits_key ? start : field_countdown(link).text, NULL);
    RushBoard board = {&view->state,
                       MAX(at, 0),
                       has_yet_to_start(link) ? cover : NULL,
                       *remark.text ? remark.text : NULL,
                       &lanes,
                       actions(&game->sitting.screen),
                       .needs_hints = link->is_replay};
    rush_board_draw(&board, &game->supply, window);
}

static char *news_of(const RushScreen *game)
{
    const Link *link = game->sitting.link;
    Sentence rematch = field_rematch(link);
    bool is_repeat = link->record && !link->record->is_first_try;
    bool has_recording = false;
    for (int seat = 0; seat < link->room.seat_count && !link->is_replay; seat++)
        has_recording |= link->room.seats[seat].is_recording;
    const char *ranking = has_recording || link->room.rated == UNRATED_KEYLESS ? " Unranked." : "";
    const char *news = *rematch.text ? rematch.text : game->news;
    if (!is_alone(link))
        return g_strconcat(field_verdict(link).text, ranking, news ? " " : "", news, NULL);
    return g_strconcat(news        ? news
                       : is_repeat ? "A repeated seed sets no record."
                                   : "The run is over.",
                       ranking, NULL);
}

static void draw_review(RushScreen *game, Rect window)
{
    const Link *link = game->sitting.link;
    Lanes lanes = field_lanes(link, true);
    lanes_rank(&lanes);
    bool has_won = !link->is_replay && !is_alone(link) && lanes.runners[0].is_own;
    if (is_alone(link))
        lanes = bests_beside(&game->bests, game->reviewed.state.score);
    g_autofree char *news = news_of(game);
    ReviewWords words = {news, game->news || has_won ? STYLE_GOOD : STYLE_PLAIN, &lanes,
                         actions(&game->sitting.screen)};
    review_draw(&game->review, &game->supply, &words, window);
}

static void draw(Screen *screen, Rect window)
{
    RushScreen *game = (RushScreen *)screen;
    const Link *link = game->sitting.link;
    if (game->review.run)
        draw_review(game, window);
    else if (shows_board(link) && game->supply.hand)
        draw_board(game, window);
    else
        field_draw(link, &game->supply, actions(screen), window);
}

/* ---- Keys ---- */

static Outcome answer(RushScreen *game, Command command)
{
    Link *link = game->sitting.link;
    if (command.action == ACTION_COPY) {
        result_copy(game->share_line);
        return stay();
    }
    if (game->review.run && command.action != ACTION_WAKE) {
        Outcome outcome = review_act(&game->review, &game->supply, command);
        if (outcome.next)
            return outcome;
    }
    int place = is_racing(link) ? rush_board_act(&game->supply, link_time(link), command) : -1;
    if (place >= 0)
        link->kind->send(link, '1' + place);
    return link->kind->act(link, command);
}

static Outcome act(Screen *screen, Command command)
{
    RushScreen *game = (RushScreen *)screen;
    Link *link = game->sitting.link;
    if (command.action == ACTION_UNCOMPARE && !game->supply.board.comparing)
        command.action = ACTION_BACK;
    Outcome outcome = link->kind->attend(link) ? stay() : answer(game, command);
    take_view(game);
    return outcome;
}

static void clear(Screen *screen)
{
    RushScreen *game = (RushScreen *)screen;
    Link *link = game->sitting.link;
    if (link->kind->leave)
        link->kind->leave(link);
    take_record(game);
    supply_clear(&game->supply);
    g_free(game->share_line);
    sitting_clear(screen);
}

static const Action *help_keys(const Screen *screen)
{
    static const Action own[] = {BOARD_KEYS, ACTION_NONE};
    return sitting_help_keys((const Sitting *)screen, own);
}

Screen *rush_screen_loading(Link *link, Progress *progress, GError **error)
{
    static const ScreenKind kind = {draw,
                                    act,
                                    .actions = actions,
                                    .clear = clear,
                                    .at_stake = sitting_at_stake,
                                    .help_keys = help_keys};
    RushScreen *game = g_new0(RushScreen, 1);
    const RushView *view = link->view;
    sitting_open(&game->sitting, &kind, link);
    begin(game);
    if (shows_board(link) &&
        !supply_lay(&game->supply, view->state.puzzle, &view->state.deal, progress, error)) {
        screen_free(&game->sitting.screen);
        return NULL;
    }
    take_view(game);
    return &game->sitting.screen;
}

Screen *rush_screen(Link *link, GError **error)
{
    return rush_screen_loading(link, NULL, error);
}
