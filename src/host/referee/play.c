/* Plays the moves of guests, recordings and the clock, and decides when that clock stands. */
#include "host/referee/play.h"

#include <limits.h>

#include "host/db/cups.h"
#include "host/referee/results.h"
#include "wire/words.h"

bool play_begin(Room *room, int at)
{
    StoredMatch stored = room_as_stored(room);
    db_begin(room->db);
    room->rated = stored.rated = results_rating(room->db, &stored);
    room->stored = db_add_match(room->db, &stored);
    if (room->cup.id)
        db_begin_cup_games(room->db, room->cup.id, room->cup.first_game, room->cup.games,
                           room->stored);
    for (guint index = 0; index < room->script->len; index++)
        db_add_move(room->db, room->stored, g_array_index(room->script, Move, index));
    if (db_commit(room->db)) {
        room->phase = PHASE_PLAYING;
        room_set_clock(room, at, true);
        return true;
    }
    room->stored = 0;
    g_autofree char *notice = g_strdup_printf("The game cannot start: %s.", db_trouble(room->db));
    room_dismiss(room, notice);
    return false;
}

/* Such a move was stored as the match began. */
static bool is_scripted(const Room *room, Move move)
{
    return room->seats[move.seat].shown.is_recording && move.code != MOVE_TIME_UP;
}

/* The clock goes back to the last move, so that nobody loses time. A seat that its player has no
 * way to claim is given to nobody. */
void play_resume(Room *room, const GArray *moves)
{
    int at = 0;
    const Move *first = (const Move *)moves->data;
    for (guint index = 0; index < moves->len; index++)
        if (!is_scripted(room, first[index]))
            at = first[index].at;
    for (guint index = 0; index < moves->len; index++)
        if (first[index].at <= at)
            match_play(room->match, first[index]);
        else
            g_array_append_val(room->script, first[index]);
    room->phase = PHASE_PLAYING;
    room->restarted_at = clock_now();
    if (!room_is_for_two(room)) /* a recording sits only beside one who plays alone */
        room->company = room->seats[0].shown.is_recording ? WITH_RECORDINGS
                        : room->seat_count == 1           ? WITH_NOBODY
                                                          : WITH_OTHERS;
    room_set_clock(room, at, false);
    for (int seat = 0; seat < room->seat_count; seat++) {
        if (!room_is_played_by(room, seat))
            continue;
        room_mark_away(room, seat);
        if (!room->seats[seat].account && !room->seats[seat].origin) {
            room->seats[seat].has_timed_out = true;
            room_give_up_seat(room, seat);
        }
    }
}

/* ---- Moves. They are made in memory, and then stored or taken back. ---- */

int play_time(const Room *room)
{
    Move due;
    int at = room_time(room);
    return room->phase == PHASE_PLAYING && match_due(room->match, &due) ? MIN(at, due.at) : at;
}

static bool make(Room *room, int seat, int code)
{
    int at = MAX(play_time(room), match_time(room->match));
    return match_play(room->match, (Move){seat, at, (uint16_t)code});
}

/* One who may have been cut off loses no turn before they have been heard again. */
static bool may_time_out(Room *room, Move due)
{
    Guest *guest = room->seats[due.seat].guest;
    int64_t deadline = room->running_since + due.at - room->at;
    return !room_is_for_two(room) ||
           (room->running_since && guest && guest_was_heard_since(guest, deadline));
}

/* Returns the time of the next move that will make itself, or INT_MAX. */
static int make_due(Room *room, int until)
{
    for (;;) {
        Move due, *cued = room->cue < room->script->len
                              ? &g_array_index(room->script, Move, room->cue)
                              : NULL;
        bool is_timed = match_due(room->match, &due) && (!cued || due.at <= cued->at);
        if (!is_timed && !cued)
            return INT_MAX;
        Move next = is_timed ? due : *cued;
        if (next.at > until)
            return next.at;
        if (is_timed && !(may_time_out(room, due) && match_play(room->match, due)))
            return INT_MAX;
        if (!is_timed) {
            match_play(room->match, next);
            room->cue++;
        }
    }
}

/* Time runs out on a seat in favour of one who is there. So it waits while the rival may yet
 * return, and if neither does, nobody wins. */
