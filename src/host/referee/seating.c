/* Pairs, challenges, rematches and returns. A guest is in one room at most, and an account has one
 * seat. Asking for another leaves it, unless a match is on. */
#include "host/referee/seating.h"

#include "host/referee/play.h"
#include "wire/words.h"

/* The latest to take a seat was heard that recently, and so needs no probe. */
enum { JUST_NOW_MS = 100 };

static bool is_in_match(const Guest *guest)
{
    return guest->room && room_is_played_by(guest->room, guest->seat);
}

static bool is_seated_in(const Guest *guest, const Room *room)
{
    return guest->room == room && guest->seat != NOBODY;
}

void seating_step_out(Guest *guest)
{
    guest->awaited[0] = '\0';
    guest->will_seek = false;
    room_leave(guest);
}

static void refuse_other_challenge(Guest *guest, const Room *room)
{
    if (!guest->challenge || guest->challenge == room)
        return;
    g_autofree char *notice = g_strdup_printf("%s chose another game.", guest->person.name);
    room_dismiss(guest->challenge, notice);
}

/* What to ask for to get another room like it. */
static Seek seek_like(const Room *room)
{
    Seek seek = {.company = room->company};
    g_strlcpy(seek.game, room->game->rules->name, sizeof seek.game);
    g_strlcpy(seek.word, room->word, sizeof seek.word);
    g_strlcpy(seek.settings, room->chosen, sizeof seek.settings);
    return seek;
}

static void take_seat(Room *room, Guest *guest)
{
    refuse_other_challenge(guest, room);
    seating_step_out(guest);
    room_seat(room, guest);
}

/* ---- One seat for an account ---- */

/* A connection that is lost often still looks open from here, so a key may take its seat from one.
 */
bool seating_return(Guest *guest, bool takes_over)
{
    int seat;
    Room *room = lobby_room_of_player(guest->lobby, guest->account, &seat);
    if (!room || is_in_match(guest) || !(takes_over || room->seats[seat].away_since))
        return false;
    refuse_other_challenge(guest, NULL);
    seating_step_out(guest);
    room_return(room, seat, guest);
    return true;
}

/* With no key it takes the word, the address and the user name, and only one seat may fit them. */
static bool return_by_word(Guest *guest, Room *room)
{
    int own = NOBODY, fitting = 0;
    for (int seat = 0; seat < room->seat_count && guest->origin; seat++)
        if (room->seats[seat].origin == guest->origin && room->seats[seat].away_since &&
            room_is_played_by(room, seat)) {
            own = seat;
            fitting++;
        }
    if (fitting != 1)
        return false;
    refuse_other_challenge(guest, NULL);
    seating_step_out(guest);
    room_return(room, own, guest);
    return true;
}

/* The account's other windows stop waiting for a match. False where it is in one, to which the
 * guest is taken. */
static bool set_free(Guest *guest)
{
    const GPtrArray *guests = guest->lobby->guests;
    for (guint index = 0; index < guests->len && guest->account; index++) {
        Guest *other = guests->pdata[index];
        if (other == guest || other->account != guest->account)
            continue;
        if (other->will_seek || (other->seat != NOBODY && other->room->phase < PHASE_PLAYING)) {
            guest_tell(other, "Your game has moved to your other window.");
            seating_step_out(other);
        } else if (other->seat != NOBODY && other->room->seats[other->seat].shown.wants_rematch) {
            other->room->seats[other->seat].shown.wants_rematch = false;
            other->room->has_changed = true;
        }
    }
    return !seating_return(guest, true) && !is_in_match(guest);
}

/* ---- Finding a game ---- */

static void seek_by_word(Guest *guest, const HallGame *game, const char *word, const char *chosen)
{
    Room *room = lobby_room_of_word(guest->lobby, word);
    if (!room)
        take_seat(lobby_new_room(guest->lobby, game, word, chosen), guest);
    else if (room->game != game)
        guest_refuse(guest, "That word belongs to a %s. Choose %s to join it.", room->game->noun,
                     room->game->title);
    else if (is_seated_in(guest, room) || return_by_word(guest, room))
        return;
    else if (!room_has_seat(room))
        guest_refuse(guest, "That game is full or has begun. To see it: Watch a room.");
    else
        take_seat(room, guest);
}

static void seek_anyone(Guest *guest, const HallGame *game)
{
    const GPtrArray *rooms = guest->lobby->rooms;
    const Room *own = guest->seat == NOBODY ? NULL : guest->room;
    if (own && own->game == game && own->phase < PHASE_PLAYING && !*own->word && !own->is_closed)
        return;
    for (guint index = 0; index < rooms->len; index++) {
        Room *room = rooms->pdata[index];
        if (room->game == game && room_offers_seat(room)) {
            take_seat(room, guest);
            return;
        }
    }
    take_seat(lobby_new_room(guest->lobby, game, "", ""), guest);
}

