/* Adds, finds and removes guests and rooms. */
#include "host/referee/lobby.h"

#include <inttypes.h>
#include <stdlib.h>

#include "host/referee/names.h"
#include "host/referee/play.h"
#include "host/referee/results.h"
#include "store/theme_setting.h"

Guest *lobby_admit(Lobby *lobby, int socket, EndpointHandler *handler)
{
    static int64_t last_id;
    Guest *guest = g_new(Guest, 1);
    *guest = (Guest){
        lobby,          .id = ++last_id,     .arrived = clock_now(), .heard_at = clock_now(),
        .seat = NOBODY, .cup_player = NOBODY};
    guest->endpoint = endpoint_open(socket, handler, guest);
    g_ptr_array_add(lobby->guests, guest);
    return guest;
}

void lobby_remove(Guest *guest, const char *why)
{
    if (guest->challenge) {
        g_autofree char *notice = g_strdup_printf("%s has left the hall.", guest->person.name);
        room_dismiss(guest->challenge, notice);
    }
    room_drop(guest);
    guest->lobby->has_changed = true;
    if (guest->cup)
        guest->lobby->cups_wake_at = clock_now();
    g_ptr_array_remove(guest->lobby->guests, guest);
    if (guest->guard && why)
        endpoint_send_text(guest->guard, EXIT_FAILURE, why);
    g_clear_pointer(&guest->guard, endpoint_close);
    g_clear_pointer(&guest->endpoint, endpoint_close);
    g_free(guest->skeleton);
    g_bytes_unref(guest->told_status);
    g_bytes_unref(guest->told_hall);
    g_bytes_unref(guest->told_cup);
    g_free(guest);
}

bool lobby_commit(Guest *guest, const char *failure)
{
    bool has_worked = db_commit(guest->lobby->db);
    if (!has_worked)
        guest_refuse(guest, "%s: %s.", failure, db_trouble(guest->lobby->db));
    return has_worked;
}

/* Each match ends here and now, while the account is still there to be rated. */
void lobby_evict(Lobby *lobby, int64_t account, const Guest *spared, const char *why)
{
    lobby->renamings++;
    for (guint index = 0; index < lobby->rooms->len; index++) {
        Room *room = lobby->rooms->pdata[index];
        for (int seat = room->seat_count - 1; seat >= 0; seat--)
            if (room->seats[seat].account == account && !room->seats[seat].shown.is_recording) {
                room_give_up_seat(room, seat);
                play_advance(room);
                lobby_announce(lobby, room);
            }
    }
    for (guint index = lobby->guests->len; index-- > 0;) {
        Guest *guest = lobby->guests->pdata[index];
        if (guest->account == account && guest != spared)
            lobby_remove(guest, why);
    }
    lobby->leaders_day = 0;
}

void lobby_refresh(Lobby *lobby, int64_t account, const Person *person)
{
    lobby->renamings++;
    for (guint index = 0; index < lobby->guests->len; index++) {
        Guest *guest = lobby->guests->pdata[index];
        if (guest->account == account)
            guest->person = *person;
    }
    for (guint index = 0; index < lobby->rooms->len; index++) {
        Room *room = lobby->rooms->pdata[index];
        for (Seat *seat = room->seats; seat < room->seats + room->seat_count; seat++) {
            if (seat->account != account)
                continue;
            /* A match that is over keeps the rating that it left. */
            if (!seat->shown.is_recording && (room->phase != PHASE_OVER || room->result))
                seat->shown.person = *person;
            g_strlcpy(seat->shown.person.name, person->name, NAME_BYTES);
            room->has_changed = true;
        }
    }
    lobby->leaders_day = 0;
    lobby->has_changed = true;
}

Guest *lobby_guest(const Lobby *lobby, int64_t id)
{
    for (guint index = 0; index < lobby->guests->len; index++) {
        Guest *guest = lobby->guests->pdata[index];
        if (guest->id == id && guest->stage == STAGE_PLAYING)
            return guest;
    }
    return NULL;
}

