/* Deals the puzzles of a run, and keeps its score and its clock. */
#include "rules/rush.h"

#include <limits.h>

/* Runs keep to the first themes and cards, so that adding more changes no seed. */
enum { THEME_CARDS = 16 };

/* Blind presses pay better the larger the mix, so they must use up the clock before the fours. */
static int mix_size(int puzzle)
{
    return puzzle < 3 ? 2 : puzzle < 7 ? 3 : puzzle < 12 ? 4 : 5;
}

Deal rush_deal(uint64_t seed, int puzzle)
{
    Rng run = rng_new(seed, STREAM_RUSH);
    Rng rng = rng_new(run.state + puzzle, STREAM_RUSH);
    Deal deal = {.theme = 1 + (rng_below(&run, RUSH_THEMES) + puzzle) % RUSH_THEMES};
    rng_sample(&rng, THEME_CARDS, PLACES, deal.cards);
    rng_shuffle(&rng, deal.cards, PLACES);
    deal.mix = deal_mix(&rng, (Level){LEVEL_FIXED, mix_size(puzzle)});
    return deal;
}

RushBonus rush_next_bonus(int combo)
{
    static const RushBonus bonuses[] = {{5, 3000}, {12, 5000}, {20, 7000}, {30, 10000}, {0, 0}};
    const RushBonus *bonus = bonuses;
    while (bonus->combo && bonus->combo <= combo)
        bonus++;
    return *bonus;
}

static RushState first_state(uint64_t seed)
{
    return (RushState){.deal = rush_deal(seed, 0), .ends_at = RUSH_MS};
}

static void hit(RushState *state, int place)
{
    RushBonus bonus = rush_next_bonus(state->combo);
    state->made |= mix_of(place);
    state->score++;
    state->combo++;
    state->gained = state->combo == bonus.combo ? bonus.ms : 0;
    if (state->combo > state->best_combo)
        state->best_combo = state->combo;
}

static void miss(RushState *state, int place)
{
    state->missed |= mix_of(place);
    state->misses++;
    state->combo = 0;
    state->gained = -RUSH_MISS_MS;
}

static void advance(RushState *state, uint64_t seed, RushMove move)
{
    if (mix_has(state->deal.mix, move.place))
        hit(state, move.place);
    else
        miss(state, move.place);
    state->moved_at = move.at;
    state->ends_at += state->gained;
    if (state->ends_at < move.at || state->score + state->misses == RUSH_MAX_MOVES)
        state->ends_at = move.at;
    if (rush_canvas(state))
        return;
    state->deal = rush_deal(seed, ++state->puzzle);
    state->made = state->missed = 0;
    state->dealt_at = move.at;
}

void rush_start(Rush *rush, uint64_t seed)
{
    rush->seed = seed;
    rush->length = 0;
    rush->state = first_state(seed);
}

bool rush_play(Rush *rush, int place, int at)
{
    RushState *state = &rush->state;
    if (place < 0 || place >= PLACES || at < state->moved_at || rush_is_over(state, at))
        return false;
    if (mix_has(state->made | state->missed, place))
        return false;
    rush->moves[rush->length] = (RushMove){at, place};
    advance(state, rush->seed, rush->moves[rush->length++]);
    return true;
}

void rush_leave(Rush *rush, int at)
{
    RushState *state = &rush->state;
    if (!rush_is_over(state, at))
        state->ends_at = at > state->moved_at ? at : state->moved_at;
}

RushState rush_state_at(const Rush *rush, int at)
{
    if (rush_is_over(&rush->state, at))
        return rush->state;
    RushState state = first_state(rush->seed);
    for (int i = 0; i < rush->length && rush->moves[i].at <= at; i++)
        advance(&state, rush->seed, rush->moves[i]);
    return state;
}

int rush_time_left(const RushState *state, int at)
{
    return rush_is_over(state, at) ? 0 : state->ends_at - at;
}

bool rush_is_over(const RushState *state, int at)
{
    return at >= state->ends_at;
}

Mix rush_canvas(const RushState *state)
{
    return state->deal.mix ^ state->made;
}

int rush_accuracy(const RushState *state)
{
    return state->score ? 100 * state->score / (state->score + state->misses) : 0;
}

