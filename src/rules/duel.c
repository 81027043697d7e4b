/* Deals the rounds of a duel, passes each move to its round, and hides the targets. */
#include "rules/duel.h"

#include "rules/duel_computer.h"

/* Every move is stored, so a turn on a clock cannot have them without end. */
enum { MOST_TAKE_BACKS = 8 };

/* Deals every round at once. The seats start in turn. */
static bool deal(Duel *duel, const char *settings, uint64_t seed, RoundRules rules)
{
    Level level = {.kind = LEVEL_HARD};
    if (!series_deal(&duel->series, settings, MOST_ROUNDS, 0) || !setting_level(settings, &level))
        return false;
    Rng rng = rng_new(seed, STREAM_MIX);
    for (int index = 0; index < duel->series.rounds; index++) {
        Mix start = deal_mix(&rng, level);
        int targets[SEATS];
        do {
            targets[0] = rng_below(&rng, PLACES);
            targets[1] = rng_below(&rng, PLACES);
        } while (!round_is_fair(start, targets[0], targets[1]));
        duel->rounds[index] = round_new(start, targets, index % SEATS, rules);
    }
    return true;
}

static bool deal_duel(void *state, const char *settings, uint64_t seed, int seats)
{
    RoundRules rules = DUEL_ROUND_RULES;
    return seats == SEATS && setting_flag(settings, "rest", &rules.rests) &&
           deal(state, settings, seed, rules);
}

static bool deal_versus(void *state, const char *settings, uint64_t seed, int seats)
{
    bool has_calls = true;
    return seats == SEATS && setting_flag(settings, "calls", &has_calls) &&
           deal(state, settings, seed, (RoundRules){.calls = has_calls ? CALLS_FREE : CALLS_NONE});
}

static bool play(void *state, Move move)
{
    Duel *duel = state;
    Series *series = &duel->series;
    if (!series_awaits(series, move))
        return series_play(series, move, (series->current + 1) % SEATS);
    Round *round = &duel->rounds[series->current];
    bool is_toggle = move.code >= '1' && move.code < '1' + PLACES;
    bool is_call = move.code == MOVE_CALL &&
                   (round->calling || !series->clock_ms || duel->take_backs < MOST_TAKE_BACKS);
    if (move.code == MOVE_TIME_UP)
        round_play(round, MOVE_TOO_LATE);
    else if (!(is_toggle || is_call) || !round_play(round, (char)move.code))
        return false;
    duel->take_backs = is_call ? duel->take_backs + !round->calling : 0;
    if (round->ending != ROUND_OPEN)
        series_end_round(series, move, round_winner(round));
    else if (round->turn != series->turn)
        series_pass_turn(series, move);
    return true;
}

static void view(const void *state, int viewer, bool reveals, void *into)
{
    const Duel *duel = state;
    Duel *seen = into;
    seen->series = duel->series;
    for (int index = 0; index <= duel->series.current; index++)
        seen->rounds[index] = duel->rounds[index];
    Round *round = &seen->rounds[seen->series.current];
    for (int seat = 0; seat < SEATS; seat++)
        if (seat != viewer && round->ending == ROUND_OPEN && !reveals)
            round->targets[seat] = TARGET_HIDDEN;
}

static uint16_t think(const void *seen, Skill skill, uint64_t seed)
{
    const Duel *duel = seen;
    return computer_move(duel_round(duel), skill, seed + duel->series.current);
}

const Rules duel_rules = {"duel", SEATS,         SEATS,      sizeof(Duel), sizeof(Duel), deal_duel,
                          play,   series_result, series_due, view,         think};
const Rules versus_rules = {"versus",     SEATS,       SEATS, sizeof(Duel),
                            sizeof(Duel), deal_versus, play,  series_result,
                            series_due,   view,        think};
