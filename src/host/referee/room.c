/* Who comes, goes and returns, whichever game the room plays. */
#include "host/referee/room.h"

#include <limits.h>

Room *room_new(const HallGame *game, Db *db, const char *settings, uint64_t seed)
{
    static int64_t last_id;
    Room *room = g_new(Room, 1);
    *room = (Room){.game = game,
                   .db = db,
                   .id = ++last_id,
                   .match = match_new(game->rules, settings, seed, game->rules->fewest_seats),
                   .script = g_array_new(FALSE, FALSE, sizeof(Move)),
                   .guests = g_ptr_array_new(),
                   .opened = clock_now(),
                   .shows_at = NEVER,
                   .has_changed = true};
    return room;
}

static void withdraw_invitation(Room *room)
{
    if (room->invited)
        room->invited->challenge = NULL;
    room->invited = NULL;
}

void room_free(Room *room)
{
    withdraw_invitation(room);
    g_ptr_array_unref(room->guests);
    g_array_unref(room->script);
    match_free(room->match);
    g_free(room->result);
    g_free(room);
}

/* ---- Coming and going ---- */

static void attach(Room *room, int seat, Guest *guest)
{
    guest->room = room;
    guest->seat = seat;
    if (seat != NOBODY) {
        room->seats[seat].guest = guest;
        room->seats[seat].guest_id = guest->id;
    }
    g_ptr_array_add(room->guests, guest);
    room->has_changed = true;
}

static void detach(Room *room, Guest *guest)
{
    if (guest->seat != NOBODY)
        room->seats[guest->seat].guest = NULL;
    g_ptr_array_remove(room->guests, guest);
    room->has_changed = true;
    guest->room = NULL;
    guest->seat = NOBODY;
}

static void deal_again(Room *room)
{
    Match *old = room->match;
    int seats = MAX(room->seat_count, old->rules->fewest_seats);
    if (seats == old->seats)
        return;
    room->match = match_new(old->rules, old->settings, old->seed, seats);
    match_free(old);
}

int room_add_seat(Room *room, const StoredSeat *stored)
{
    room->seats[room->seat_count++] =
        (Seat){.account = stored->account,
               .origin = stored->origin,
               .shown = {stored->person, .is_recording = stored->is_recording}};
    deal_again(room);
    return room->seat_count - 1;
}

void room_seat(Room *room, Guest *guest)
{
    if (guest == room->invited)
        withdraw_invitation(room);
    room->joined_at = clock_now();
    /* A race's word is known to many, and a latecomer could pass for a racer who has dropped. */
    StoredSeat seat = {guest->account, .person = guest->person,
                       .origin = *room->word && room_is_for_two(room) ? guest->origin : 0};
    attach(room, room_add_seat(room, &seat), guest);
}

void room_admit_watcher(Room *room, Guest *guest)
{
    attach(room, NOBODY, guest);
}

void room_return(Room *room, int seat, Guest *guest)
{
    Guest *other = room->seats[seat].guest;
    if (other) {
        guest_tell(other, "Your game has moved to your other window.");
        room_drop(other);
    }
    room_mark_back(room, seat);
    attach(room, seat, guest);
}

static void remove_seat(Room *room, int seat)
{
    room->seat_count--;
    for (int index = seat; index < room->seat_count; index++) {
        room->seats[index] = room->seats[index + 1];
        if (room->seats[index].guest)
            room->seats[index].guest->seat = index;
    }
    deal_again(room);
}

void room_give_up_seat(Room *room, int seat)
{
    Seat *own = &room->seats[seat];
    if (own->guest)
        detach(room, own->guest);
    own->shown.has_left = own->has_resigned = true;
    own->shown.wants_rematch = false;
    own->away_since = 0;
    room->has_changed = true;
    if (room->phase >= PHASE_PLAYING)
        return;
    g_autofree char *notice = g_strdup_printf("%s has left.", own->shown.person.name);
    remove_seat(room, seat);
    if (room->is_closed || room->seat_count == 0)
        room_dismiss(room, room->is_closed ? notice : NULL);
}

void room_leave(Guest *guest)
{
    if (guest->room && guest->seat != NOBODY)
        room_give_up_seat(guest->room, guest->seat);
    else if (guest->room)
        detach(guest->room, guest);
}

void room_drop(Guest *guest)
{
    Room *room = guest->room;
    if (!room || !room_is_played_by(room, guest->seat)) {
        room_leave(guest);
        return;
    }
    room_mark_away(room, guest->seat);
    detach(room, guest);
}