Guest *lobby_guest_of(const Lobby *lobby, int64_t account)
{
    for (guint index = lobby->guests->len; account && index-- > 0;) {
        Guest *guest = lobby->guests->pdata[index];
        if (guest->account == account && guest->stage == STAGE_PLAYING)
            return guest;
    }
    return NULL;
}

Guest *lobby_keyless_named(const Lobby *lobby, const char *name)
{
    g_autofree char *skeleton = name_skeleton(g_utf8_validate(name, -1, NULL) ? name : "");
    for (guint index = 0; index < lobby->guests->len; index++) {
        Guest *guest = lobby->guests->pdata[index];
        if (!guest->account && g_strcmp0(guest->skeleton, skeleton) == 0)
            return guest;
    }
    return NULL;
}

Room *lobby_room(const Lobby *lobby, int64_t id)
{
    for (guint index = 0; index < lobby->rooms->len; index++) {
        Room *room = lobby->rooms->pdata[index];
        if (room->id == id && room->phase != PHASE_OVER)
            return room;
    }
    return NULL;
}

Room *lobby_room_of_word(const Lobby *lobby, const char *word)
{
    for (guint index = 0; index < lobby->rooms->len; index++) {
        Room *room = lobby->rooms->pdata[index];
        if (g_str_equal(room->word, word) && !room->cup.id && room->phase != PHASE_OVER)
            return room;
    }
    return NULL;
}

Room *lobby_room_of_player(const Lobby *lobby, int64_t account, int *seat)
{
    for (guint index = 0; index < lobby->rooms->len && account; index++) {
        Room *room = lobby->rooms->pdata[index];
        for (*seat = 0; *seat < room->seat_count; ++*seat)
            if (room->seats[*seat].account == account && room_is_played_by(room, *seat))
                return room;
    }
    return NULL;
}

static Room *add_room(Lobby *lobby, Room *room, const char *word, const char *chosen)
{
    g_strlcpy(room->word, word, sizeof room->word);
    g_strlcpy(room->chosen, chosen, sizeof room->chosen);
    g_ptr_array_add(lobby->rooms, room);
    for (guint index = 0; *word && index < lobby->guests->len; index++) {
        Guest *watcher = lobby->guests->pdata[index];
        if (g_str_equal(watcher->awaited, word)) {
            room_leave(watcher);
            room_admit_watcher(room, watcher);
        }
    }
    return room;
}

Room *lobby_new_room(Lobby *lobby, const HallGame *game, const char *word, const char *chosen)
{
    g_autofree char *own = g_strdup_printf("%s cards=%" PRIu64 " %s", game->settings,
                                           secret_number(), edition_setting(chosen).text);
    Room *room = room_new(game, lobby->db, settings_joined(chosen, own).text, secret_number());
    return add_room(lobby, room, word, chosen);
}

Room *lobby_room_like(Lobby *lobby, const StoredMatch *stored)
{
    const HallGame *game = hall_game_named(stored->game);
    Room *room = game ? room_new(game, lobby->db, stored->settings, stored->seed) : NULL;
    if (room && !room->match)
        g_clear_pointer(&room, room_free);
    return room ? add_room(lobby, room, stored->word, stored->chosen) : NULL;
}

void lobby_announce(Lobby *lobby, Room *room)
{
    const StoredMatch *result = room->result;
    for (int index = 0; result && index < result->seat_count; index++) {
        const StoredSeat *seat = &result->seats[index];
        if (seat->is_recording || seat->fate == FATE_VOID)
            continue;
        if (seat->account && room->game->is_rated)
            lobby_refresh(lobby, seat->account, &seat->person);
        Guest *guest = lobby_guest(lobby, room->seats[index].guest_id);
        if (!guest)
            guest = lobby_guest_of(lobby, seat->account);
        if (guest)
            endpoint_send(guest->endpoint, results_pack(REPLY_RESULT, result, room->match, index));
    }
    if (result && result->rated == RATED)
        lobby->leaders_day = 0;
    g_clear_pointer(&room->result, g_free);
}