/* Seats the runs that scored, and makes their moves the script. */
static void cast_recordings(Room *room, const StoredMatch *stored, const GArray *moves)
{
    int seats[MOST_SEATS];
    for (int index = 0; index < stored->seat_count; index++) {
        StoredSeat seat = {stored->seats[index].account, .is_recording = true};
        g_strlcpy(seat.person.name, stored->seats[index].person.name, NAME_BYTES);
        bool has_space = room->seat_count + 1 < room->game->rules->most_seats;
        seats[index] =
            stored->seats[index].score > 0 && has_space ? room_add_seat(room, &seat) : NOBODY;
    }
    for (guint index = 0; index < moves->len; index++) {
        Move move = g_array_index(moves, Move, index);
        move.seat = seats[move.seat];
        if (move.seat != NOBODY && move.code != MOVE_TIME_UP)
            g_array_append_val(room->script, move);
    }
}

static void play_alone(Guest *guest, const HallGame *game, Company company, const char *chosen)
{
    Db *db = guest->lobby->db;
    db_begin(db);
    StoredMatch stored = db_match(db, company == WITH_RECORDINGS
                                          ? db_pick_recording(db, game->rules->name, guest->account)
                                          : 0);
    g_autoptr(GArray) moves = db_moves(db, stored.id);
    if (!lobby_commit(guest, "The game cannot start"))
        return;
    Room *room = lobby_room_like(guest->lobby, &stored);
    if (room)
        cast_recordings(room, &stored, moves);
    else if (company == WITH_RECORDINGS)
        guest_tell(guest, "There is no recording yet. Yours will be the first.");
    if (!room)
        room = lobby_new_room(guest->lobby, game, "", chosen);
    room->company = company;
    room->is_closed = true;
    take_seat(room, guest);
}

static void seek(Guest *guest, Seek wanted)
{
    const HallGame *game = hall_game_named(wanted.game);
    bool is_alone = wanted.company == WITH_NOBODY || wanted.company == WITH_RECORDINGS;
    SettingText chosen = settings_joined("", wanted.settings);
    char word[WORD_BYTES];
    const char *wrong = word_read(wanted.word, word);
    if (!game || (is_alone && game->rules->fewest_seats > 1))
        guest_refuse(guest, "This hall has no such game.");
    else if (wrong)
        guest_refuse(guest, "Try another: %s.", wrong);
    else if (*chosen.text && !*word && wanted.company != WITH_NOBODY)
        guest_refuse(guest, "Only a private room has settings of its own. Give it a word.");
    else if (!hall_game_takes(game, chosen.text))
        guest_refuse(guest, "%s cannot be played with those settings.", game->title);
    else if (!set_free(guest))
        return;
    else if (is_alone)
        play_alone(guest, game, wanted.company, chosen.text);
    else if (*word)
        seek_by_word(guest, game, word, chosen.text);
    else
        seek_anyone(guest, game);
}

static void join(Guest *guest, int64_t id)
{
    if (!set_free(guest))
        return;
    Room *room = lobby_room(guest->lobby, id);
    if (!room || !(room_offers_seat(room) || room->invited == guest))
        guest_refuse(guest, "That challenge is no longer open.");
    else if (!is_seated_in(guest, room))
        take_seat(room, guest);
}

static void challenge(Guest *guest, int64_t id)
{
    Guest *rival = lobby_guest(guest->lobby, id);
    if (!rival || rival == guest || (rival->account && rival->account == guest->account)) {
        guest_refuse(guest, "That guest is not here to challenge.");
    } else if (rival->room && rival->room == guest->challenge) {
        join(guest, rival->room->id);
    } else if (rival->challenge && rival->challenge == guest->room) {
        return;
    } else if (is_in_match(rival) || rival->challenge || rival->cup) {
        guest_refuse(guest, "%s is busy.", rival->person.name);
    } else if (rival->challenger == guest->id && clock_now() < rival->quiet_until) {
        guest_refuse(guest, "You have only just asked %s.", rival->person.name);
    } else if (set_free(guest)) {
        Room *room = lobby_new_room(guest->lobby, hall_games, "", "");
        take_seat(room, guest);
        room->is_closed = true;
        room->invited = rival;
        rival->challenge = room;
        rival->challenger = guest->id;
        rival->quiet_until = clock_now() + CHALLENGE_MS;
    }
}

static void decline(Guest *guest)
{
    if (!guest->challenge)
        return;
    g_autofree char *notice = g_strdup_printf("%s said no, thank you.", guest->person.name);
    room_dismiss(guest->challenge, notice);
}

