/* Accepts connections, hands each request to its owner, and then shows everyone what changed. */
#include "host/referee/referee.h"

#include <glib-unix.h>
#include <sys/socket.h>

#include "host/db/scores.h"
#include "host/referee/registrar.h"
#include "host/referee/reports.h"
#include "host/referee/usher.h"
#include "host/referee/views.h"
#include "store/day.h"

enum {
    HALL_FRAME_MS = 200, /* a busy hall changes far more often than anyone can read it */
    MOST_OVER_PAR = 9999,
};

struct Referee {
    GSource alarm;
    Lobby lobby;
    Registrar registrar;
    guint listening;
    int64_t hall_shown_at, wake_at;
};

/* ---- After anything happens ---- */

static void settle_room(Lobby *lobby, Room *room)
{
    room_advance(room);
    for (int seat = 0; room->has_new_ratings && seat < room->seat_count; seat++)
        lobby_refresh(lobby, room->seats[seat].account);
    if (room->has_changed)
        show_room(room);
    lobby->has_changed |= room->has_changed;
    room->has_changed = room->has_new_ratings = false;
}

static void settle(Referee *referee)
{
    Lobby *lobby = &referee->lobby;
    int64_t now = clock_now(), wake_at = NEVER;
    for (guint index = lobby->rooms->len; index-- > 0;) {
        Room *room = lobby->rooms->pdata[index];
        if (room->has_changed || room->wake_at <= now)
            settle_room(lobby, room);
        if (room_is_deserted(room))
            g_ptr_array_remove_index(lobby->rooms, index);
        else
            wake_at = MIN(wake_at, room->wake_at);
    }
    if (lobby->has_changed && now >= referee->hall_shown_at + HALL_FRAME_MS) {
        show_hall(lobby);
        lobby->has_changed = false;
        referee->hall_shown_at = now;
    }
    if (lobby->has_changed)
        wake_at = MIN(wake_at, referee->hall_shown_at + HALL_FRAME_MS);
    referee->wake_at = wake_at;
}

/* Setting a ready time at each move would cost a second poll of every socket. */
static gboolean set_alarm(GSource *alarm, int *timeout)
{
    int64_t wake_at = ((Referee *)alarm)->wake_at, left = wake_at - clock_now();
    *timeout = wake_at == NEVER ? -1 : (int)CLAMP(left, 0, HOUR);
    return left <= 0;
}

static gboolean ring(GSource *alarm, GSourceFunc callback G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    settle((Referee *)alarm);
    return G_SOURCE_CONTINUE;
}

/* ---- Requests. Each of these is false for one that has no place at the visitor's stage. ---- */

static bool hear_stranger(Referee *referee, Visitor *visitor, const WireRequest *request)
{
    if (request->kind == REQUEST_HELLO)
        registrar_greet(&referee->registrar, visitor, request->text, request->more);
    else if (request->kind == REQUEST_WHO)
        report_guests(visitor);
    else if (request->kind == REQUEST_RENAME)
        registrar_rename(visitor, request->text, request->more);
    else if (request->kind == REQUEST_BAN || request->kind == REQUEST_UNBAN)
        registrar_ban(visitor, request->text, request->kind == REQUEST_BAN);
    else
        return false;
    return true;
}

static void enter(Visitor *visitor, const WireRequest *request)
{
    if (request->number != WIRE_VERSION) {
        visitor_refuse(visitor, "The hall is closed until its host is restarted after an upgrade.");
        visitor->stage = STAGE_REFUSED;
        return;
    }
    visitor->stage = STAGE_PLAYING;
    usher_enter(visitor, request->step == 1);
}

static bool hear_door(Referee *referee, Visitor *visitor, const WireRequest *request)
{
    if (request->kind == REQUEST_TOP)
        report_boards(visitor);
    else if (request->kind == REQUEST_NAME)
        registrar_name(visitor, request->text);
    else if (request->kind == REQUEST_LINK)
        registrar_link(&referee->registrar, visitor, request->text, request->more);
    else if (request->kind == REQUEST_FORGET)
        registrar_forget(&referee->registrar, visitor, request->text);
    else if (request->kind == REQUEST_ENTER)
        enter(visitor, request);
    else
        return false;
    return true;
}

