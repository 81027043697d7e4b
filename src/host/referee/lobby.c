/* Adds, finds and removes visitors and rooms. */
#include "host/referee/lobby.h"

#include "host/referee/duel.h"
#include "host/referee/race.h"

static const Umpire *const umpires[CONTESTS] = {&duel_umpire, &race_umpire};

Visitor *lobby_admit(Lobby *lobby, int socket, PeerHandler *handler)
{
    static int64_t last_id;
    Visitor *visitor = g_new(Visitor, 1);
    *visitor = (Visitor){.lobby = lobby, .id = ++last_id, .arrived = clock_now(), .seat = NOBODY};
    visitor->peer = peer_open(socket, handler, visitor);
    g_ptr_array_add(lobby->visitors, visitor);
    return visitor;
}

void lobby_remove(Visitor *visitor)
{
    if (visitor->challenge) {
        g_autofree char *notice = g_strdup_printf("%s has left the hall.", visitor->person.name);
        room_dismiss(visitor->challenge, notice);
    }
    room_drop(visitor);
    visitor->lobby->has_changed = true;
    g_ptr_array_remove(visitor->lobby->visitors, visitor);
    peer_close(visitor->peer);
    g_bytes_unref(visitor->told_status);
    g_bytes_unref(visitor->told_hall);
    g_free(visitor);
}

void lobby_evict(Lobby *lobby, int64_t account, const Visitor *spared)
{
    for (guint index = 0; index < lobby->rooms->len; index++) {
        Room *room = lobby->rooms->pdata[index];
        for (int seat = room->seat_count - 1; seat >= 0 && !room->is_replay; seat--)
            if (room->seats[seat].account == account && !room->seats[seat].is_recording) {
                room_give_up_seat(room, seat);
                room_advance(room);
            }
    }
    for (guint index = lobby->visitors->len; index-- > 0;) {
        Visitor *visitor = lobby->visitors->pdata[index];
        if (visitor->account == account && visitor != spared)
            lobby_remove(visitor);
    }
}

void lobby_refresh(Lobby *lobby, int64_t account)
{
    Account stored = db_account(lobby->db, account);
    if (!stored.id)
        return;
    Person person = account_person(&stored);
    for (guint index = 0; index < lobby->visitors->len; index++) {
        Visitor *visitor = lobby->visitors->pdata[index];
        if (visitor->account == account)
            visitor->person = person;
    }
    for (guint index = 0; index < lobby->rooms->len; index++) {
        Room *room = lobby->rooms->pdata[index];
        for (Seat *seat = room->seats; seat < room->seats + room->seat_count; seat++)
            if (seat->account == account && !seat->is_recording && !room->is_replay) {
                seat->person = person;
                room->has_changed = true;
            }
    }
    lobby->has_changed = true;
}

Visitor *lobby_visitor(const Lobby *lobby, int64_t id)
{
    for (guint index = 0; index < lobby->visitors->len; index++) {
        Visitor *visitor = lobby->visitors->pdata[index];
        if (visitor->id == id && visitor->stage == STAGE_PLAYING)
            return visitor;
    }
    return NULL;
}

Visitor *lobby_visitor_named(const Lobby *lobby, const char *name)
{
    for (guint index = 0; index < lobby->visitors->len; index++) {
        Visitor *visitor = lobby->visitors->pdata[index];
        if (visitor->stage >= STAGE_GREETED && g_ascii_strcasecmp(visitor->person.name, name) == 0)
            return visitor;
    }
    return NULL;
}

static bool is_open(const Room *room)
{
    return !room->is_replay && room->phase != PHASE_OVER;
}

Room *lobby_room(const Lobby *lobby, int64_t id)
{
    for (guint index = 0; index < lobby->rooms->len; index++) {
        Room *room = lobby->rooms->pdata[index];
        if (room->id == id && is_open(room))
            return room;
    }
    return NULL;
}

Room *lobby_room_of_word(const Lobby *lobby, const char *word)
{
    for (guint index = 0; index < lobby->rooms->len; index++) {
        Room *room = lobby->rooms->pdata[index];
        if (g_str_equal(room->word, word) && is_open(room))
            return room;
    }
    return NULL;
}

Room *lobby_new_room(Lobby *lobby, Contest contest, const char *word)
{
    Room *room = room_new(umpires[contest], lobby->db);
    g_strlcpy(room->word, word, sizeof room->word);
    g_ptr_array_add(lobby->rooms, room);
    for (guint index = 0; *word && index < lobby->visitors->len; index++) {
        Visitor *watcher = lobby->visitors->pdata[index];
        if (g_str_equal(watcher->awaited, word)) {
            room_leave(watcher);
            room_admit_watcher(room, watcher);
        }
    }
    return room;
}

Room *lobby_load_room(Lobby *lobby, const StoredMatch *stored)
{
    Room *room = room_load(umpires[stored->contest], lobby->db, stored);
    g_ptr_array_add(lobby->rooms, room);
    return room;
}

bool lobby_offers_seat(const Room *room)
{
    return !*room->word && !room->invited && room_has_seat(room);
}

bool lobby_offers_view(const Room *room)
{
    return !*room->word && room_is_live(room);
}
