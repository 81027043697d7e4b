/* Keeps the turns, the clock and the score of a game for two. */
#include "rules/series.h"

bool series_deal(Series *series, const char *settings, int usual_rounds, int starter)
{
    int seconds = 0;
    *series = (Series){usual_rounds, .turn = starter};
    bool is_sound = setting_number(settings, "rounds", 1, MOST_ROUNDS, &series->rounds) &&
                    setting_number(settings, "clock", SHORTEST_CLOCK, LONGEST_CLOCK, &seconds);
    series->clock_ms = seconds * 1000;
    return is_sound;
}

bool series_awaits(const Series *series, Move move)
{
    return !series_is_over(series) && !series->is_between && move.seat == series->turn &&
           move.code <= MOVE_TIME_UP;
}

static void take_step(Series *series, Move move)
{
    series->since = move.at;
    series->step++;
}

static void end_turn(Series *series, Move move)
{
    series->has_moved[move.seat] |= move.code != MOVE_TIME_UP;
    series->turns_taken++;
    take_step(series, move);
}

void series_pass_turn(Series *series, Move move)
{
    end_turn(series, move);
    series->turn = !series->turn;
}

void series_end_round(Series *series, Move move, int winner)
{
    end_turn(series, move);
    series->is_between = true;
    if (winner != NOBODY)
        series->scores[winner]++;
}

static bool go_on(Series *series, Move move, int next_starter)
{
    if (move.code == MOVE_READY && series->is_ready[move.seat])
        return false;
    series->is_ready[move.seat] = true;
    if (move.code == MOVE_READY && series->clock_ms && !series->is_ready[!move.seat])
        return true;
    series->current++;
    series->is_between = series->is_ready[0] = series->is_ready[1] = false;
    series->turn = next_starter;
    series->turns_taken = 0;
    take_step(series, move);
    return true;
}

bool series_play(Series *series, Move move, int next_starter)
{
    if (series_is_over(series))
        return false;
    if (move.code == MOVE_READY || move.code == MOVE_TIME_UP)
        return series->is_between && go_on(series, move, next_starter);
    series->has_resigned[move.seat] = move.code == MOVE_RESIGN;
    series->is_abandoned = move.code == MOVE_ABANDON;
    return series_is_over(series);
}

bool series_is_over(const Series *series)
{
    return series->is_abandoned || series->has_resigned[0] || series->has_resigned[1] ||
           (series->is_between && series->current == series->rounds - 1);
}

int series_leader(const Series *series)
{
    for (int seat = 0; seat < SEATS; seat++)
        if (series->has_resigned[seat])
            return !seat;
    int lead = series->scores[0] - series->scores[1];
    return lead == 0 || series->is_abandoned ? NOBODY : lead < 0;
}

int series_deadline(const Series *series)
{
    if (!series->clock_ms || series_is_over(series))
        return 0;
    if (series->is_between)
        return series->since + BETWEEN_ROUNDS_MS;
    return series->since + series->clock_ms * (series->turns_taken < SEATS ? 2 : 1);
}

static Fate fate_of(const Series *series, int seat)
{
    if (!series_is_over(series))
        return FATE_PLAYING;
    if (series->is_abandoned)
        return FATE_VOID;
    int leader = series_leader(series);
    return leader == NOBODY ? FATE_DRAWN : leader == seat ? FATE_WON : FATE_LOST;
}

SeatResult series_result(const void *state, int seat)
{
    const Series *series = state;
    return (SeatResult){fate_of(series, seat), series->scores[seat], series->step,
                        .is_to_move = series_awaits(series, (Move){.seat = seat}),
                        .has_moved = series->has_moved[seat]};
}

bool series_due(const void *state, Move *next)
{
    const Series *series = state;
    *next = (Move){series->turn, series_deadline(series), MOVE_TIME_UP};
    return next->at;
}
