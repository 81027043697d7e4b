/* The rules of a versus round and match. */
#include "engine/versus.h"

bool round_is_fair(Mix start, int first_target, int second_target)
{
    int distance = mix_count(start ^ mix_of(first_target));
    return first_target != second_target && distance > 1 &&
           distance == mix_count(start ^ mix_of(second_target));
}

Round round_new(Mix start, const int targets[SEATS], int starter, bool calls_allowed)
{
    return (Round){.start = start,
                   .targets = {targets[0], targets[1]},
                   .calls_allowed = calls_allowed,
                   .canvas = start,
                   .turn = starter};
}

static bool switch_call(Round *round)
{
    if (!round->calls_allowed || (round->calling && round->moves[round->length - 1] != MOVE_CALL))
        return false;
    if (round->calling)
        round->moves[--round->length] = '\0';
    else
        round->moves[round->length++] = MOVE_CALL;
    round->calling = !round->calling;
    return true;
}

static void toggle_in_call(Round *round, int place)
{
    Mix own = mix_of(round->targets[round->turn]);
    bool leads_away = !mix_has(round->canvas ^ own, place);
    round->canvas ^= mix_of(place);
    if (leads_away)
        round->ending = ROUND_CALL_LOST;
    else if (round->canvas == own)
        round->ending = ROUND_CALL_WON;
}

static void toggle_in_turn(Round *round, int place)
{
    round->canvas ^= mix_of(place);
    round->turns_taken++;
    if (round->canvas == mix_of(round->targets[round->turn]))
        round->ending = ROUND_REACHED;
    else if (round->canvas == mix_of(round->targets[!round->turn]))
        round->ending = ROUND_GIVEN;
    else if (round->turns_taken == ROUND_MAX_TURNS)
        round->ending = ROUND_DRAWN;
    else
        round->turn = !round->turn;
}

bool round_play(Round *round, char move)
{
    if (round->ending != ROUND_OPEN)
        return false;
    if (move == MOVE_CALL)
        return switch_call(round);
    if (move < '1' || move >= '1' + PLACES)
        return false;
    round->moves[round->length++] = move;
    if (round->calling)
        toggle_in_call(round, move - '1');
    else
        toggle_in_turn(round, move - '1');
    return true;
}

int round_winner(const Round *round)
{
    if (round->ending == ROUND_REACHED || round->ending == ROUND_CALL_WON)
        return round->turn;
    if (round->ending == ROUND_GIVEN || round->ending == ROUND_CALL_LOST)
        return !round->turn;
    return NOBODY;
}

Match match_new(const Seats *seats, Level level, bool calls_allowed)
{
    Match match = {.seats = *seats, .level = level};
    Rng rng = rng_new(seats->seed, STREAM_MIX);
    for (int index = 0; index < MATCH_ROUNDS; index++) {
        Mix start = deal_mix(&rng, level);
        int targets[SEATS];
        do {
            targets[0] = rng_below(&rng, PLACES);
            targets[1] = rng_below(&rng, PLACES);
        } while (!round_is_fair(start, targets[0], targets[1]));
        match.rounds[index] = round_new(start, targets, index % SEATS, calls_allowed);
    }
    return match;
}

int match_score(const Match *match, int seat)
{
    int score = 0;
    for (int index = 0; index < MATCH_ROUNDS; index++)
        score += round_winner(&match->rounds[index]) == seat;
    return score;
}

bool match_is_over(const Match *match)
{
    return match->rounds[MATCH_ROUNDS - 1].ending != ROUND_OPEN;
}

bool match_in_progress(const Match *match)
{
    return match->rounds[0].length > 0 && !match_is_over(match);
}

int match_leader(const Match *match)
{
    int lead = match_score(match, 0) - match_score(match, 1);
    return lead == 0 ? NOBODY : lead < 0;
}