static void make_resignation(Room *room, int seat)
{
    const Seat *own = &room->seats[seat], *rival = &room->seats[!seat];
    bool is_forfeit = room_is_for_two(room) && own->has_timed_out;
    if (is_forfeit && (rival->has_timed_out || (room->restarted_at && !own->account)))
        make(room, seat, MOVE_ABANDON);
    else if (!is_forfeit || !rival->away_since)
        make(room, seat, MOVE_RESIGN);
}

/* Nobody waits for a recording: it skips to its end. */
static void catch_up(Room *room)
{
    make_due(room, room_time(room));
    bool is_played = false;
    for (int seat = 0; seat < room->seat_count; seat++) {
        if (room->seats[seat].has_resigned)
            make_resignation(room, seat);
        is_played |= room_is_played_by(room, seat);
    }
    int next = make_due(room, is_played || room_is_for_two(room) ? room_time(room) : INT_MAX);
    if (room->running_since && next < INT_MAX)
        room->wake_at = MIN(room->wake_at, room->running_since + next - room->at);
}

static void take_result(Room *room, const StoredMatch *result)
{
    room->result = g_memdup2(result, sizeof *result);
    room->rated = result->rated;
    room->phase = PHASE_OVER;
    room->restarted_at = room->resumes_at = 0;
    room_set_clock(room, match_time(room->match), false);
    for (int seat = 0; seat < room->seat_count; seat++) {
        room->seats[seat].shown.change = result->seats[seat].change;
        room->seats[seat].away_since = 0;
        if (!room->seats[seat].guest && !room->seats[seat].shown.is_recording)
            room_give_up_seat(room, seat);
    }
}

static bool store(Room *room, int from)
{
    const Match *match = room->match;
    db_begin(room->db);
    for (int index = from; index < match->length; index++)
        if (!is_scripted(room, match->moves[index]))
            db_add_move(room->db, room->stored, match->moves[index]);
    if (!match_is_over(match))
        return db_commit(room->db);
    StoredMatch result = results_record(room->db, room->stored, match);
    if (!db_commit(room->db))
        return false;
    take_result(room, &result);
    return true;
}

/* Moves that cannot be stored are not made, and cost nobody their time. */
static void stall(Room *room)
{
    g_autofree char *notice = g_strdup_printf("The game cannot go on: %s.", db_trouble(room->db));
    room_notify(room, notice);
    room->retry_at = clock_now() + RETRY_MS;
    room_set_clock(room, room_is_for_two(room) ? match_time(room->match) : play_time(room), false);
}

/* `play` is a guest's move, or NULL. */
static void make_and_store(Room *room, int seat, const Play *play)
{
    int length = room->match->length;
    guint cue = room->cue;
    catch_up(room);
    if (play && play->step == match_result(room->match, seat).step && make(room, seat, play->code))
        catch_up(room);
    if (room->match->length == length && !match_is_over(room->match))
        return;
    room->has_changed = true;
    if (store(room, length)) {
        room->retry_at = 0;
        return;
    }
    match_rewind(room->match, length);
    room->cue = cue;
    stall(room);
}

void play_move(Room *room, int seat, Play play)
{
    bool is_held = room_time(room) < 0 || (room->restarted_at && !room_is_for_two(room));
    if (play.code == MOVE_RESIGN && room->phase < PHASE_PLAYING)
        room_give_up_seat(room, seat);
    else if (!room_is_played_by(room, seat))
        return;
    else if (play.code == MOVE_RESIGN)
        room->seats[seat].has_resigned = room->has_changed = true;
    else if (play.code > 0 && play.code < MOVE_TIME_UP && !is_held)
        make_and_store(room, seat, &play);
}

void play_say(Room *room, int seat, int phrase)
{
    Seat *speaker = &room->seats[seat];
    if (phrase <= 0 || phrase >= PHRASES || clock_now() < speaker->said_at + SECOND)
        return;
    speaker->shown.phrase = phrase;
    speaker->said_at = clock_now();
    room->has_changed = true;
}

void play_read(Room *room, int seat, Reading reading)
{
    Seat *own = &room->seats[seat];
    if (!room_is_for_two(room) || !room_is_played_by(room, seat))
        return;
    own->shown.is_reading = reading == READS_RULES || reading == READS_LESSON;
    own->read_ms = MAX(own->read_ms, reading == READS_LESSON ? LESSON_MS : RULES_MS);
    room->has_changed = true;
}

