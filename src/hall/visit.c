/* Keeps the screens in step with the referee, and the referee in step with the screens. */
#include "hall/visit.h"

#include "games/games.h"
#include "games/shelf_link.h"
#include "hall/challenge.h"
#include "hall/connection.h"
#include "hall/cup_screen.h"
#include "hall/hall.h"
#include "hall/replays.h"
#include "hall/room_link.h"
#include "hall/status_words.h"
#include "store/day.h"
#include "ui/loop.h"
#include "ui/notice.h"
#include "ui/stack.h"
#include "wire/hall_games.h"
#include "wire/words.h"

static Player *guest;
static bool was_waiting;
static int64_t challenge;

/* A room or a cup that was opened. Its screen is the stack's, which may have freed it. */
typedef struct {
    int64_t id;
    Screen *screen;
    const ScreenKind *kind;
} Shown;

static Shown shown, cup;

/* ---- Rooms and cups ---- */

static bool is_open(const Shown *opened)
{
    for (int depth = 0; stack_screen(depth); depth++)
        if (stack_screen(depth) == opened->screen && opened->screen->kind == opened->kind)
            return true;
    return false;
}

static void show(Shown *opened, int64_t id, Screen *screen)
{
    *opened = (Shown){id, screen, screen->kind};
    stack_apply(NULL, push(screen));
}

static void hide(Shown *opened)
{
    if (is_open(opened))
        stack_apply(opened->screen, pop());
    *opened = (Shown){0};
}

static void wake(const Shown *opened)
{
    if (opened->kind && is_open(opened))
        stack_apply(opened->screen, opened->kind->act(opened->screen, (Command){ACTION_WAKE, 0}));
}

static Screen *screen_in_view(void)
{
    int depth = 0;
    while (stack_screen(depth)->kind->is_popup)
        depth++;
    return stack_screen(depth);
}

static void leave_room(int64_t id)
{
    hall_ask((WireRequest){REQUEST_LEAVE, .play.room = id});
}

static void tell_settings(const RoomView *room)
{
    g_autofree char *words = settings_words(room->chosen);
    bool is_unrated = room->rated == UNRATED_SETTINGS && hall_game_named(room->game)->is_rated &&
                      !setting_is_given(room->chosen, "unrated");
    g_autofree char *notice =
        g_strconcat("This room: ", words, is_unrated ? ", so unrated" : "", NULL);
    if (*words)
        notice_post(notice);
}

/* A game for two starts at once, so keys that were meant for another game must not reach it. */
static void open_room(const RoomView *room)
{
    hide(&shown);
    bool is_sudden = was_waiting && room->viewer != NOBODY &&
                     hall_game_is_for_two(hall_game_named(room->game)) &&
                     !hall_is(screen_in_view());
    Screen *screen = room_screen(guest);
    show(&shown, room->id,
         room->is_in_cup && room->viewer == NOBODY ? cup_watch_screen(screen) : screen);
    /* A notice hides the hints until a key is pressed, and a watcher may press none. */
    if (!room->is_in_cup && room->viewer != NOBODY)
        tell_settings(room);
    if (is_sudden)
        stack_apply(NULL, push(challenge_begun_screen(room)));
    was_waiting = false;
}

/* A status and a view may come in either order, so this goes by what is known, not by the news. */
static void follow_room(bool has_news)
{
    const Status *status = hall_status();
    const RoomView *room = hall_room(NULL) ? &hall_room(NULL)->body.room : NULL;
    if (!status->room || status->is_waiting) {
        hide(&shown);
        was_waiting = status->is_waiting;
    } else if (room && status->room == room->id && status->room != shown.id) {
        open_room(room);
    } else if (has_news) {
        wake(&shown);
    }
}

/* A cup's screen lies under those of its games. False while its view has yet to come. */
static bool follow_cup(bool has_news)
{
    int64_t wanted = hall_status()->cup;
    if (wanted != cup.id && cup.id) {
        hide(&shown);
        hide(&cup);
    }
    if (wanted && !cup.id && hall_cup(NULL) && hall_cup(NULL)->body.cup.id == wanted) {
        hide(&shown);
        show(&cup, wanted, cup_screen());
    } else if (has_news) {
        wake(&cup);
    }
    return wanted == cup.id;
}

static void follow(ReplyKind news)
{
    if (follow_cup(news == REPLY_CUP))
        follow_room(news == REPLY_ROOM || news == REPLY_RESULT);
}

/* Watching a game, or waiting for the next of a cup, takes no keys. */
static bool is_watching_live(void)
{
    const Status *status = hall_status();
    if (cup.screen)
        return hall_cup(NULL)->body.cup.phase != CUP_OVER;
    return shown.screen && status->is_watching && !hall_room(NULL)->body.room.is_over;
}

static bool is_anything_at_stake(void)
{
    for (int depth = 0; stack_screen(depth); depth++) {
        const Screen *screen = stack_screen(depth);
        if (screen->kind->takes_text || (screen->kind->at_stake && screen->kind->at_stake(screen)))
            return true;
    }
    return false;
}

