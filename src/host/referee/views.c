/* Builds the replies that describe the hall, and sends them to those who may see them. */
#include "host/referee/views.h"

#include <string.h>

#include "host/db/scores.h"

static void send_if_new(Visitor *visitor, GBytes **told, GBytes *reply)
{
    if (*told && g_bytes_equal(*told, reply))
        return;
    g_bytes_unref(*told);
    *told = g_bytes_ref(reply);
    peer_send(visitor->peer, g_bytes_ref(reply));
}

Doing visitor_doing(const Visitor *visitor)
{
    const Room *room = visitor->room;
    if (!room)
        return visitor->is_looking ? DOING_HALL : DOING_ALONE;
    if (visitor->seat == NOBODY)
        return DOING_WATCH;
    if (room->phase == PHASE_WAITING)
        return DOING_WAIT;
    return room->umpire->contest == CONTEST_DUEL ? DOING_DUEL : DOING_RACE;
}

void show_status(Visitor *visitor)
{
    const Room *room = visitor->room;
    Status status = {.id = visitor->id, .you = visitor->person};
    status.is_watching = room ? visitor->seat == NOBODY : *visitor->awaited != '\0';
    status.is_waiting = room ? room->phase == PHASE_WAITING : status.is_watching;
    g_strlcpy(status.word, room ? room->word : visitor->awaited, sizeof status.word);
    if (room) {
        status.room = room->id;
        status.contest = room->umpire->contest;
    }
    if (room && room->invited)
        g_strlcpy(status.challenged, room->invited->person.name, sizeof status.challenged);
    if (visitor->challenge) {
        status.challenge = visitor->challenge->id;
        status.challenger = visitor->challenge->seats[0].person;
    }
    g_autoptr(GBytes) reply = wire_pack(REPLY_STATUS, &status, sizeof status);
    send_if_new(visitor, &visitor->told_status, reply);
}

void show_room(const Room *room)
{
    for (guint index = 0; index < room->visitors->len; index++) {
        Visitor *viewer = room->visitors->pdata[index];
        show_status(viewer);
        if (room->phase != PHASE_WAITING)
            peer_send(viewer->peer, room->umpire->view(room, viewer));
    }
}

/* A duel keeps its seats' order. A race keeps its two leaders. */
static void list_player(Listing *listing, const Person *person, int score)
{
    int place = MIN(listing->players, SEATS);
    listing->players++;
    while (listing->contest == CONTEST_RACE && place > 0 && score > listing->scores[place - 1])
        place--;
    if (place == 0) {
        listing->people[1] = listing->people[0];
        listing->scores[1] = listing->scores[0];
    }
    if (place < SEATS) {
        listing->people[place] = *person;
        listing->scores[place] = score;
    }
}

static void list_room(Listings *listings, const Room *room)
{
    if (listings->count == LISTED_ROOMS)
        return;
    Listing *listing = &listings->items[listings->count++];
    listing->id = room->id;
    listing->contest = room->umpire->contest;
    listing->watchers = room_watchers(room);
    for (int seat = 0; seat < room->seat_count; seat++)
        if (!room->seats[seat].is_recording)
            list_player(listing, &room->seats[seat].person, room->umpire->score(room, seat));
}

static void list_guests(HallView *hall, const Lobby *lobby, bool those_free)
{
    for (guint index = 0; index < lobby->visitors->len; index++) {
        const Visitor *visitor = lobby->visitors->pdata[index];
        Doing doing = visitor_doing(visitor);
        bool is_free = doing != DOING_DUEL && doing != DOING_RACE;
        if (visitor->stage != STAGE_PLAYING || is_free != those_free)
            continue;
        hall->guests_on++;
        if (hall->guest_count < LISTED_GUESTS)
            hall->guests[hall->guest_count++] = (Presence){visitor->id, visitor->person, doing};
    }
}

static GBytes *pack_hall(const Lobby *lobby)
{
    HallView hall = {0};
    list_guests(&hall, lobby, true);
    list_guests(&hall, lobby, false);
    for (guint index = 0; index < lobby->rooms->len; index++) {
        const Room *room = lobby->rooms->pdata[index];
        if (lobby_offers_seat(room)) {
            list_room(&hall.challenges, room);
        } else if (lobby_offers_view(room) && room->visitors->len > 0) {
            list_room(&hall.games, room);
            hall.games_on++;
        }
    }
    return wire_pack(REPLY_HALL, &hall, sizeof hall);
}

void show_hall(Lobby *lobby)
{
    g_autoptr(GBytes) hall = NULL;
    for (guint index = 0; index < lobby->visitors->len; index++) {
        Visitor *visitor = lobby->visitors->pdata[index];
        if (visitor->stage != STAGE_PLAYING)
            continue;
        show_status(visitor);
        bool is_in_room = visitor->room && visitor->room->phase != PHASE_WAITING;
        if (!visitor->is_looking || is_in_room)
            continue;
        if (!hall)
            hall = pack_hall(lobby);
        send_if_new(visitor, &visitor->told_hall, hall);
    }
}

Boards visitor_boards(const Visitor *visitor)
{
    Boards boards;
    for (Ranking ranking = 0; ranking < RANKINGS; ranking++)
        boards.of[ranking] = db_placings(visitor->lobby->db, ranking, visitor->account);
    return boards;
}

void show_boards(Visitor *visitor)
{
    Boards boards = visitor_boards(visitor);
    peer_send(visitor->peer, wire_pack(REPLY_BOARDS, &boards, sizeof boards));
}

void show_replays(Visitor *visitor)
{
    Db *db = visitor->lobby->db;
    g_autoptr(GArray) ids = db_replays(db, visitor->account, LISTED_ROOMS);
    Listings replays = {.count = (int)ids->len};
    for (int index = 0; index < replays.count; index++) {
        StoredMatch stored = db_match(db, g_array_index(ids, int64_t, index));
        Listing *listing = &replays.items[index];
        *listing = (Listing){.id = stored.id, .contest = stored.contest, .ended = stored.ended};
        for (int seat = 0; seat < stored.seat_count; seat++) {
            Person person = {0};
            g_strlcpy(person.name, stored.seats[seat].name, sizeof person.name);
            if (!stored.seats[seat].is_recording)
                list_player(listing, &person, stored.seats[seat].score);
        }
    }
    peer_send(visitor->peer, wire_pack(REPLY_REPLAYS, &replays, sizeof replays));
}
