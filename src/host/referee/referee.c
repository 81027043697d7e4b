/* Accepts connections, hands each request to its owner, and then shows everyone what changed. */
#include "host/referee/referee.h"

#include <glib-unix.h>
#include <sys/socket.h>

#include "host/db/rankings.h"
#include "host/log.h"
#include "host/referee/accounts.h"
#include "host/referee/commands.h"
#include "host/referee/cups.h"
#include "host/referee/names.h"
#include "host/referee/play.h"
#include "host/referee/seating.h"
#include "host/referee/views.h"

enum {
    /* A busy hall, or a room of more than a few, changes far more often than anyone can read it. */
    FRAME_MS = 200,
    FEW_SEATS = 8,
    MOST_OVER_PAR = 9999,
};

struct Referee {
    GSource alarm;
    Lobby lobby;
    guint doors, admins;
};

/* ---- Dailies, which are played in the game and only posted here ---- */

typedef struct {
    int64_t account;
    Daily daily;
} Posting;

static bool store_dailies(Lobby *lobby)
{
    db_begin(lobby->db);
    for (guint index = 0; index < lobby->dailies->len; index++) {
        Posting posting = g_array_index(lobby->dailies, Posting, index);
        db_post_score(lobby->db, posting.daily.ranking, posting.daily.day, posting.account,
                      MIN(posting.daily.score, MOST_OVER_PAR));
    }
    bool is_stored = db_commit(lobby->db);
    if (is_stored)
        g_array_set_size(lobby->dailies, 0);
    lobby->leaders_day = 0;
    lobby->has_changed = true;
    lobby->retry_at = is_stored ? NEVER : clock_now() + RETRY_MS;
    return is_stored;
}

static void post_daily(Guest *guest, Daily daily)
{
    GArray *dailies = guest->lobby->dailies;
    bool is_due = ranking_is_daily(daily.ranking) && daily.day == clock_day() && daily.score >= 0 &&
                  guest->account;
    for (guint index = 0; index < dailies->len; index++) {
        const Posting *waiting = &g_array_index(dailies, Posting, index);
        is_due &= waiting->account != guest->account || waiting->daily.ranking != daily.ranking ||
                  waiting->daily.day != daily.day;
    }
    if (!is_due)
        return;
    g_array_append_vals(dailies, (&(Posting){guest->account, daily}), 1);
    if (!store_dailies(guest->lobby))
        guest_refuse(guest, "Your daily will reach the board later: %s.",
                     db_trouble(guest->lobby->db));
}

/* ---- After anything happens ---- */

/* A race's lanes step with its clock: however many move, a screen is drawn once a second. */
static int64_t time_to_show(const Room *room)
{
    int64_t now = clock_now();
    int at = room_time(room);
    bool was_shown_running =
        room->running_since && room->running_since < room->shown_at && at >= now - room->shown_at;
    if (room->phase == PHASE_PLAYING && !room_is_for_two(room) && was_shown_running)
        return now + SECOND - at % SECOND;
    return room->seat_count > FEW_SEATS && room->phase != PHASE_OVER ? room->shown_at + FRAME_MS
                                                                     : now;
}

/* Whoever caused it sees the change at once, however crowded the room. */
static void settle_room(Lobby *lobby, Room *room, Guest *cause)
{
    room->wake_at = NEVER;
    seating_advance(lobby, room);
    play_advance(room);
    cups_hear_room(lobby, room);
    lobby_announce(lobby, room);
    lobby->has_changed |= room->has_changed;
    if (room->has_changed && cause && cause->room == room)
        show_room(cause);
    else
        cause = NULL;
    if (room->has_changed)
        room->shows_at = MIN(room->shows_at, time_to_show(room));
    room->has_changed = false;
    if (!room_is_due(room, room->shows_at))
        return;
    for (guint index = 0; index < room->guests->len; index++)
        if (room->guests->pdata[index] != cause)
            show_room(room->guests->pdata[index]);
    room->shows_at = NEVER;
    room->shown_at = clock_now();
}

/* One room's change may be another's too, so this goes on until none is left. */
static void settle(Lobby *lobby, Guest *cause)
{
    for (bool has_settled = false; !has_settled;) {
        int64_t now = clock_now();
        has_settled = true;
        if (lobby->retry_at <= now)
            store_dailies(lobby);
        bool has_hall_frame = lobby->has_changed && now >= lobby->shown_at + FRAME_MS;
        if (lobby->cups_wake_at <= now || (has_hall_frame && lobby->cups->len))
            cups_advance(lobby);
        lobby->wake_at = MIN(lobby->retry_at, lobby->cups_wake_at);
        for (guint index = lobby->rooms->len; index-- > 0;) {
            Room *room = lobby->rooms->pdata[index];
            bool is_due = room->has_changed || room->wake_at <= now;
            if (is_due)
                settle_room(lobby, room, cause);
            has_settled &= !is_due;
            if (is_due && room->guests->len == 0 && !room_is_live(room))
                g_ptr_array_remove_index(lobby->rooms, index);
            else
                lobby->wake_at = MIN(lobby->wake_at, room->wake_at);
        }
    }
    if (lobby->has_changed && clock_now() >= lobby->shown_at + FRAME_MS) {
        show_hall(lobby);
        lobby->has_changed = false;
        lobby->shown_at = clock_now();
    }
    if (lobby->has_changed)
        lobby->wake_at = MIN(lobby->wake_at, lobby->shown_at + FRAME_MS);
}

