/* Takes each move of a duel, from a player, the clock or a replay, and rates the result. */
#include "host/referee/duel.h"

#include <math.h>

#include "host/db/scores.h"

enum { REPLAY_MOVE_MS = 1500, REPLAY_ROUND_MS = 4000 };

typedef struct {
    Match match;
    bool is_abandoned;
    int changes[SEATS];
    int clock_ms, clock_length_ms;
    int64_t running_since; /* or 0 while the clock stands */
} Duel;

static void *deal(const Room *room)
{
    Duel *duel = g_new0(Duel, 1);
    duel->match = match_new(&(Seats){.seed = room->seed}, (Level){LEVEL_HARD, 0}, RULES_DUEL);
    return duel;
}

static const Round *current(const Duel *duel)
{
    return &duel->match.rounds[duel->match.current];
}

static bool is_over(const Duel *duel)
{
    return duel->is_abandoned || match_is_over(&duel->match);
}

/* Changes with each turn, and not within a call, whose keys may come faster than the views. */
static int64_t step_of(const Duel *duel)
{
    return duel->match.current * (ROUND_MAX_TURNS + 1) + current(duel)->turns_taken;
}

static bool apply(Duel *duel, StoredMove move)
{
    if (is_over(duel))
        return false;
    if (move.move == MOVE_ABANDON) {
        duel->is_abandoned = true;
        return true;
    }
    if (move.move == MOVE_RESIGN)
        return match_resign(&duel->match, move.seat);
    if (move.move == MOVE_NEXT_ROUND)
        return match_next_round(&duel->match);
    return move.seat == current(duel)->turn &&
           round_play(&duel->match.rounds[duel->match.current], move.move);
}

/* ---- The clock ---- */

static int clock_left(const Duel *duel)
{
    int64_t spent = duel->running_since ? clock_now() - duel->running_since : 0;
    return (int)MAX(duel->clock_ms - spent, 0);
}

static void set_clock(Duel *duel, int ms)
{
    duel->clock_ms = duel->clock_length_ms = ms;
    duel->running_since = clock_now();
}

static void wind_clock(Duel *duel)
{
    const Round *round = current(duel);
    set_clock(duel, round->ending != ROUND_OPEN  ? BETWEEN_ROUNDS_MS
                    : round->turns_taken < SEATS ? FIRST_TURN_MS
                                                 : TURN_MS);
}

/* ---- The result ---- */

static void rate(const Room *room, Duel *duel)
{
    Account accounts[SEATS];
    for (int seat = 0; seat < SEATS; seat++)
        accounts[seat] = db_account(room->db, room->seats[seat].account);
    if (!accounts[0].id || !accounts[1].id)
        return;
    int winner = match_leader(&duel->match);
    for (int seat = 0; seat < SEATS; seat++) {
        Glicko before = account_glicko(&accounts[seat]);
        Glicko after = glicko_after_duel(before, account_glicko(&accounts[!seat]),
                                         winner == NOBODY ? 0.5 : winner == seat);
        db_rate(room->db, accounts[seat].id, after, clock_date());
        db_post_score(room->db, RANKING_DUEL, accounts[seat].id, (int)lround(after.rating),
                      glicko_is_provisional(after));
        duel->changes[seat] = (int)(lround(after.rating) - lround(before.rating));
    }
}

static void write_result(const Room *room, Duel *duel)
{
    int scores[SEATS] = {match_score(&duel->match, 0), match_score(&duel->match, 1)};
    db_finish_match(room->db, room->match, scores);
    if (room->is_ranked && !duel->is_abandoned)
        rate(room, duel);
}

/* A move that cannot be stored is not made, and costs nobody their time. */
static bool commit(Room *room, int seat, char move)
{
    Duel *duel = room->game, after = *duel;
    StoredMove stored = {seat, room_time(room), move};
    if (!apply(&after, stored))
        return false;
    db_begin(room->db);
    if (move == MOVE_CALL && !current(&after)->calling)
        db_take_back_move(room->db, room->match);
    else
        db_add_move(room->db, room->match, stored);
    if (is_over(&after))
        write_result(room, &after);
    if (!room_commit(room)) {
        wind_clock(duel);
        return false;
    }
    if (step_of(&after) != step_of(duel) || current(&after)->ending != ROUND_OPEN)
        wind_clock(&after);
    *duel = after;
    room->seats[0].is_ready = room->seats[1].is_ready = false;
    if (is_over(duel)) {
        room->phase = PHASE_OVER;
        room->has_new_ratings = room->is_ranked;
    }
    return true;
}

