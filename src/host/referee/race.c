/* Times each move of a race, plays the recorded ones when they are due, and posts the scores. */
#include "host/referee/race.h"

#include <string.h>

#include "host/db/scores.h"

enum { REPLAY_SKIP_MS = 10 * SECOND };

typedef struct {
    int counted; /* the seats that the countdown was set for */
    Rush runs[RACE_SEATS];
} Race;

static Rush *run_of(const Room *room, int seat)
{
    Race *race = room->game;
    return &race->runs[seat];
}

static void *deal(const Room *room)
{
    Race *race = g_new0(Race, 1);
    for (int seat = 0; seat < RACE_SEATS; seat++)
        rush_start(&race->runs[seat], room->seed);
    return race;
}

static bool apply(Rush *run, StoredMove move)
{
    if (move.move != MOVE_RESIGN)
        return rush_play(run, move.move - '1', move.at);
    bool was_running = !rush_is_over(&run->state, move.at);
    rush_leave(run, move.at);
    return was_running;
}

/* False only if the move counts and cannot be stored. */
static bool commit(Room *room, StoredMove move)
{
    Rush after = *run_of(room, move.seat);
    if (!apply(&after, move))
        return true;
    db_begin(room->db);
    db_add_move(room->db, room->match, move);
    if (!room_commit(room))
        return false;
    *run_of(room, move.seat) = after;
    return true;
}

static void move(Room *room, int seat, const WireRequest *request)
{
    bool is_place = request->number >= 0 && request->number < PLACES;
    if (is_place && request->step == run_of(room, seat)->state.puzzle)
        commit(room, (StoredMove){seat, room_time(room), (char)('1' + request->number)});
}

/* Plays the script as far as `at`. Returns the time of its next move. */
static int play_script(Room *room, int at)
{
    for (; room->cue < room->script->len; room->cue++) {
        StoredMove next = g_array_index(room->script, StoredMove, room->cue);
        if (next.at > at)
            return next.at;
        apply(run_of(room, next.seat), next);
        room->has_changed = true;
    }
    return INT_MAX;
}

/* Nobody waits for a recording: it skips to its end. */
static bool finish(Room *room)
{
    play_script(room, INT_MAX);
    room->has_changed = true;
    if (room->is_replay)
        return true;
    int scores[RACE_SEATS];
    db_begin(room->db);
    for (int seat = 0; seat < room->seat_count; seat++) {
        scores[seat] = run_of(room, seat)->state.score;
        if (room->is_ranked && scores[seat] > 0) {
            db_post_score(room->db, RANKING_RUSH, room->seats[seat].account, scores[seat], false);
            db_post_score(room->db, RANKING_RUSH_WEEK, room->seats[seat].account, scores[seat],
                          false);
        }
    }
    db_finish_match(room->db, room->match, scores);
    return room_commit(room);
}

/* Every newcomer has time to look up, and so has a friend who is just behind. */
static void count_down(Room *room)
{
    Race *race = room->game;
    if (room->seat_count < SEATS && !room->is_solo) {
        room->phase = PHASE_WAITING;
    } else if (room->seat_count > race->counted) {
        bool is_complete = room->is_solo || room->seat_count == RACE_SEATS;
        room->phase = PHASE_COUNTDOWN;
        room->began = clock_now() + (is_complete ? COUNTDOWN_MS : GATHER_MS);
        room->is_ranked = room->script->len == 0;
    } else if (room_time(room) >= 0) {
        room_begin(room);
    }
    race->counted = room->seat_count;
}

static int64_t advance(Room *room)
{
    if (room->phase < PHASE_PLAYING)
        count_down(room);
    if (room->phase != PHASE_PLAYING)
        return room->phase == PHASE_COUNTDOWN ? room->began : NEVER;
    if (room->is_hurried)
        room->began -= REPLAY_SKIP_MS;
    room->is_hurried = false;
    int at = room_time(room), next = play_script(room, at), last_end = 0;
    for (int seat = 0; seat < room->seat_count; seat++) {
        if (room->seats[seat].has_resigned && !commit(room, (StoredMove){seat, at, MOVE_RESIGN}))
            next = MIN(next, at + RETRY_MS);
        if (!room->seats[seat].is_recording)
            last_end = MAX(last_end, run_of(room, seat)->state.ends_at);
    }
    if (at < last_end)
        return room->began + MIN(next, last_end);
    if (!finish(room))
        return clock_now() + RETRY_MS;
    room->phase = PHASE_OVER;
    return NEVER;
}

/* A race cannot wait, so it ends at the last move that anyone made, and counts as it stood. */
static void recover(Room *room)
{
    int last = 0;
    play_script(room, INT_MAX);
    for (int seat = 0; seat < room->seat_count; seat++) {
        room->seats[seat].has_resigned = !room->seats[seat].is_recording;
        if (!room->seats[seat].is_recording)
            last = MAX(last, run_of(room, seat)->state.moved_at);
    }
    room->began = clock_now() - last;
}

static int score(const Room *room, int seat)
{
    return run_of(room, seat)->state.score;
}

static void show_board(const Room *room, RaceView *seen)
{
    const Rush *run = run_of(room, seen->shown);
    seen->state = run->state;
    seen->room.step = run->state.puzzle;
    seen->next = rush_deal(room->seed, run->state.puzzle + 1);
    seen->next.mix = 0;
    if (room->phase == PHASE_COUNTDOWN)
        seen->state.deal.mix = 0;
    if (room->phase == PHASE_OVER)
        seen->run = *run;
}

static GBytes *view(const Room *room, const Visitor *viewer)
{
    RaceView seen = {.room = room_view(room, viewer),
                     .at = room_time(room),
                     .shown = room->is_replay ? room->followed : viewer->seat};
    if (room->phase == PHASE_COUNTDOWN)
        seen.at = MIN(seen.at, -1);
    for (int seat = 0; seat < room->seat_count; seat++) {
        const RushState *state = &run_of(room, seat)->state;
        seen.lanes[seat] =
            (Lane){state->score, state->misses, state->combo, state->puzzle, state->ends_at};
        if (room->phase == PHASE_OVER)
            seen.at = MAX(seen.at, state->ends_at);
    }
    if (seen.shown != NOBODY)
        show_board(room, &seen);
    if (room->phase == PHASE_OVER)
        seen.run.seed = room->seed;
    return wire_pack(REPLY_RACE, &seen, sizeof seen);
}

const Umpire race_umpire = {CONTEST_RACE, RACE_SEATS, deal, move, advance, recover, score, view};

void race_cast_recordings(Room *room, const StoredMatch *stored)
{
    int new_seats[RACE_SEATS];
    room->seat_count = 0;
    for (int seat = 0; seat < stored->seat_count; seat++) {
        bool is_cast = stored->seats[seat].score > 0 && room->seat_count < RACE_SEATS - 1;
        new_seats[seat] = is_cast ? room->seat_count++ : NOBODY;
        if (is_cast) {
            room->seats[new_seats[seat]] = room->seats[seat];
            room->seats[new_seats[seat]].is_recording = true;
        }
    }
    for (guint index = room->script->len; index-- > 0;) {
        StoredMove *recorded = &g_array_index(room->script, StoredMove, index);
        recorded->seat = new_seats[recorded->seat];
        if (recorded->seat == NOBODY)
            g_array_remove_index(room->script, index);
    }
    room->word[0] = '\0';
    room->match = 0;
    room->phase = PHASE_WAITING;
}
