/* Pairs, challenges, rematches and returns. A guest is in one room at most, and asking for another
 * leaves it, unless a match is on. */
#include "host/referee/usher.h"

#include "host/referee/race.h"
#include "wire/words.h"

static bool is_in_match(const Visitor *visitor)
{
    const Room *room = visitor->room;
    return room && visitor->seat != NOBODY && room_is_live(room) &&
           !room->seats[visitor->seat].has_resigned;
}

static void step_out(Visitor *visitor)
{
    visitor->awaited[0] = '\0';
    room_leave(visitor);
}

static void take_seat(Room *room, Visitor *visitor)
{
    if (visitor->challenge && visitor->challenge != room) {
        g_autofree char *notice = g_strdup_printf("%s chose another game.", visitor->person.name);
        room_dismiss(visitor->challenge, notice);
    }
    step_out(visitor);
    room_seat(room, visitor);
}

/* ---- Returning ---- */

static int seats_of(const Room *room, int64_t account)
{
    int count = 0;
    for (int seat = 0; seat < room->seat_count; seat++)
        count += room->seats[seat].account == account && !room->seats[seat].is_recording;
    return count;
}

/* How sure it is that the seat is this visitor's: 0 for not at all. A connection that is lost often
 * still looks open from here, so a key may take its seat from one. */
static int claim_to(const Room *room, const Seat *seat, const Visitor *visitor, bool only_if_away)
{
    if (seat->account != visitor->account || seat->is_recording || seat->has_left)
        return 0;
    if (!visitor->account)
        return seat->visitor ? 0 : (seat->origin == room_origin(visitor)) + (*room->word != '\0');
    if (!seat->visitor)
        return 1;
    bool plays_itself = room_has_seat(room) || seats_of(room, seat->account) > 1;
    return !only_if_away && !plays_itself && seat->visitor != visitor;
}

static bool come_back(Room *room, Visitor *visitor, bool only_if_away)
{
    int best = NOBODY, strongest = 0;
    for (int seat = 0; seat < room->seat_count && room_is_live(room); seat++) {
        int claim = claim_to(room, &room->seats[seat], visitor, only_if_away);
        if (claim > strongest) {
            best = seat;
            strongest = claim;
        }
    }
    if (best == NOBODY)
        return false;
    step_out(visitor);
    room_return(room, best, visitor);
    return true;
}

void usher_enter(Visitor *visitor, bool only_if_away)
{
    const GPtrArray *rooms = visitor->lobby->rooms;
    for (guint index = 0; index < rooms->len && visitor->account; index++)
        if (come_back(rooms->pdata[index], visitor, only_if_away))
            return;
}

/* ---- Finding a game ---- */

static bool is_seated_in(const Visitor *visitor, const Room *room)
{
    return visitor->room == room && visitor->seat != NOBODY;
}

static void seek_by_word(Visitor *visitor, Contest contest, const char *word)
{
    Room *room = lobby_room_of_word(visitor->lobby, word);
    if (!room)
        take_seat(lobby_new_room(visitor->lobby, contest, word), visitor);
    else if (is_seated_in(visitor, room) || come_back(room, visitor, false))
        return;
    else if (room->umpire->contest != contest)
        visitor_refuse(visitor, "That word belongs to a %s. Join it with: %s %s",
                       contest_words[!contest], contest_words[!contest], word);
    else if (!room_has_seat(room))
        visitor_refuse(visitor, "That %s is full or has begun. See it with: watch %s",
                       contest_words[contest], word);
    else
        take_seat(room, visitor);
}

static void seek_anyone(Visitor *visitor, Contest contest)
{
    const GPtrArray *rooms = visitor->lobby->rooms;
    Room *found = NULL;
    for (guint index = 0; index < rooms->len; index++) {
        Room *room = rooms->pdata[index];
        if (room->umpire->contest != contest || *room->word)
            continue;
        if (come_back(room, visitor, false))
            return;
        bool is_own = is_seated_in(visitor, room) ||
                      (visitor->account && seats_of(room, visitor->account) > 0);
        if (!found && !is_own && lobby_offers_seat(room))
            found = room;
    }
    take_seat(found ? found : lobby_new_room(visitor->lobby, contest, ""), visitor);
}

