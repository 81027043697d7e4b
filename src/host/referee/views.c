/* Builds the replies that describe the hall, and sends them to those who may see them. */
#include "host/referee/views.h"

#include "host/db/cups.h"
#include "host/db/rankings.h"
#include "host/referee/listings.h"
#include "host/referee/play.h"
#include "host/referee/results.h"

/* ---- One guest's own ---- */

void show_status(Guest *guest)
{
    const Room *room = guest->room;
    Status status = {.id = guest->id,
                     .you = guest->person,
                     .cup = guest->cup_id,
                     .cup_player = guest->cup_player,
                     .next_cup = guest->lobby->next_cup};
    if (room) {
        status.room = room->id;
        status.is_watching = guest->seat == NOBODY;
        status.is_waiting = room->phase == PHASE_WAITING;
        g_strlcpy(status.game, room->game->rules->name, sizeof status.game);
        g_strlcpy(status.word, room->word, sizeof status.word);
        g_strlcpy(status.chosen, room->chosen, sizeof status.chosen);
    } else if (guest->will_seek) {
        status.is_waiting = true;
        g_strlcpy(status.game, guest->seek.game, sizeof status.game);
        g_strlcpy(status.word, guest->seek.word, sizeof status.word);
        g_strlcpy(status.chosen, guest->seek.settings, sizeof status.chosen);
    } else {
        status.is_waiting = status.is_watching = *guest->awaited;
        g_strlcpy(status.word, guest->awaited, sizeof status.word);
    }
    if (room && room->invited)
        g_strlcpy(status.challenged, room->invited->person.name, sizeof status.challenged);
    if (guest->challenge) {
        status.challenge = guest->challenge->id;
        status.challenger = guest->challenge->seats[0].shown.person;
    }
    if (!room)
        status.open_room = listing_of_open_room(guest);
    g_strlcpy(status.hall_name, guest->lobby->config.name, sizeof status.hall_name);
    g_strlcpy(status.welcome, guest->lobby->config.welcome, sizeof status.welcome);
    g_autoptr(GBytes) reply = wire_pack(REPLY_STATUS, &status, sizeof status, NULL, 0);
    guest_update(guest, &guest->told_status, reply);
}

static int ms_until(int64_t time)
{
    return time ? (int)MAX(time - clock_now(), 1) : 0;
}

void show_room(Guest *guest)
{
    const Room *room = guest->room;
    show_status(guest);
    if (room->phase == PHASE_WAITING)
        return;
    RoomView view = {.id = room->id,
                     .match = room->phase == PHASE_OVER ? room->stored : 0,
                     .viewer = guest->seat,
                     .step = match_result(room->match, MAX(guest->seat, 0)).step,
                     .at = room->phase == PHASE_COUNTDOWN ? MIN(room_time(room), -1)
                                                          : play_time(room),
                     .is_running = room->running_since,
                     .resumes_ms = ms_until(room->resumes_at),
                     .rematch_ms = ms_until(room->rematch_at),
                     .is_over = room->phase == PHASE_OVER,
                     .is_in_cup = room->cup.id,
                     .rated = room->cup.id ? UNRATED_GAME : room->rated,
                     .watchers = room_watchers(room),
                     .seat_count = room->seat_count};
    g_strlcpy(view.game, room->game->rules->name, sizeof view.game);
    g_strlcpy(view.word, room->word, sizeof view.word);
    g_strlcpy(view.chosen, room->chosen, sizeof view.chosen);
    g_strlcpy(view.settings, room->match->settings, sizeof view.settings);
    for (int seat = 0; seat < room->seat_count; seat++) {
        Contestant *shown = &view.seats[seat];
        *shown = room->seats[seat].shown;
        shown->is_done = match_result(room->match, seat).fate != FATE_PLAYING;
        shown->is_away = room->seats[seat].away_since;
        shown->return_ms = shown->is_away ? ms_until(room_return_by(room, seat)) : 0;
    }
    size_t size = room->game->rules->view_size;
    g_autofree void *tail = g_malloc(size);
    match_view(room->match, guest->seat, false, tail);
    endpoint_send(guest->endpoint, wire_pack(REPLY_ROOM, &view, sizeof view, tail, size));
}

