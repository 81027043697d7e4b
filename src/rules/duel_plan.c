/* Solves a duel as if both targets were open, and weighs the other seat's possible targets by how
 * well each explains the moves that it has made. Chances are in thousandths. */
#include "rules/duel_plan.h"

#include <limits.h>

enum {
    CERTAIN = 1000,
    BYSTANDERS = PLACES - SEATS, /* the cards that are nobody's target */
    LAST_TURN = SEATS * PLACES,  /* from here on, every target is within reach */
    SLIP = 450,                  /* how often a player is taken to toggle without a plan */
    OVERSIGHT = 150,             /* how often one is taken to miss a win */
    UNFAIR = 60,   /* a target that the deal rules out, unless the canvas was misread */
    SECRECY = 400, /* the chance that it would give up rather than show its target outright */
    AS_GOOD = 60,  /* toggles this close to the best are mixed in, to give less away */
};

/* Which card the mover may not toggle. */
typedef enum { REST_OWN, REST_OTHER, REST_IN_MIX, REST_OUT_OF_MIX, REST_NONE, RESTS } Rest;

/* The mover's chance to win. Bystanders are all alike, so a position is just: the turns taken,
 * whether the mover's target is in the mix, whether the other's is, how many bystanders are, and
 * what rests. */
typedef struct {
    bool rests;
    int chance[LAST_TURN + 1][2][2][BYSTANDERS + 1][RESTS];
} Odds;

/* The cards that could be toggled after the first `turns`. */
static Mix open_cards(const Knowledge *known, int turns)
{
    return known->rests && turns ? ALL_PLACES ^ mix_of(known->moves[turns - 1] - '1') : ALL_PLACES;
}

static int distance(Mix canvas, int target)
{
    return mix_count(canvas ^ mix_of(target));
}

/* By one toggle, or by a call. That one toggle is never of a resting card, or the target would have
 * been on show a turn ago. */
static bool can_finish(Mix canvas, int target, int turns)
{
    return distance(canvas, target) <= 1 || distance(canvas, target) <= turns / SEATS;
}

/* The chance of one who toggles `place` when `turns` have been taken. The targets differ. */
static int chance_by(const Odds *odds, Mix canvas, int place, int own, int other, int turns)
{
    canvas ^= mix_of(place);
    if (canvas == mix_of(own) || canvas == mix_of(other))
        return canvas == mix_of(own) ? CERTAIN : 0;
    int bystanders = mix_count(canvas & ~mix_of(own) & ~mix_of(other));
    int next = turns < LAST_TURN ? turns + 1 : LAST_TURN;
    Rest rest = !odds->rests             ? REST_NONE
                : place == other         ? REST_OWN
                : place == own           ? REST_OTHER
                : mix_has(canvas, place) ? REST_IN_MIX
                                         : REST_OUT_OF_MIX;
    return CERTAIN -
           odds->chance[next][mix_has(canvas, other)][mix_has(canvas, own)][bystanders][rest];
}

/* For a mover whose target is card 0, against card 1. The bystanders in the mix are the lowest. */
static void solve_position(const Odds *odds, Mix canvas, int turns, int chances[RESTS])
{
    static const int resting[RESTS] = {0, 1, SEATS, PLACES - 1, PLACES};
    if (can_finish(canvas, 0, turns)) {
        for (Rest rest = 0; rest < RESTS; rest++)
            chances[rest] = CERTAIN;
        return;
    }
    int by[PLACES];
    for (int place = 0; place < PLACES; place++)
        by[place] = chance_by(odds, canvas, place, 0, 1, turns);
    for (Rest rest = 0; rest < RESTS; rest++) {
        int best = 0, sum = 0;
        for (int place = 0; place < PLACES; place++) {
            int chance = place == resting[rest] ? 0 : by[place];
            best = chance > best ? chance : best;
            sum += chance;
        }
        int mean = sum / (PLACES - (rest != REST_NONE));
        chances[rest] = (best * (CERTAIN - SLIP) + mean * SLIP) / CERTAIN;
    }
}

static void solve(Odds *odds, bool rests)
{
    odds->rests = rests;
    for (int turns = LAST_TURN; turns >= 0; turns--)
        for (int bystanders = 0; bystanders <= BYSTANDERS; bystanders++)
            for (int targets = 0; targets < 1 << SEATS; targets++)
                solve_position(
                    odds, targets | (mix_of(bystanders) - 1) << SEATS, turns,
                    odds->chance[turns][mix_has(targets, 0)][mix_has(targets, 1)][bystanders]);
}

