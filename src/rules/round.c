/* Toggles, calls, and how a round ends. */
#include "rules/round.h"

bool round_is_fair(Mix start, int first_target, int second_target)
{
    int distance = mix_count(start ^ mix_of(first_target));
    return first_target != second_target && distance > 1 &&
           distance == mix_count(start ^ mix_of(second_target));
}

Round round_new(Mix start, const int targets[SEATS], int starter, RoundRules rules)
{
    return (Round){.start = start,
                   .targets = {targets[0], targets[1]},
                   .rules = rules,
                   .canvas = start,
                   .turn = starter};
}

int round_starter(const Round *round)
{
    /* The toggle that ends a round does not pass the turn on. */
    bool kept_turn = round->ending == ROUND_REACHED || round->ending == ROUND_GIVEN ||
                     round->ending == ROUND_DRAWN;
    return (round->turn + round->turns_taken + kept_turn) % SEATS;
}

int round_reach(const Round *round, int seat)
{
    return (round->turns_taken + (seat == round_starter(round))) / SEATS;
}

int round_call_length(const Round *round)
{
    int others = round->turns_taken + round->calling + (round->ending == ROUND_TIME_UP);
    return round->length - others;
}

bool round_offers_call(const Round *round)
{
    if (round->ending != ROUND_OPEN || round_call_length(round) > 0)
        return false;
    if (round->rules.calls == CALLS_IN_REACH)
        return round_reach(round, round->turn) >= SHORTEST_CALL;
    return round->rules.calls == CALLS_FREE;
}

Mix round_resting(const Round *round)
{
    bool applies = round->rules.rests && round->ending == ROUND_OPEN && !round->calling;
    return applies && round->turns_taken ? mix_of(round->moves[round->turns_taken - 1] - '1') : 0;
}

static bool shows_target(const Round *round, int seat)
{
    return round->targets[seat] != TARGET_HIDDEN && round->canvas == mix_of(round->targets[seat]);
}

static bool switch_call(Round *round)
{
    if (!round_offers_call(round))
        return false;
    if (round->calling)
        round->moves[--round->length] = '\0';
    else
        round->moves[round->length++] = MOVE_CALL;
    round->calling = !round->calling;
    return true;
}

/* No target is more than all eight toggles away. */
static int longest_call(const Round *round)
{
    int reach = round_reach(round, round->turn);
    return round->rules.calls == CALLS_IN_REACH && reach < PLACES ? reach : PLACES;
}

static void toggle_in_call(Round *round, int place)
{
    int own = round->targets[round->turn];
    bool leads_away = own != TARGET_HIDDEN && !mix_has(round->canvas ^ mix_of(own), place);
    round->canvas ^= mix_of(place);
    if (leads_away)
        round->ending = ROUND_CALL_LOST;
    else if (shows_target(round, round->turn))
        round->ending = ROUND_CALL_WON;
    else if (round_call_length(round) == longest_call(round))
        round->ending = ROUND_CALL_SHORT;
}

static void toggle_in_turn(Round *round, int place)
{
    round->canvas ^= mix_of(place);
    round->turns_taken++;
    if (shows_target(round, round->turn))
        round->ending = ROUND_REACHED;
    else if (shows_target(round, !round->turn))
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
    if (move == MOVE_TOO_LATE) {
        round->moves[round->length++] = move;
        round->ending = ROUND_TIME_UP;
        return true;
    }
    if (move < '1' || move >= '1' + PLACES || mix_has(round_resting(round), move - '1'))
        return false;
    round->moves[round->length++] = move;
    if (round->calling)
        toggle_in_call(round, move - '1');
    else
        toggle_in_turn(round, move - '1');
    return true;
}

Round round_after(const Round *round, int length)
{
    Round past = round_new(round->start, round->targets, round_starter(round), round->rules);
    for (int index = 0; index < length; index++)
        round_play(&past, round->moves[index]);
    return past;
}

int round_winner(const Round *round)
{
    if (round->ending == ROUND_REACHED || round->ending == ROUND_CALL_WON)
        return round->turn;
    if (round->ending == ROUND_OPEN || round->ending == ROUND_DRAWN)
        return NOBODY;
    return !round->turn;
}