static RushCost cost_until(const RushState *state, int at)
{
    int ms = at - state->dealt_at + mix_count(state->missed) * RUSH_MISS_MS;
    return (RushCost){state->puzzle, state->missed, ms};
}

/* Keeps `costs` sorted and no longer than `most`. Returns the new count. */
static int rank_cost(RushCost *costs, int count, int most, RushCost cost)
{
    int rank = count;
    for (; rank > 0 && costs[rank - 1].ms < cost.ms; rank--)
        if (rank < most)
            costs[rank] = costs[rank - 1];
    if (rank < most)
        costs[rank] = cost;
    return count < most ? count + 1 : most;
}

int rush_costs(const Rush *rush, RushCost *costs, int most)
{
    RushState state = first_state(rush->seed);
    int count = 0;
    for (int i = 0; i < rush->length; i++) {
        RushState before = state;
        advance(&state, rush->seed, rush->moves[i]);
        if (state.puzzle != before.puzzle)
            count = rank_cost(costs, count, most, cost_until(&before, state.dealt_at));
    }
    return rank_cost(costs, count, most, cost_until(&state, rush->state.ends_at));
}

/* ---- The match ---- */

typedef struct {
    int seats;
    bool is_done[MOST_SEATS];
    Rush runs[MOST_SEATS];
} Race;

static bool deal(void *state, const char *settings, uint64_t seed, int seats)
{
    (void)settings;
    Race *race = state;
    race->seats = seats;
    for (int seat = 0; seat < seats; seat++)
        rush_start(&race->runs[seat], seed);
    return true;
}

static void stop(Race *race, int seat, int at)
{
    rush_leave(&race->runs[seat], at);
    race->is_done[seat] = true;
}

static bool play(void *state, Move move)
{
    Race *race = state;
    if (race->is_done[move.seat])
        return false;
    if (move.code < MOVE_TIME_UP)
        return rush_play(&race->runs[move.seat], move.code - '1', move.at);
    if (move.code > MOVE_RESIGN)
        return false;
    stop(race, move.seat, move.at);
    return true;
}

static bool due(const void *state, Move *next)
{
    const Race *race = state;
    *next = (Move){NOBODY, INT_MAX, MOVE_TIME_UP};
    for (int seat = 0; seat < race->seats; seat++)
        if (!race->is_done[seat] && race->runs[seat].state.ends_at < next->at)
            *next = (Move){seat, race->runs[seat].state.ends_at, MOVE_TIME_UP};
    return next->seat != NOBODY;
}

static SeatResult result(const void *state, int seat)
{
    const Race *race = state;
    const Rush *run = &race->runs[seat];
    SeatResult own = {FATE_PLAYING, run->state.score, run->state.puzzle, .has_moved = run->length};
    if (!race->is_done[seat])
        return own;
    int best = -1;
    for (int other = 0; other < race->seats; other++)
        if (other != seat && race->runs[other].state.score > best)
            best = race->runs[other].state.score;
    own.fate = own.score > best ? FATE_WON : own.score == best ? FATE_DRAWN : FATE_LOST;
    return own;
}

static void view(const void *state, int viewer, bool reveals, void *into)
{
    const Race *race = state;
    RushView *seen = into;
    uint64_t seed = race->runs[0].seed;
    int cleared = INT_MAX;
    for (int seat = 0; seat < race->seats; seat++) {
        const RushState *run = &race->runs[seat].state;
        seen->lanes[seat] = (Lane){run->score, run->misses, run->combo, run->puzzle, run->ends_at};
        if (!race->is_done[seat] && run->puzzle < cleared)
            cleared = run->puzzle;
    }
    if (viewer != NOBODY) {
        seen->state = race->runs[viewer].state;
        seen->next = rush_deal(seed, seen->state.puzzle + 1);
        seen->next.mix = 0;
    } else if (cleared > 0 && cleared < INT_MAX) {
        seen->cleared = cleared;
        seen->last_cleared = rush_deal(seed, cleared - 1);
    }
    if (reveals && viewer != NOBODY)
        seen->run = race->runs[viewer];
    if (reveals)
        seen->run.seed = seed;
}

const Rules rush_rules = {"rush", 1,    MOST_SEATS, sizeof(Race), sizeof(RushView),
                          deal,   play, result,     due,          .view = view};