/* Setting a ready time at each move would cost a second poll of every socket. */
static gboolean set_alarm(GSource *alarm, int *timeout)
{
    int64_t wake_at = ((Referee *)alarm)->lobby.wake_at, left = wake_at - clock_now();
    *timeout = wake_at == NEVER ? -1 : (int)CLAMP(left, 0, HOUR);
    return left <= 0;
}

static gboolean ring(GSource *alarm, GSourceFunc callback G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    settle(&((Referee *)alarm)->lobby, NULL);
    return G_SOURCE_CONTINUE;
}

/* ---- Requests. Each of these is false where the connection is then to end. ---- */

static void take_pulse(void *data, const WireRequest *request)
{
    Guest *guest = data;
    if (request && request->kind == REQUEST_PULSE)
        seating_hear(guest);
    else
        g_clear_pointer(&guest->guard, endpoint_close);
    if (guest->cup && !guest->room) /* it may be calling the roll */
        guest->lobby->cups_wake_at = MIN(guest->lobby->cups_wake_at, clock_now() + 1);
    settle(guest->lobby, NULL);
}

/* The connection becomes the guard of the guest whom it names. */
static bool take_guard(Guest *door, Guard guard)
{
    const GPtrArray *guests = door->lobby->guests;
    for (guint index = 0; index < guests->len && door->endpoint; index++) {
        Guest *guest = guests->pdata[index];
        if (guest->id != guard.guest || guest->stage < STAGE_GREETED ||
            guest->ticket != guard.ticket || guest->is_guarded)
            continue;
        guest->guard = g_steal_pointer(&door->endpoint);
        guest->is_guarded = true;
        endpoint_hand_over(guest->guard, take_pulse, guest);
        seating_hear(guest);
    }
    return false;
}

static void enter(Guest *guest, Enter enter)
{
    if (enter.version != WIRE_VERSION) {
        guest_refuse(guest, "The hall is closed until its host is restarted after an upgrade.");
        guest->stage = STAGE_REFUSED;
        return;
    }
    guest->stage = enter.only_collects ? STAGE_COLLECTING : STAGE_PLAYING;
    show_results(guest);
    if (!enter.only_collects)
        seating_return(guest, false);
    if (!enter.only_collects)
        cups_return(guest, false);
}

/* If this fails, the match is sent again, and the game knows that it has it. */
static void file_match(Guest *guest, int64_t match)
{
    db_begin(guest->lobby->db);
    db_file_match(guest->lobby->db, match, guest->account);
    db_commit(guest->lobby->db);
}

static bool hear_game(Guest *guest, const WireRequest *request)
{
    bool plays = guest->stage == STAGE_PLAYING;
    if (plays && cups_take(guest, request))
        return true;
    if (plays && request->kind == REQUEST_RETURN)
        cups_return(guest, true);
    if (request->kind == REQUEST_FILED)
        file_match(guest, request->match);
    else if (request->kind == REQUEST_DAILY)
        post_daily(guest, request->daily);
    else if (request->kind == REQUEST_LOOK)
        show_look(guest, request->look);
    else if (request->kind == REQUEST_RANKINGS)
        show_rankings(guest);
    else if (request->kind == REQUEST_REPLAYS)
        show_replays(guest, request->first);
    else if (request->kind == REQUEST_REPLAY)
        show_replay(guest, request->match);
    else if (plays && request->kind == REQUEST_RETURN)
        seating_return(guest, true);
    else if (plays && request->kind >= REQUEST_SEEK && request->kind < REQUEST_KINDS)
        seating_take(guest, request);
    else
        return false;
    return true;
}

static bool hear(Guest *guest, const WireRequest *request)
{
    if (request->kind == REQUEST_COMMAND)
        return guest->stage >= STAGE_ADMIN && commands_run(guest, &request->command);
    if (guest->stage == STAGE_UNKNOWN && request->kind == REQUEST_GUARD)
        return take_guard(guest, request->guard);
    if (guest->stage == STAGE_UNKNOWN && request->kind == REQUEST_HELLO)
        accounts_greet(guest, &request->hello);
    else if (guest->stage == STAGE_GREETED && request->kind == REQUEST_ENTER)
        enter(guest, request->enter);
    else
        return guest->stage > STAGE_GREETED && hear_game(guest, request);
    return true;
}

static void take_request(void *data, const WireRequest *request)
{
    Guest *guest = data;
    Lobby *lobby = guest->lobby;
    bool stays = request && hear(guest, request);
    if (!stays)
        lobby_remove(guest, NULL);
    lobby->has_changed = true;
    settle(lobby, stays ? guest : NULL);
    if (stays && guest->stage > STAGE_GREETED)
        show_status(guest);
}