static void seek(Visitor *visitor, Contest contest, const char *text)
{
    char word[WORD_BYTES];
    const char *wrong = word_read(text, word);
    if (wrong)
        visitor_refuse(visitor, "Try another: %s.", wrong);
    else if (*word)
        seek_by_word(visitor, contest, word);
    else
        seek_anyone(visitor, contest);
}

static void join(Visitor *visitor, int64_t id)
{
    Room *room = lobby_room(visitor->lobby, id);
    if (!room || !(lobby_offers_seat(room) || room->invited == visitor))
        visitor_refuse(visitor, "That challenge is no longer open.");
    else if (!is_seated_in(visitor, room))
        take_seat(room, visitor);
}

static void challenge(Visitor *visitor, int64_t id)
{
    Visitor *rival = lobby_visitor(visitor->lobby, id);
    if (!rival || rival == visitor) {
        visitor_refuse(visitor, "That guest is not here to challenge.");
    } else if (rival->room && rival->room == visitor->challenge) {
        take_seat(rival->room, visitor);
    } else if (rival->challenge && rival->challenge == visitor->room) {
        return;
    } else if (is_in_match(rival) || rival->challenge) {
        visitor_refuse(visitor, "%s is busy.", rival->person.name);
    } else if (rival->challenger == visitor->id && clock_now() < rival->quiet_until) {
        visitor_refuse(visitor, "You have only just asked %s.", rival->person.name);
    } else {
        Room *room = lobby_new_room(visitor->lobby, CONTEST_DUEL, "");
        take_seat(room, visitor);
        room->invited = rival;
        rival->challenge = room;
        rival->challenger = visitor->id;
        rival->quiet_until = clock_now() + CHALLENGE_MS;
    }
}

static void decline(Visitor *visitor)
{
    if (!visitor->challenge)
        return;
    g_autofree char *notice = g_strdup_printf("%s said no, thank you.", visitor->person.name);
    room_dismiss(visitor->challenge, notice);
}

static void race_alone(Visitor *visitor, bool with_recordings)
{
    Lobby *lobby = visitor->lobby;
    StoredMatch stored = {0};
    if (with_recordings)
        stored = db_match(lobby->db, db_pick_recording(lobby->db, visitor->account));
    Room *room =
        stored.id ? lobby_load_room(lobby, &stored) : lobby_new_room(lobby, CONTEST_RACE, "");
    if (stored.id)
        race_cast_recordings(room, &stored);
    else if (with_recordings)
        visitor_tell(visitor, "There is no recording yet. Yours will be the first.");
    room->is_solo = true;
    take_seat(room, visitor);
}

/* ---- Watching ---- */

static void watch(Visitor *visitor, const char *text, int64_t id)
{
    char word[WORD_BYTES];
    const char *wrong = word_read(text, word);
    if (wrong) {
        visitor_refuse(visitor, "Try another: %s.", wrong);
        return;
    }
    Room *room = *word ? NULL : lobby_room(visitor->lobby, id);
    if (!*word && !(room && lobby_offers_view(room))) {
        visitor_refuse(visitor, "That game is over.");
        return;
    }
    step_out(visitor);
    g_strlcpy(visitor->awaited, word, sizeof visitor->awaited);
    if (*word)
        room = lobby_room_of_word(visitor->lobby, word);
    if (room)
        room_admit_watcher(room, visitor);
}

static bool may_replay(const Visitor *visitor, const StoredMatch *stored)
{
    bool was_there = visitor->room && visitor->room->match == stored->id;
    for (int seat = 0; seat < stored->seat_count && visitor->account; seat++)
        was_there |= stored->seats[seat].account == visitor->account;
    return stored->ended && (was_there || !*stored->word);
}

/* A race's replay starts on its winner's board. */
static void replay(Visitor *visitor, int64_t match)
{
    StoredMatch stored = db_match(visitor->lobby->db, match);
    if (!may_replay(visitor, &stored)) {
        visitor_refuse(visitor, "That game is no longer kept.");
        return;
    }
    Room *room = lobby_load_room(visitor->lobby, &stored);
    room->is_replay = true;
    for (int seat = 0; seat < stored.seat_count; seat++)
        if (stored.seats[seat].score > stored.seats[room->followed].score)
            room->followed = seat;
    step_out(visitor);
    room_admit_watcher(room, visitor);
}