static void follow_challenge(void)
{
    const Status *status = hall_status();
    if (status->challenge == challenge)
        return;
    challenge = status->challenge;
    if (challenge_is(stack_screen(0)))
        stack_apply(NULL, pop());
    if (challenge && is_anything_at_stake()) {
        g_autofree char *notice =
            g_strdup_printf("%s challenges you. Answer in the Hall.", status->challenger.name);
        notice_post(notice);
    } else if (challenge) {
        stack_apply(NULL, push(challenge_screen()));
    }
}

/* ---- Results ---- */

/* Until the referee hears that it is filed, it sends it again at each visit. */
static void file_result(const Reply *reply)
{
    const PastMatch *past = &reply->body.past;
    Match *match = replay_read(reply);
    if (!match)
        return;
    g_autoptr(Attempt) attempt = attempt_new(&game_named(past->game)->scoring, match);
    attempt->id = g_strdup_printf("hall-%016" G_GINT64_MODIFIER "x-%" G_GINT64_FORMAT,
                                  (guint64)past->seed, (gint64)past->id);
    attempt->played = match_time(match);
    if (shelf_add_result(guest->shelf, attempt, past->seat, day_at(past->ended * G_USEC_PER_SEC)))
        hall_ask((WireRequest){REQUEST_FILED, .match = past->id});
    room_note_record(past->id, attempt->record);
}

static void post_daily(const Record *record)
{
    static const struct {
        const GameKind *game;
        Ranking ranking;
    } dailies[] = {{&solitaire_game, RANKING_DAILY},
                   {&riddle_game, RANKING_RIDDLE},
                   {&expedition_game, RANKING_EXPEDITION}};
    for (size_t i = 0; i < G_N_ELEMENTS(dailies); i++)
        if (record->daily == day_today() && record->is_first_try &&
            g_str_equal(record->game, game_name(dailies[i].game)))
            hall_ask((WireRequest){REQUEST_DAILY, .daily = {dailies[i].ranking, record->daily,
                                                            record->moves - record->optimal}});
}

/* The referee may have been down, or unable to write, when they were finished. */
static void post_dailies_again(void)
{
    g_autoptr(History) history = shelf_history(guest->shelf);
    for (guint i = 0; i < history->records->len; i++)
        post_daily(history->records->pdata[i]);
}

/* ---- The visit ---- */

static void hear(const Reply *reply)
{
    if (reply->kind == REPLY_TEXT)
        notice_post_first(reply->tail);
    if (reply->kind == REPLY_RESULT)
        file_result(reply);
    if (stack_is_empty())
        return;
    if (reply->kind == REPLY_REPLAY)
        stack_apply(NULL, push(replay_screen(guest, reply)));
    follow_challenge();
    follow(reply->kind);
    stack_apply(NULL, stay());
}

/* Not for a guest with no key to be ranked by, or with a place in a room to lose. */
static bool time_run(const Rules *rules)
{
    const Status *status = hall_status();
    bool is_free = status->you.rating && !status->room && !status->is_waiting;
    if (is_free)
        hall_seek(rules->name, "", WITH_NOBODY, "");
    return is_free;
}

void visit_collect(Player *player)
{
    guest = player;
    hall_connect(true, hear);
    hall_disconnect();
}

void visit_begin(Player *player)
{
    guest = player;
    if (!hall_connect(false, hear))
        return;
    shelf_listen(player->shelf, post_daily);
    shelf_link_set_timekeeper(time_run);
    post_dailies_again();
}

void visit_run_errand(const WireRequest *errand)
{
    if (!errand || !*errand->seek.word)
        hall_ask((WireRequest){.kind = REQUEST_RETURN});
    if (errand && (errand->kind == REQUEST_SEEK || *errand->seek.word))
        hall_ask(*errand);
    else if (errand && errand->kind == REQUEST_JOIN_CUP && hall_status()->next_cup.starts)
        hall_seek_cup(hall_status()->next_cup.word);
}

void visit_attend(void)
{
    if (!hall_is_connected() || stack_is_empty())
        return;
    if (shown.screen && !is_open(&shown)) {
        leave_room(shown.id);
        shown.screen = NULL;
    }
    if (cup.screen && !is_open(&cup)) {
        hall_ask((WireRequest){REQUEST_LEAVE_CUP, .cup = cup.id});
        cup.screen = NULL;
    }
    if (!shown.id)
        follow(REPLY_STATUS);
    loop_excuse_idleness(is_watching_live());
    hall_attend(screen_in_view());
}

void visit_end(bool has_quit)
{
    if (has_quit) {
        leave_room(hall_status()->room);
        hall_ask((WireRequest){REQUEST_LEAVE_CUP, .cup = hall_status()->cup});
    }
    if (hall_is_connected() && !hall_status()->you.rating)
        notice_leave(stdout, HALL_NO_KEY);
    hall_disconnect();
}
