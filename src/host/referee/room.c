/* Who comes, goes and returns, whichever game the room plays. */
#include "host/referee/room.h"

#include <string.h>

#include "wire/words.h"

static Room *make(const Umpire *umpire, Db *db, uint64_t seed, uint64_t cards_seed)
{
    static int64_t last_id;
    Room *room = g_new(Room, 1);
    *room = (Room){.umpire = umpire,
                   .db = db,
                   .id = ++last_id,
                   .seed = seed,
                   .cards_seed = cards_seed,
                   .visitors = g_ptr_array_new(),
                   .opened = clock_now(),
                   .began = clock_now(),
                   .has_changed = true};
    room->game = umpire->deal(room);
    return room;
}

Room *room_new(const Umpire *umpire, Db *db)
{
    Room *room = make(umpire, db, secret_number(), secret_number());
    room->script = g_array_new(FALSE, FALSE, sizeof(StoredMove));
    return room;
}

Room *room_load(const Umpire *umpire, Db *db, const StoredMatch *stored)
{
    Room *room = make(umpire, db, stored->seed, stored->cards_seed);
    room->script = db_moves(db, stored->id);
    room->match = stored->id;
    room->phase = PHASE_PLAYING;
    room->is_ranked = stored->is_ranked;
    g_strlcpy(room->word, stored->word, sizeof room->word);
    room->seat_count = stored->seat_count;
    for (int index = 0; index < stored->seat_count; index++) {
        const StoredSeat *was = &stored->seats[index];
        Seat *seat = &room->seats[index];
        *seat = (Seat){
            .account = was->account, .origin = was->origin, .is_recording = was->is_recording};
        g_strlcpy(seat->person.name, was->name, sizeof seat->person.name);
    }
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
    g_ptr_array_unref(room->visitors);
    g_array_unref(room->script);
    g_free(room->game);
    g_free(room);
}

/* ---- Coming and going ---- */

static void attach(Room *room, int seat, Visitor *visitor)
{
    visitor->room = room;
    visitor->seat = seat;
    if (seat != NOBODY)
        room->seats[seat].visitor = visitor;
    g_ptr_array_add(room->visitors, visitor);
    room->has_changed = true;
}

static void detach(Room *room, Visitor *visitor)
{
    if (visitor->seat != NOBODY)
        room->seats[visitor->seat].visitor = NULL;
    g_ptr_array_remove(room->visitors, visitor);
    room->has_changed = true;
    visitor->room = NULL;
    visitor->seat = NOBODY;
}

void room_seat(Room *room, Visitor *visitor)
{
    if (visitor == room->invited)
        withdraw_invitation(room);
    room->seats[room->seat_count] = (Seat){
        .account = visitor->account, .origin = room_origin(visitor), .person = visitor->person};
    attach(room, room->seat_count++, visitor);
}

void room_admit_watcher(Room *room, Visitor *visitor)
{
    attach(room, NOBODY, visitor);
}

void room_return(Room *room, int seat, Visitor *visitor)
{
    Seat *own = &room->seats[seat];
    if (own->visitor) {
        visitor_tell(own->visitor, "Your game has moved to your other window.");
        detach(room, own->visitor);
    }
    if (own->dropped_at)
        own->away_ms += clock_now() - own->dropped_at;
    own->return_by = own->dropped_at = 0;
    own->is_excused = false;
    if (!visitor->account)
        visitor->person = own->person;
    attach(room, seat, visitor);
    for (Seat *other = room->seats; other < room->seats + room->seat_count; other++)
        other->return_by = MIN(other->return_by, clock_now() + RETURN_MS);
}

static void remove_seat(Room *room, int seat)
{
    room->seat_count--;
    for (int index = seat; index < room->seat_count; index++) {
        room->seats[index] = room->seats[index + 1];
        if (room->seats[index].visitor)
            room->seats[index].visitor->seat = index;
    }
}

void room_give_up_seat(Room *room, int seat)
{
    Seat *own = &room->seats[seat];
    if (own->visitor)
        detach(room, own->visitor);
    own->has_left = own->has_resigned = true;
    own->is_ready = false;
    own->return_by = own->dropped_at = 0;
    room->has_changed = true;
    if (room->phase >= PHASE_PLAYING)
        return;
    remove_seat(room, seat);
    if (room->is_solo || room->seat_count == 0)
        room_dismiss(room, NULL);
}

void room_leave(Visitor *visitor)
{
    if (visitor->seat != NOBODY)
        room_give_up_seat(visitor->room, visitor->seat);
    else if (visitor->room)
        detach(visitor->room, visitor);
}

void room_drop(Visitor *visitor)
{
    Room *room = visitor->room;
    if (visitor->seat == NOBODY || !room_is_live(room)) {
        room_leave(visitor);
        return;
    }
    Seat *seat = &room->seats[visitor->seat];
    seat->dropped_at = clock_now();
    seat->return_by = clock_now() + MIN(RETURN_MS, AWAY_MS - seat->away_ms);
    detach(room, visitor);
}

static void notify(Room *room, const char *notice)
{
    for (guint index = 0; index < room->visitors->len; index++)
        visitor_refuse(room->visitors->pdata[index], "%s", notice);
}