static void post_daily(Visitor *visitor, const WireRequest *request)
{
    Db *db = visitor->lobby->db;
    bool is_daily = request->number == RANKING_DAILY || request->number == RANKING_RIDDLE;
    if (!is_daily || request->id != day_today() || request->step < 0)
        return;
    db_begin(db);
    db_post_score(db, request->number, visitor->account, (int)MIN(request->step, MOST_OVER_PAR),
                  false);
    if (!db_commit(db))
        visitor_refuse(visitor, "Your daily is not on the board: %s.", db_trouble(db));
}

static bool hear_game(Visitor *visitor, const WireRequest *request)
{
    if (request->kind == REQUEST_LOOK)
        visitor->is_looking = request->number;
    else if (request->kind == REQUEST_NAME)
        registrar_name(visitor, request->text);
    else if (request->kind == REQUEST_BOARDS)
        show_boards(visitor);
    else if (request->kind == REQUEST_REPLAYS)
        show_replays(visitor);
    else if (request->kind == REQUEST_DAILY)
        post_daily(visitor, request);
    else if (request->kind >= REQUEST_SEEK && request->kind < REQUEST_KINDS)
        usher_take(visitor, request);
    else
        return false;
    return true;
}

static bool hear(Referee *referee, Visitor *visitor, const WireRequest *request)
{
    return visitor->stage == STAGE_UNKNOWN ? hear_stranger(referee, visitor, request)
           : visitor->stage == STAGE_GREETED
               ? hear_door(referee, visitor, request)
               : visitor->stage == STAGE_PLAYING && hear_game(visitor, request);
}

static void take_request(void *data, const WireRequest *request)
{
    Visitor *visitor = data;
    Referee *referee = visitor->lobby->referee;
    bool stays = request && hear(referee, visitor, request);
    if (!stays)
        lobby_remove(visitor);
    referee->lobby.has_changed = true;
    settle(referee);
    if (stays && visitor->stage == STAGE_PLAYING)
        show_status(visitor);
}

static gboolean take_connection(int listener, GIOCondition condition G_GNUC_UNUSED, void *data)
{
    Referee *referee = data;
    for (int socket; (socket = accept(listener, NULL, NULL)) >= 0;)
        lobby_admit(&referee->lobby, socket, take_request);
    return G_SOURCE_CONTINUE;
}

/* ---- Opening and closing ---- */

static void recover_matches(Lobby *lobby)
{
    g_autoptr(GArray) open = db_open_matches(lobby->db);
    for (guint index = 0; index < open->len; index++) {
        StoredMatch stored = db_match(lobby->db, g_array_index(open, int64_t, index));
        Room *room = lobby_load_room(lobby, &stored);
        room->umpire->recover(room);
    }
}

Referee *referee_open(const char *database, int listener, const RefereeSettings *settings,
                      GError **error)
{
    static GSourceFuncs functions = {.prepare = set_alarm, .dispatch = ring};
    Db *db = db_open(database, error);
    if (!db)
        return NULL;
    Referee *referee = (Referee *)g_source_new(&functions, sizeof *referee);
    referee->lobby = (Lobby){.db = db,
                             .visitors = g_ptr_array_new(),
                             .rooms = g_ptr_array_new_with_free_func((GDestroyNotify)room_free),
                             .referee = referee};
    referee->registrar.settings = *settings;
    g_source_attach(&referee->alarm, NULL);
    g_unix_set_fd_nonblocking(listener, TRUE, NULL);
    referee->listening = g_unix_fd_add(listener, G_IO_IN, take_connection, referee);
    recover_matches(&referee->lobby);
    settle(referee);
    return referee;
}

void referee_close(Referee *referee)
{
    Lobby *lobby = &referee->lobby;
    g_source_remove(referee->listening);
    while (lobby->visitors->len)
        lobby_remove(lobby->visitors->pdata[lobby->visitors->len - 1]);
    g_ptr_array_unref(lobby->visitors);
    g_ptr_array_unref(lobby->rooms);
    db_close(lobby->db);
    registrar_clear(&referee->registrar);
    g_source_destroy(&referee->alarm);
    g_source_unref(&referee->alarm);
}

/* From one deadline to the next, so that things happen in their order. */
void referee_skip(Referee *referee, int milliseconds)
{
    for (int64_t left = milliseconds; left > 0;) {
        int64_t until_next = referee->wake_at - clock_now();
        int64_t step = CLAMP(until_next, 1, left);
        clock_skip(step);
        left -= step;
        settle(referee);
    }
}