/* How well a toggle suits a player who wants `target` and has no suspect. Never zero. */
static int appeal(const Odds *odds, Mix canvas, int place, int target, int turns)
{
    int chance = 0;
    for (int other = 0; other < PLACES; other++)
        if (other != target)
            chance += chance_by(odds, canvas, place, target, other, turns);
    chance /= PLACES - 1;
    bool leads_home = mix_has(canvas ^ mix_of(target), place);
    return (chance * chance / CERTAIN * chance / CERTAIN + 10) * (leads_home ? 4 : 1);
}

/* By target and by toggle: the chance that a player who wants the one makes the other. */
typedef struct {
    int chance[PLACES][PLACES];
} Habits;

static Habits habits_at(const Odds *odds, Mix canvas, Mix open, int turns)
{
    Habits habits;
    for (int target = 0; target < PLACES; target++) {
        int *chances = habits.chance[target], sum = 0;
        for (int place = 0; place < PLACES; place++) {
            chances[place] = mix_has(open, place) ? appeal(odds, canvas, place, target, turns) : 0;
            sum += chances[place];
        }
        int share = can_finish(canvas, target, turns) ? OVERSIGHT : CERTAIN;
        for (int place = 0; place < PLACES; place++)
            chances[place] = share * chances[place] / sum + 1;
    }
    return habits;
}

/* Scales to about CERTAIN in all, and rules out no card but `own`. */
static void share_out(const int64_t weights[PLACES], int own, int chances[PLACES])
{
    int64_t sum = 0;
    for (int place = 0; place < PLACES; place++)
        sum += place == own ? 0 : weights[place];
    for (int place = 0; place < PLACES; place++)
        chances[place] = place == own ? 0 : (int)(weights[place] * CERTAIN / sum) + 1;
}

static void suspect(const Odds *odds, const Knowledge *known, int chances[PLACES])
{
    Mix canvas = known->reading;
    for (int turn = 0; turn < known->turns; turn++)
        canvas ^= mix_of(known->moves[turn] - '1');
    int64_t weights[PLACES];
    for (int place = 0; place < PLACES; place++)
        weights[place] = round_is_fair(canvas, known->own, place) ? CERTAIN : UNFAIR;
    share_out(weights, known->own, chances);

    for (int turn = 0; turn < known->turns; turn++) {
        int toggled = known->moves[turn] - '1';
        if ((known->turns - turn) % SEATS) {
            Habits habits = habits_at(odds, canvas, open_cards(known, turn), turn);
            for (int place = 0; place < PLACES; place++)
                weights[place] = chances[place] * habits.chance[place][toggled];
            share_out(weights, known->own, chances);
        }
        canvas ^= mix_of(toggled);
    }
}

void duel_suspicions(const Knowledge *known, int chances[PLACES])
{
    Odds odds;
    solve(&odds, known->rests);
    suspect(&odds, known, chances);
}

/* How far a toggle would point at the mover's own target, for a seat that reasons as this does. */
static int tell(const Habits *habits, int own, int toggled)
{
    int sum = 0;
    for (int target = 0; target < PLACES; target++)
        sum += habits->chance[target][toggled];
    return habits->chance[own][toggled] * CERTAIN / sum;
}

static Mix best_of(const int worth[PLACES], Mix open, int margin)
{
    int best = INT_MIN;
    for (int place = 0; place < PLACES; place++)
        if (mix_has(open, place) && worth[place] > best)
            best = worth[place];
    for (int place = 0; place < PLACES; place++)
        if (worth[place] + margin < best)
            open &= ~mix_of(place);
    return open;
}

Mix duel_planned_toggles(const Knowledge *known)
{
    Mix open = open_cards(known, known->turns), needed = known->reading ^ mix_of(known->own);
    if (mix_count(needed) == 1 && needed & open)
        return needed;
    Odds odds;
    solve(&odds, known->rests);
    int chances[PLACES], worth[PLACES];
    suspect(&odds, known, chances);
    Habits habits = habits_at(&odds, known->reading, open, known->turns);
    for (int place = 0; place < PLACES; place++) {
        worth[place] = -SECRECY * tell(&habits, known->own, place);
        for (int other = 0; other < PLACES; other++)
            if (other != known->own)
                worth[place] += chances[other] * chance_by(&odds, known->reading, place, known->own,
                                                           other, known->turns);
    }
    return best_of(worth, open, AS_GOOD * CERTAIN);
}

Mix duel_wary_toggles(const Knowledge *known)
{
    int worth[PLACES];
    for (int place = 0; place < PLACES; place++) {
        Mix after = known->reading ^ mix_of(place);
        worth[place] = after == mix_of(known->own) ? CERTAIN : -2 * distance(after, known->own);
        for (int other = 0; other < PLACES; other++)
            worth[place] -= other != known->own && can_finish(after, other, known->turns + 1);
    }
    return best_of(worth, open_cards(known, known->turns), 0);
}