void room_dismiss(Room *room, const char *notice)
{
    if (notice)
        notify(room, notice);
    while (room->visitors->len)
        detach(room, room->visitors->pdata[0]);
    withdraw_invitation(room);
    room->phase = PHASE_OVER;
}

/* ---- The match ---- */

void room_say(Room *room, int seat, int phrase)
{
    Seat *speaker = &room->seats[seat];
    if (phrase <= 0 || phrase >= PHRASES || clock_now() < speaker->said_at + SECOND)
        return;
    speaker->phrase = phrase;
    speaker->said_at = clock_now();
    room->has_changed = true;
}

bool room_begin(Room *room)
{
    StoredMatch stored = {.contest = room->umpire->contest,
                          .seed = room->seed,
                          .cards_seed = room->cards_seed,
                          .is_ranked = room->is_ranked,
                          .seat_count = room->seat_count};
    g_strlcpy(stored.word, room->word, sizeof stored.word);
    for (int index = 0; index < room->seat_count; index++) {
        const Seat *seat = &room->seats[index];
        stored.seats[index] = (StoredSeat){
            .account = seat->account, .origin = seat->origin, .is_recording = seat->is_recording};
        g_strlcpy(stored.seats[index].name, seat->person.name, NAME_BYTES);
    }
    db_begin(room->db);
    room->match = db_add_match(room->db, &stored);
    for (guint index = 0; index < room->script->len; index++)
        db_add_move(room->db, room->match, g_array_index(room->script, StoredMove, index));
    room->has_changed = true;
    if (db_commit(room->db)) {
        room->phase = PHASE_PLAYING;
        room->began = clock_now();
        return true;
    }
    g_autofree char *notice = g_strdup_printf("The game cannot start: %s.", db_trouble(room->db));
    room_dismiss(room, notice);
    return false;
}

bool room_commit(Room *room)
{
    room->has_changed = true;
    if (db_commit(room->db))
        return true;
    g_autofree char *notice = g_strdup_printf("The game cannot go on: %s.", db_trouble(room->db));
    notify(room, notice);
    return false;
}

/* Whether `deadline` has come. If not, the room will wake for it. */
static bool is_due(Room *room, int64_t deadline)
{
    if (deadline <= clock_now()) {
        room->has_changed = true;
        return true;
    }
    room->wake_at = MIN(room->wake_at, deadline);
    return false;
}

void room_advance(Room *room)
{
    room->wake_at = NEVER;
    for (int index = room->seat_count - 1; index >= 0; index--) {
        Seat *seat = &room->seats[index];
        if (seat->phrase && is_due(room, seat->said_at + PHRASE_MS))
            seat->phrase = 0;
        if (seat->return_by && (room->phase == PHASE_OVER || is_due(room, seat->return_by))) {
            seat->has_timed_out = true;
            room_give_up_seat(room, index);
        }
    }
    if (room->invited && is_due(room, room->opened + CHALLENGE_MS)) {
        g_autofree char *notice = g_strdup_printf("%s did not answer.", room->invited->person.name);
        room_dismiss(room, notice);
    }
    if (room->phase != PHASE_OVER) {
        int64_t needed = room->umpire->advance(room);
        room->wake_at = MIN(room->wake_at, needed);
    }
}

/* ---- Questions ---- */

int room_time(const Room *room)
{
    return (int)MIN(clock_now() - room->began, INT_MAX);
}

bool room_is_live(const Room *room)
{
    return !room->is_replay && (room->phase == PHASE_COUNTDOWN || room->phase == PHASE_PLAYING);
}

bool room_has_seat(const Room *room)
{
    return room->phase < PHASE_PLAYING && !room->is_solo && room->seat_count < room->umpire->seats;
}

bool room_is_deserted(const Room *room)
{
    return room->visitors->len == 0 && !room_is_live(room);
}

int room_watchers(const Room *room)
{
    int watchers = room->visitors->len;
    for (int index = 0; index < room->seat_count; index++)
        watchers -= room->seats[index].visitor != NULL;
    return watchers;
}

/* Too few bits to tell the address by, since it is stored. */
int room_origin(const Visitor *visitor)
{
    return g_str_hash(visitor->address) % 4093;
}

static Contestant player_in(const Seat *seat)
{
    int64_t left = seat->return_by - clock_now();
    return (Contestant){.person = seat->person,
                        .is_recording = seat->is_recording,
                        .is_away = seat->return_by != 0,
                        .return_ms = (int)MAX(left, 0),
                        .has_left = seat->has_left,
                        .is_ready = seat->is_ready,
                        .phrase = seat->phrase};
}

RoomView room_view(const Room *room, const Visitor *viewer)
{
    bool is_keyless_player = viewer->seat != NOBODY && !viewer->account;
    RoomView view = {.id = room->id,
                     .replay = room->phase == PHASE_OVER ? room->match : 0,
                     .viewer = viewer->seat,
                     .is_replay = room->is_replay,
                     .is_ranked = room->is_ranked && !is_keyless_player,
                     .is_over = room->phase == PHASE_OVER,
                     .watchers = room->is_replay ? 0 : room_watchers(room),
                     .player_count = room->seat_count};
    g_strlcpy(view.word, room->word, sizeof view.word);
    for (int index = 0; index < room->seat_count; index++)
        view.players[index] = player_in(&room->seats[index]);
    return view;
}