/* Only a seat's first move is waited for, and only once. */
static bool awaits_reader(Room *room)
{
    bool awaits = false;
    for (int index = 0; index < room->seat_count; index++) {
        Seat *seat = &room->seats[index];
        if (!seat->shown.is_reading)
            continue;
        SeatResult result = match_result(room->match, index);
        if (result.is_to_move && !seat->read_since)
            seat->read_since = clock_now();
        if (result.has_moved ||
            (seat->read_since && room_is_due(room, seat->read_since + seat->read_ms))) {
            seat->shown.is_reading = false;
            room->has_changed = true;
        }
        awaits |= seat->shown.is_reading && result.is_to_move;
    }
    return awaits;
}

/* ---- Who is there ---- */

/* A link that stalls too briefly to be away still costs no turn: once in each, it gets its time. */
void play_hear(Guest *guest)
{
    Room *room = guest->room;
    if (!room || !room_is_played_by(room, guest->seat))
        return;
    Seat *own = &room->seats[guest->seat];
    SeatResult result = match_result(room->match, guest->seat);
    bool was_late = guest->probed_at && clock_now() - guest->probed_at >= LAG_MS;
    if (was_late && result.is_to_move && play_time(room) < room_time(room) &&
        own->spared_step <= result.step) {
        own->spared_step = result.step + 1;
        room_give_time_back(room, guest);
    }
    room_mark_back(room, guest->seat);
}

/* Counts the players who are here, and those who are away. */
static void check_seats(Room *room, int *here, int *away)
{
    for (int index = 0; index < room->seat_count; index++) {
        Seat *seat = &room->seats[index];
        if (!room_is_played_by(room, index))
            continue;
        if (!seat->away_since && room_is_due(room, guest_check(seat->guest)))
            room_mark_away(room, index);
        ++*(seat->away_since ? away : here);
    }
}

/* After a restart, a game for two waits for both. Any other waits a minute for the rest. */
static void await_resumption(Room *room, int here, int away)
{
    int64_t now = clock_now(), resumed_at = room->resumes_at;
    if (!here || !room->first_back_at)
        room->first_back_at = here ? now : 0;
    if (!here || (room_is_for_two(room) && here < SEATS))
        room->resumes_at = 0;
    else if (room_is_for_two(room))
        room->resumes_at = now;
    else
        room->resumes_at =
            MIN(resumed_at ? resumed_at : now + RETURN_MS, away ? NEVER : now + COUNTDOWN_MS);
    room->has_changed |= room->resumes_at != resumed_at;
    if (!room->resumes_at || !room_is_due(room, room->resumes_at))
        return;
    room->restarted_at = room->first_back_at = room->resumes_at = 0;
    for (Seat *seat = room->seats; seat < room->seats + room->seat_count; seat++)
        if (seat->away_since)
            seat->away_since = now;
}

static void check_clock(Room *room)
{
    int here = 0, away = 0;
    check_seats(room, &here, &away);
    if (room->restarted_at)
        await_resumption(room, here, away);
    for (int seat = 0; seat < room->seat_count; seat++)
        if (room->seats[seat].away_since && room_is_due(room, room_return_by(room, seat))) {
            room->seats[seat].has_timed_out = true;
            if (room->seats[seat].guest)
                guest_refuse(room->seats[seat].guest,
                             "You were away too long, and lost your seat.");
            room_give_up_seat(room, seat);
        }
    if (room->retry_at && room->retry_at <= clock_now())
        room->retry_at = db_can_write(room->db) ? 0 : clock_now() + RETRY_MS;
    bool runs = !awaits_reader(room) && !room->restarted_at && !room->retry_at &&
                (!room_is_for_two(room) || here == SEATS);
    if (runs != (room->running_since != 0))
        room_set_clock(room, play_time(room), runs);
}

void play_advance(Room *room)
{
    for (Seat *seat = room->seats; seat < room->seats + room->seat_count; seat++)
        if (seat->shown.phrase && room_is_due(room, seat->said_at + PHRASE_MS)) {
            seat->shown.phrase = 0;
            room->has_changed = true;
        }
    if (room->phase != PHASE_PLAYING)
        return;
    check_clock(room);
    if (!room->retry_at)
        make_and_store(room, NOBODY, NULL);
    if (room->retry_at)
        room->wake_at = MIN(room->wake_at, room->retry_at);
}