static gboolean take_doors(int listener, GIOCondition condition G_GNUC_UNUSED, void *lobby)
{
    for (int socket; (socket = accept(listener, NULL, NULL)) >= 0;)
        lobby_admit(lobby, socket, take_request);
    return G_SOURCE_CONTINUE;
}

static gboolean take_admins(int listener, GIOCondition condition G_GNUC_UNUSED, void *lobby)
{
    for (int socket; (socket = accept(listener, NULL, NULL)) >= 0;)
        lobby_admit(lobby, socket, take_request)->stage = STAGE_ADMIN;
    return G_SOURCE_CONTINUE;
}

/* ---- Opening and closing ---- */

static void resume_match(Lobby *lobby, int64_t id)
{
    StoredMatch stored = db_match(lobby->db, id);
    Room *room = lobby_room_like(lobby, &stored);
    if (!room)
        return;
    room->stored = id;
    room->rated = stored.rated;
    for (StoredSeat *seat = stored.seats; seat < stored.seats + stored.seat_count; seat++) {
        Account account = db_account(lobby->db, seat->is_recording ? 0 : seat->account);
        if (account.id && !account.is_banned)
            seat->person = account_person(&account, clock_date());
        room_add_seat(room, seat);
    }
    g_autoptr(GArray) moves = db_moves(lobby->db, id);
    play_resume(room, moves);
}

static bool take_up(Lobby *lobby, GError **error)
{
    db_begin(lobby->db);
    db_compare_names_by(lobby->db, name_skeleton);
    g_autoptr(GArray) open = db_open_matches(lobby->db);
    for (guint index = 0; index < open->len; index++)
        resume_match(lobby, g_array_index(open, int64_t, index));
    cups_resume(lobby);
    return db_commit(lobby->db) ||
           HOST_FAIL(error, "cannot open %s: %s", lobby->database, db_trouble(lobby->db));
}

Referee *referee_open(const char *database, int doors, int admins, const RefereeSettings *settings,
                      GError **error)
{
    static GSourceFuncs functions = {.prepare = set_alarm, .dispatch = ring};
    Db *db = db_open(database, error);
    if (!db)
        return NULL;
    Referee *referee = (Referee *)g_source_new(&functions, sizeof *referee);
    referee->lobby =
        (Lobby){.db = db,
                .database = g_strdup(database),
                .settings = *settings,
                .guests = g_ptr_array_new(),
                .rooms = g_ptr_array_new_with_free_func((GDestroyNotify)room_free),
                .cups = g_ptr_array_new_with_free_func((GDestroyNotify)cup_room_free),
                .held_cups = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                .dailies = g_array_new(FALSE, FALSE, sizeof(Posting)),
                .opened = clock_now(),
                .retry_at = NEVER};
    g_source_attach(&referee->alarm, NULL);
    g_unix_set_fd_nonblocking(doors, TRUE, NULL);
    g_unix_set_fd_nonblocking(admins, TRUE, NULL);
    referee->doors = g_unix_fd_add(doors, G_IO_IN, take_doors, &referee->lobby);
    referee->admins = g_unix_fd_add(admins, G_IO_IN, take_admins, &referee->lobby);
    if (!take_up(&referee->lobby, error)) {
        referee_close(referee);
        return NULL;
    }
    settle(&referee->lobby, NULL);
    return referee;
}

void referee_configure(Referee *referee, const HallConfig *config)
{
    referee->lobby.config = *config;
    referee->lobby.cups_wake_at = referee->lobby.wake_at = clock_now();
    referee->lobby.has_changed = true;
    settle(&referee->lobby, NULL);
}

void referee_close(Referee *referee)
{
    Lobby *lobby = &referee->lobby;
    g_source_remove(referee->doors);
    g_source_remove(referee->admins);
    while (lobby->guests->len)
        lobby_remove(lobby->guests->pdata[lobby->guests->len - 1], NULL);
    if (lobby->dailies->len)
        store_dailies(lobby);
    g_array_unref(lobby->dailies);
    g_ptr_array_unref(lobby->guests);
    g_ptr_array_unref(lobby->rooms);
    g_ptr_array_unref(lobby->cups);
    g_hash_table_unref(lobby->held_cups);
    g_queue_clear_full(&lobby->codes, g_free);
    g_queue_clear_full(&lobby->newcomers, g_free);
    g_free(lobby->database);
    db_close(lobby->db);
    g_source_destroy(&referee->alarm);
    g_source_unref(&referee->alarm);
}

/* From one deadline to the next, so that things happen in their order. */
void referee_skip(Referee *referee, int milliseconds)
{
    for (int64_t left = milliseconds; left > 0;) {
        int64_t until_next = referee->lobby.wake_at - clock_now();
        int64_t step = CLAMP(until_next, 1, left);
        clock_skip(step);
        left -= step;
        settle(&referee->lobby, NULL);
    }
}