/* ---- The hall ---- */

static bool sees_hall(const Guest *guest)
{
    return guest->look.is_looking && (!guest->room || guest->room->phase == PHASE_WAITING);
}

/* Nearly everyone looks at the top of each list, and shares one reply. */
void show_hall(Lobby *lobby)
{
    g_autoptr(GBytes) usual = NULL;
    for (guint index = 0; index < lobby->guests->len; index++) {
        Guest *guest = lobby->guests->pdata[index];
        Look look = guest->look;
        if (guest->stage != STAGE_PLAYING)
            continue;
        show_status(guest);
        if (!sees_hall(guest))
            continue;
        bool is_own = look.first_game || look.first_guest || look.room;
        if (!is_own && !usual)
            usual = listings_of_hall(lobby, look);
        g_autoptr(GBytes) hall = is_own ? listings_of_hall(lobby, look) : g_bytes_ref(usual);
        guest_update(guest, &guest->told_hall, hall);
    }
}

void show_look(Guest *guest, Look look)
{
    if (look.is_looking != guest->look.is_looking)
        g_clear_pointer(&guest->told_hall, g_bytes_unref);
    guest->look = look;
    if (guest->stage != STAGE_PLAYING || !sees_hall(guest))
        return;
    g_autoptr(GBytes) hall = listings_of_hall(guest->lobby, look);
    guest_update(guest, &guest->told_hall, hall);
}

/* ---- From the database ---- */

void show_rankings(Guest *guest)
{
    db_begin(guest->lobby->db);
    Rankings rankings = db_rankings(guest->lobby->db, guest->account, clock_date());
    if (lobby_commit(guest, "The boards cannot be read"))
        endpoint_send(guest->endpoint,
                      wire_pack(REPLY_RANKINGS, &rankings, sizeof rankings, NULL, 0));
}

void show_replays(Guest *guest, int first)
{
    db_begin(guest->lobby->db);
    Listings replays = listings_of_replays(guest, first);
    if (lobby_commit(guest, "The replays cannot be read"))
        endpoint_send(guest->endpoint, wire_pack(REPLY_REPLAYS, &replays, sizeof replays, NULL, 0));
}

/* A private match is for its players, for those who are still in its room, and for its cup. */
static void show_past(Guest *guest, ReplyKind kind, int64_t id)
{
    Db *db = guest->lobby->db;
    db_begin(db);
    StoredMatch stored = db_match(db, id);
    bool is_there = guest->room && guest->room->stored == id;
    bool is_of_own_cup = guest->cup && db_cup_of_match(db, id) == guest->cup_id;
    int seat =
        is_there && guest->seat != NOBODY ? guest->seat : results_seat(&stored, guest->account);
    bool may_see = stored.ended && (!*stored.word || is_there || is_of_own_cup || seat != NOBODY);
    Match *match = may_see ? results_replay(db, &stored) : NULL;
    bool is_read = lobby_commit(guest, "A game cannot be read");
    if (is_read && match)
        endpoint_send(guest->endpoint, results_pack(kind, &stored, match, seat));
    else if (is_read && kind == REPLY_REPLAY)
        guest_refuse(guest, "That game is no longer kept.");
    match_free(match);
}

void show_replay(Guest *guest, int64_t match)
{
    show_past(guest, REPLY_REPLAY, match);
}

void show_results(Guest *guest)
{
    db_begin(guest->lobby->db);
    g_autoptr(GArray) owed = db_owed_matches(guest->lobby->db, guest->account);
    if (lobby_commit(guest, "Your latest results cannot be read"))
        for (guint index = 0; index < owed->len; index++)
            show_past(guest, REPLY_RESULT, g_array_index(owed, int64_t, index));
}