static void watch_word(Guest *guest, const char *text)
{
    char word[WORD_BYTES];
    const char *wrong = *text ? word_read(text, word) : "watching needs a room's word";
    if (wrong) {
        guest_refuse(guest, "Try another: %s.", wrong);
        return;
    }
    seating_step_out(guest);
    g_strlcpy(guest->awaited, word, sizeof guest->awaited);
    Room *room = *word ? lobby_room_of_word(guest->lobby, word) : NULL;
    if (room)
        room_admit_watcher(room, guest);
}

static void watch_room(Guest *guest, int64_t id)
{
    Room *room = lobby_room(guest->lobby, id);
    if (!room || !room_offers_view(room)) {
        guest_refuse(guest, "That game is over.");
    } else if (guest->room != room) {
        seating_step_out(guest);
        room_admit_watcher(room, guest);
    }
}

/* ---- Gathering ---- */

/* A guest who is silent keeps nobody waiting, and seeks again once they are heard. A public room
 * for two then breaks up, since others may have begun to wait meanwhile. */
static void unseat_silent(Room *room, Guest *silent)
{
    Guest *rival = room_is_for_two(room) ? room->seats[!silent->seat].guest : NULL;
    bool is_open = !room->is_closed;
    seating_step_out(silent);
    silent->seek = seek_like(room);
    silent->will_seek = is_open;
    if (rival && is_open && !*room->word) {
        seating_step_out(rival);
        seek_anyone(rival, room->game);
    }
}

/* Whether every player has been heard from since `time`. */
static bool call_roll(Room *room, int64_t time)
{
    bool are_all_heard = true;
    for (int seat = 0; seat < room->seat_count; seat++) {
        Guest *guest = room->seats[seat].guest;
        if (!guest)
            continue;
        are_all_heard &= guest_was_heard_since(guest, time);
        if (room_is_due(room, guest_check(guest))) {
            unseat_silent(room, guest);
            room->wake_at = clock_now();
            return false;
        }
    }
    return are_all_heard;
}

/* Every newcomer has time to look up, and so has a friend who is just behind. But coming and going
 * cannot put the start off for ever. */
static void set_countdown(Room *room)
{
    int64_t now = clock_now(), longest = LONGEST_GATHER_MS * (*room->word ? 4 : 1);
    bool is_new = room->phase == PHASE_WAITING;
    if (is_new && room->gather_by + longest < now)
        room->gather_by = now + longest;
    int64_t wanted = room_has_seat(room) ? MIN(GATHER_MS, room->gather_by - now) : 0;
    int least = is_new ? COUNTDOWN_MS : MIN(-room_time(room), COUNTDOWN_MS);
    room_set_clock(room, -(int)MAX(wanted, least), true);
    room->phase = PHASE_COUNTDOWN;
    room->joined_at = 0;
    room->rated = room->seat_count > 1     ? UNRATED_GAME
                  : *room->chosen          ? UNRATED_SETTINGS
                  : room->seats[0].account ? RATED
                                           : UNRATED_KEYLESS;
}

/* Whoever has been waiting is probed at once, which is time enough to leave them out. */
static void count_down(Room *room)
{
    int64_t roll_call = room->phase == PHASE_WAITING ? room->joined_at - JUST_NOW_MS : 0;
    if (room->phase == PHASE_WAITING || room->joined_at)
        set_countdown(room);
    call_roll(room, roll_call);
    if (room->phase == PHASE_COUNTDOWN && room->wake_at > clock_now() &&
        room_is_due(room, room->running_since - room->at))
        play_begin(room, 0);
}

static void gather(Room *room)
{
    if (room->invited && room_is_due(room, room->opened + CHALLENGE_MS)) {
        g_autofree char *notice = g_strdup_printf("%s did not answer.", room->invited->person.name);
        room_dismiss(room, notice);
    } else if (room->seat_count < SEATS && room->company == WITH_OTHERS) {
        room->phase = PHASE_WAITING;
    } else if (!room_is_for_two(room)) {
        count_down(room);
    } else if (call_roll(room, room->joined_at - JUST_NOW_MS)) {
        play_begin(room, 0);
    }
}

bool seating_begin(Room *room, Guest *const *guests)
{
    if (!play_begin(room, room_is_for_two(room) ? 0 : -COUNTDOWN_MS))
        return false;
    for (int seat = 0; seat < room->seat_count; seat++) {
        if (room_is_played_by(room, seat))
            room_mark_away(room, seat);
        if (!guests[seat])
            continue;
        refuse_other_challenge(guests[seat], NULL);
        seating_step_out(guests[seat]);
        room_return(room, seat, guests[seat]);
        set_free(guests[seat]);
    }
    return true;
}