/* ---- The umpire ---- */

static void move(Room *room, int seat, const WireRequest *request)
{
    const Duel *duel = room->game;
    bool is_toggle = request->number >= '1' && request->number < '1' + PLACES;
    if (request->step == step_of(duel) && (is_toggle || request->number == MOVE_CALL))
        commit(room, seat, (char)request->number);
}

static int64_t advance_replay(Room *room)
{
    Duel *duel = room->game;
    if (room->is_hurried || (duel->running_since && clock_left(duel) == 0)) {
        if (room->cue < room->script->len)
            apply(duel, g_array_index(room->script, StoredMove, room->cue++));
        if (room->cue == room->script->len)
            room->phase = PHASE_OVER;
        duel->running_since = 0;
        room->is_hurried = false;
        room->has_changed = true;
    }
    const Round *round = current(duel);
    if (!duel->running_since)
        set_clock(duel,
                  round->ending == ROUND_OPEN && round->length ? REPLAY_MOVE_MS : REPLAY_ROUND_MS);
    return clock_now() + clock_left(duel);
}

/* Nobody wins a duel that both have gone from, or that the host's restart broke up. */
static int64_t take_resignation(Room *room, int seat)
{
    bool is_void = room->seats[0].is_excused || room->seats[1].is_excused ||
                   (room->seats[seat].has_timed_out && !room->seats[!seat].visitor);
    return commit(room, seat, is_void ? MOVE_ABANDON : MOVE_RESIGN) ? NEVER
                                                                    : clock_now() + RETRY_MS;
}

static int64_t advance(Room *room)
{
    Duel *duel = room->game;
    const Seat *seats = room->seats;
    if (room->is_replay)
        return advance_replay(room);
    if (room->phase == PHASE_WAITING) {
        room->is_ranked =
            seats[0].account && seats[1].account && seats[0].account != seats[1].account;
        if (room->seat_count < SEATS || !room_begin(room))
            return NEVER;
        wind_clock(duel);
    }
    for (int seat = 0; seat < SEATS; seat++)
        if (seats[seat].has_resigned)
            return take_resignation(room, seat);

    duel->clock_ms = clock_left(duel);
    duel->running_since = seats[0].visitor && seats[1].visitor ? clock_now() : 0;
    if (!duel->running_since)
        return NEVER;
    bool is_open = current(duel)->ending == ROUND_OPEN;
    if (duel->clock_ms == 0 || (!is_open && seats[0].is_ready && seats[1].is_ready))
        commit(room, current(duel)->turn, is_open ? MOVE_TIME_UP : MOVE_NEXT_ROUND);
    return clock_now() + clock_left(duel);
}

/* The turn starts afresh, once both players are back. */
static void recover(Room *room)
{
    Duel *duel = room->game;
    for (; room->cue < room->script->len; room->cue++) {
        StoredMove stored = g_array_index(room->script, StoredMove, room->cue);
        apply(duel, stored);
        room->began = clock_now() - stored.at;
    }
    wind_clock(duel);
    duel->running_since = 0;
    for (Seat *seat = room->seats; seat < room->seats + SEATS; seat++) {
        seat->is_excused = true;
        seat->return_by = clock_now() + RESUME_MS;
    }
    room->has_new_ratings = true;
}

static int score(const Room *room, int seat)
{
    const Duel *duel = room->game;
    return match_score(&duel->match, seat);
}

static GBytes *view(const Room *room, const Visitor *viewer)
{
    const Duel *duel = room->game;
    DuelView seen = {.room = room_view(room, viewer),
                     .cards = rush_deal(room->cards_seed, 0),
                     .match = match_seen_by(&duel->match, viewer->seat),
                     .is_abandoned = duel->is_abandoned,
                     .changes = {duel->changes[0], duel->changes[1]}};
    seen.room.step = step_of(duel);
    seen.cards.mix = 0;
    if (room->is_replay || room->phase == PHASE_OVER) {
        seen.match.rounds[seen.match.current] = *current(duel);
    } else {
        seen.clock_ms = clock_left(duel);
        seen.clock_length_ms = duel->clock_length_ms;
    }
    for (int seat = 0; seat < SEATS; seat++)
        g_strlcpy(seen.match.seats.names[seat], room->seats[seat].person.name, NAME_BYTES);
    return wire_pack(REPLY_DUEL, &seen, sizeof seen);
}

const Umpire duel_umpire = {CONTEST_DUEL, SEATS, deal, move, advance, recover, score, view};
