/* Builds the replies that describe the hall, and sends them to those who may see them. */
#include "host/referee/views.h"

#include "host/db/cups.h"
#include "host/db/rankings.h"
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

Doing guest_doing(const Guest *guest)
{
    const Room *room = guest->room;
    if (!room)
        return guest->will_seek ? DOING_WAIT : guest->is_looking ? DOING_HALL : DOING_ALONE;
    if (room->phase == PHASE_OVER)
        return DOING_HALL;
    return guest->seat == NOBODY          ? DOING_WATCH
           : room->phase == PHASE_WAITING ? DOING_WAIT
                                          : DOING_PLAY;
}

/* A game for two keeps its seats' order. Any other keeps its two leaders. */
static void list_player(Listing *listing, const StoredSeat *seat)
{
    const HallGame *game = hall_game_named(listing->game);
    if (seat->is_recording)
        return;
    int place = MIN(listing->players, SEATS);
    listing->players++;
    while (game && !hall_game_is_for_two(game) && place > 0 &&
           seat->score > listing->scores[place - 1])
        place--;
    if (place == 0) {
        listing->people[1] = listing->people[0];
        listing->scores[1] = listing->scores[0];
        listing->fate = seat->fate;
    }
    if (place < SEATS) {
        listing->people[place] = seat->person;
        listing->scores[place] = seat->score;
    }
}

static void list_room(Listings *listings, const Room *room)
{
    if (listings->count == LISTED_ROOMS)
        return;
    Listing *listing = &listings->items[listings->count++];
    listing->id = room->id;
    listing->watchers = room_watchers(room);
    g_strlcpy(listing->game, room->game->rules->name, sizeof listing->game);
    for (int seat = 0; seat < room->seat_count; seat++) {
        const Contestant *shown = &room->seats[seat].shown;
        list_player(listing, &(StoredSeat){.person = shown->person,
                                           .is_recording = shown->is_recording,
                                           .score = match_result(room->match, seat).score});
    }
}

static void list_guests(HallView *hall, const Lobby *lobby, bool those_free)
{
    for (guint index = 0; index < lobby->guests->len; index++) {
        const Guest *guest = lobby->guests->pdata[index];
        Doing doing = guest_doing(guest);
        if (guest->stage != STAGE_PLAYING || (doing != DOING_PLAY) != those_free)
            continue;
        hall->guests_on++;
        if (hall->guest_count == LISTED_GUESTS)
            continue;
        Presence *presence = &hall->guests[hall->guest_count++];
        *presence = (Presence){guest->id, guest->person, doing, ""};
        if (guest->room && doing == DOING_PLAY)
            g_strlcpy(presence->game, guest->room->game->rules->name, sizeof presence->game);
    }
}

static GBytes *pack_hall(const Lobby *lobby)
{
    HallView hall = {0};
    list_guests(&hall, lobby, true);
    list_guests(&hall, lobby, false);
    for (guint index = 0; index < lobby->rooms->len; index++) {
        const Room *room = lobby->rooms->pdata[index];
        if (room_offers_seat(room)) {
            list_room(&hall.challenges, room);
        } else if (room_offers_view(room) && room->guests->len > 0) {
            list_room(&hall.games, room);
            hall.games_on++;
        }
    }
    return wire_pack(REPLY_HALL, &hall, sizeof hall, NULL, 0);
}

void show_hall(Lobby *lobby)
{
    g_autoptr(GBytes) hall = NULL;
    for (guint index = 0; index < lobby->guests->len; index++) {
        Guest *guest = lobby->guests->pdata[index];
        if (guest->stage != STAGE_PLAYING)
            continue;
        show_status(guest);
        if (!guest->is_looking || (guest->room && guest->room->phase != PHASE_WAITING))
            continue;
        if (!hall)
            hall = pack_hall(lobby);
        guest_update(guest, &guest->told_hall, hall);
    }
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

void show_replays(Guest *guest)
{
    Db *db = guest->lobby->db;
    db_begin(db);
    g_autoptr(GArray) ids = db_replays(db, guest->account, LISTED_ROOMS);
    Listings replays = {.count = (int)ids->len};
    for (int index = 0; index < replays.count; index++) {
        StoredMatch stored = db_match(db, g_array_index(ids, int64_t, index));
        Listing *listing = &replays.items[index];
        *listing = (Listing){.id = stored.id, .ended = stored.ended};
        g_strlcpy(listing->game, stored.game, sizeof listing->game);
        for (int seat = 0; seat < stored.seat_count; seat++)
            list_player(listing, &stored.seats[seat]);
    }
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