/* ---- Rematches ---- */

/* The seats change places, so that the other player starts. Watchers come along. Those who stay
 * behind see who went, and may still follow. */
static void begin_rematch(Lobby *lobby, Room *room)
{
    Room *next = *room->word ? lobby_room_of_word(lobby, room->word) : NULL;
    if (room_is_for_two(room) && next) {
        room_notify(room, "Others have taken this room's word.");
        room->seats[0].shown.wants_rematch = room->seats[1].shown.wants_rematch = false;
        return;
    }
    if (room_is_for_two(room)) {
        next = lobby_new_room(lobby, room->game, room->word, room->chosen);
        next->is_closed = true;
    }
    for (int seat = room->seat_count - 1; seat >= 0; seat--) {
        Guest *guest = room->seats[seat].guest;
        if (!guest || !room->seats[seat].shown.wants_rematch)
            continue;
        if (room_is_for_two(room))
            take_seat(next, guest);
        else
            seek(guest, seek_like(room));
        room->seats[seat].shown.wants_rematch = guest->room != room;
        next = guest->room == room ? next : guest->room;
    }
    for (guint index = room->guests->len; next && next->company == WITH_OTHERS && index-- > 0;) {
        Guest *watcher = room->guests->pdata[index];
        if (watcher->seat == NOBODY) {
            room_leave(watcher);
            room_admit_watcher(next, watcher);
        }
    }
}

static void await_rematch(Lobby *lobby, Room *room)
{
    int here = 0, willing = 0, gone = 0;
    for (const Seat *seat = room->seats; seat < room->seats + room->seat_count; seat++) {
        here += seat->guest != NULL;
        willing += seat->guest && seat->shown.wants_rematch;
        gone += !seat->guest && seat->shown.wants_rematch;
    }
    if (willing < SEATS || !room->rematch_at)
        room->rematch_at = willing < SEATS ? 0 : clock_now() + REMATCH_MS;
    bool is_agreed = willing >= room->game->rules->fewest_seats && (willing == here || gone);
    if (is_agreed || (room->rematch_at && room_is_due(room, room->rematch_at))) {
        room->rematch_at = 0;
        room->has_changed = true;
        begin_rematch(lobby, room);
    }
}

static void offer_rematch(Room *room, Guest *guest)
{
    const Seat *rival = &room->seats[!guest->seat];
    if (room_is_for_two(room) && !rival->guest) {
        guest_refuse(guest, "%s has left.", rival->shown.person.name);
    } else if (set_free(guest)) {
        room->seats[guest->seat].shown.wants_rematch = room->has_changed = true;
    }
}

void seating_advance(Lobby *lobby, Room *room)
{
    if (room->phase < PHASE_PLAYING)
        gather(room);
    else if (room->phase == PHASE_OVER)
        await_rematch(lobby, room);
}

/* ---- Requests ---- */

void seating_hear(Guest *guest)
{
    play_hear(guest);
    guest->heard_at = clock_now();
    guest->probed_at = 0;
    if (guest->room && guest->seat != NOBODY)
        guest->room->wake_at = guest->heard_at;
    if (guest->will_seek) {
        guest->will_seek = false;
        seek(guest, guest->seek);
    }
}

static void act_in_room(Guest *guest, RequestKind kind, Play play)
{
    Room *room = guest->room;
    if (play.room != (room ? room->id : 0))
        return;
    if (kind == REQUEST_LEAVE)
        seating_step_out(guest);
    else if (!room || guest->seat == NOBODY)
        return;
    else if (kind == REQUEST_MOVE)
        play_move(room, guest->seat, play);
    else if (kind == REQUEST_SAY)
        play_say(room, guest->seat, play.code);
    else if (kind == REQUEST_READ)
        play_read(room, guest->seat, play.code);
    else if (room->phase == PHASE_OVER && !room->cup.id)
        offer_rematch(room, guest);
}

void seating_take(Guest *guest, const WireRequest *request)
{
    RequestKind kind = request->kind;
    guest->will_seek &= kind == REQUEST_DECLINE;
    seating_hear(guest);
    if (kind >= REQUEST_MOVE)
        act_in_room(guest, kind, request->play);
    else if (kind == REQUEST_DECLINE)
        decline(guest);
    else if (is_in_match(guest))
        return;
    else if (kind == REQUEST_SEEK)
        seek(guest, request->seek);
    else if (kind == REQUEST_CHALLENGE)
        challenge(guest, request->guest);
    else if (kind == REQUEST_JOIN)
        join(guest, request->room);
    else if (kind == REQUEST_WATCH)
        watch_word(guest, request->seek.word);
    else
        watch_room(guest, request->room);
}