void room_mark_away(Room *room, int seat)
{
    Seat *own = &room->seats[seat];
    if (own->away_since)
        return;
    if (own->guest && own->guest->probed_at)
        own->away_ms += room_give_time_back(room, own->guest);
    own->away_since = clock_now();
    room->has_changed = true;
}

void room_mark_back(Room *room, int seat)
{
    Seat *own = &room->seats[seat];
    if (own->away_since && !room->restarted_at)
        own->away_ms += (int)(clock_now() - own->away_since);
    room->has_changed |= own->away_since != 0;
    own->away_since = 0;
}

int64_t room_return_by(const Room *room, int seat)
{
    const Seat *own = &room->seats[seat];
    if (!room->restarted_at)
        return own->away_since + MIN(RETURN_MS, AWAY_MS - own->away_ms);
    if (room->regathers_by)
        return room->regathers_by;
    if (!room->first_back_at)
        return room->restarted_at + RESUME_MS;
    return MAX(room->restarted_at + CLAIM_MS, room->first_back_at + RETURN_MS);
}

void room_notify(Room *room, const char *notice)
{
    for (guint index = 0; index < room->guests->len; index++)
        guest_refuse(room->guests->pdata[index], "%s", notice);
}

void room_dismiss(Room *room, const char *notice)
{
    if (notice)
        room_notify(room, notice);
    while (room->guests->len)
        detach(room, room->guests->pdata[0]);
    withdraw_invitation(room);
    room->phase = PHASE_OVER;
}

/* ---- Time ---- */

int room_time(const Room *room)
{
    int64_t run = room->running_since ? clock_now() - room->running_since : 0;
    return (int)MIN(room->at + run, INT_MAX);
}

void room_set_clock(Room *room, int at, bool runs)
{
    room->at = at;
    room->running_since = runs ? clock_now() : 0;
    room->has_changed = true;
}

int room_give_time_back(Room *room, const Guest *guest)
{
    if (!room_is_for_two(room) || !room->running_since)
        return 0;
    int64_t silence = clock_now() - MAX(guest->heard_at, room->running_since);
    int at = room_time(room), given = (int)MIN(silence, at - match_time(room->match));
    room_set_clock(room, at - given, true);
    return given;
}

bool room_is_due(Room *room, int64_t deadline)
{
    if (deadline <= clock_now())
        return true;
    room->wake_at = MIN(room->wake_at, deadline);
    return false;
}

/* ---- Questions ---- */

bool room_is_for_two(const Room *room)
{
    return hall_game_is_for_two(room->game);
}

bool room_is_live(const Room *room)
{
    return room->phase == PHASE_COUNTDOWN || room->phase == PHASE_PLAYING;
}

bool room_has_seat(const Room *room)
{
    return room->phase < PHASE_PLAYING && room->company == WITH_OTHERS &&
           room->seat_count < room->game->rules->most_seats;
}

int room_watchers(const Room *room)
{
    int watchers = (int)room->guests->len;
    for (int index = 0; index < room->seat_count; index++)
        watchers -= room->seats[index].guest != NULL;
    return watchers;
}

bool room_is_played_by(const Room *room, int seat)
{
    return room->phase == PHASE_PLAYING && seat != NOBODY && !room->seats[seat].has_resigned &&
           !room->seats[seat].shown.is_recording &&
           match_result(room->match, seat).fate == FATE_PLAYING;
}

bool room_offers_seat(const Room *room)
{
    return !*room->word && !room->is_closed && room_has_seat(room);
}

bool room_offers_view(const Room *room)
{
    return !*room->word && room_is_live(room);
}

StoredMatch room_as_stored(const Room *room)
{
    StoredMatch stored = {room->stored, .seed = room->match->seed, .rated = room->rated,
                          .seat_count = room->seat_count};
    g_strlcpy(stored.game, room->game->rules->name, sizeof stored.game);
    g_strlcpy(stored.word, room->word, sizeof stored.word);
    g_strlcpy(stored.chosen, room->chosen, sizeof stored.chosen);
    g_strlcpy(stored.settings, room->match->settings, sizeof stored.settings);
    for (int index = 0; index < room->seat_count; index++) {
        const Seat *seat = &room->seats[index];
        stored.seats[index] =
            (StoredSeat){seat->account, seat->shown.person,
                         .is_recording = seat->shown.is_recording, .origin = seat->origin};
    }
    return stored;
}
