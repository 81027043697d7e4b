/* Deals the puzzles of a run, and keeps its score and its clock. */
#include "engine/rush.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

RushText rush_text(const Rush *rush)
{
    RushText moves = {""};
    size_t length = 0;
    for (int i = 0; i < rush->length; i++)
        length += snprintf(moves.text + length, sizeof moves.text - length, "%s%d:%d", i ? " " : "",
                           rush->moves[i].at, rush->moves[i].place + 1);
    return moves;
}

bool rush_read(Rush *rush, uint64_t seed, const char *text)
{
    rush_start(rush, seed);
    while (*text) {
        size_t digits = strspn(text, "0123456789");
        if (digits == 0 || digits > strlen("9999999") || text[digits] != ':' ||
            !rush_play(rush, text[digits + 1] - '1', (int)strtol(text, NULL, 10)))
            return false;
        text += digits + strlen(":8");
        if (*text && *text++ != ' ')
            return false;
    }
    return true;
}