/* ---- In a room ---- */

/* The seats change places, so that the other player starts. Watchers come along. */
static void offer_rematch(Room *room, Visitor *visitor)
{
    const Seat *rival = &room->seats[!visitor->seat];
    if (!rival->visitor) {
        visitor_refuse(visitor, "%s has left.", rival->person.name);
        return;
    }
    room->seats[visitor->seat].is_ready = room->has_changed = true;
    if (!rival->is_ready)
        return;
    bool word_is_taken = lobby_room_of_word(visitor->lobby, room->word) && *room->word;
    if (word_is_taken) {
        visitor_refuse(visitor, "Others have taken this room's word.");
        return;
    }
    Room *next = lobby_new_room(visitor->lobby, CONTEST_DUEL, room->word);
    take_seat(next, room->seats[1].visitor);
    take_seat(next, room->seats[0].visitor);
    while (room->visitors->len) {
        Visitor *watcher = room->visitors->pdata[0];
        room_leave(watcher);
        room_admit_watcher(next, watcher);
    }
}

static void go_again(Room *room, Visitor *visitor)
{
    if (room->is_replay)
        replay(visitor, room->match);
    else if (visitor->seat == NOBODY || room->phase != PHASE_OVER)
        return;
    else if (room->umpire->contest == CONTEST_DUEL)
        offer_rematch(room, visitor);
    else if (room->is_solo)
        race_alone(visitor, room->seat_count > 1);
    else
        seek(visitor, CONTEST_RACE, room->word);
}

static void steer_replay(Room *room, const WireRequest *request)
{
    if (request->kind == REQUEST_READY)
        room->is_hurried = true;
    if (request->kind == REQUEST_FOLLOW && request->number >= 0 &&
        request->number < room->seat_count)
        room->followed = request->number;
    room->has_changed = true;
}

static void play(Room *room, int seat, const WireRequest *request)
{
    Seat *own = &room->seats[seat];
    if (request->kind == REQUEST_SAY)
        room_say(room, seat, request->number);
    else if (request->kind == REQUEST_RESIGN && room->phase < PHASE_PLAYING)
        room_give_up_seat(room, seat);
    else if (room->phase != PHASE_PLAYING || own->has_resigned)
        return;
    else if (request->kind == REQUEST_MOVE)
        room->umpire->move(room, seat, request);
    else if (request->kind == REQUEST_READY && !own->is_ready)
        own->is_ready = room->has_changed = true;
    else if (request->kind == REQUEST_RESIGN)
        own->has_resigned = room->has_changed = true;
}

static void act_in_room(Visitor *visitor, const WireRequest *request)
{
    Room *room = visitor->room;
    if (request->id != (room ? room->id : 0))
        return;
    if (request->kind == REQUEST_LEAVE)
        step_out(visitor);
    else if (!room)
        return;
    else if (request->kind == REQUEST_AGAIN)
        go_again(room, visitor);
    else if (room->is_replay)
        steer_replay(room, request);
    else if (visitor->seat != NOBODY)
        play(room, visitor->seat, request);
}

void usher_take(Visitor *visitor, const WireRequest *request)
{
    RequestKind kind = request->kind;
    if (kind >= REQUEST_MOVE)
        act_in_room(visitor, request);
    else if (kind == REQUEST_DECLINE)
        decline(visitor);
    else if (is_in_match(visitor))
        return;
    else if (kind == REQUEST_SEEK)
        seek(visitor, request->number == CONTEST_RACE ? CONTEST_RACE : CONTEST_DUEL, request->text);
    else if (kind == REQUEST_CHALLENGE)
        challenge(visitor, request->id);
    else if (kind == REQUEST_JOIN)
        join(visitor, request->id);
    else if (kind == REQUEST_WATCH)
        watch(visitor, request->text, request->id);
    else if (kind == REQUEST_REPLAY)
        replay(visitor, request->id);
    else
        race_alone(visitor, kind == REQUEST_CHASE);
}
