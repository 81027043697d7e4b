/* Solves a duel as if both targets were open, and weighs the other seat's possible targets by how
 * well each explains the moves that it has made. Chances are in thousandths. */
#include "rules/duel_plan.h"

enum {
    CERTAIN = 1000,
    BYSTANDERS = PLACES - SEATS, /* the cards that are nobody's target */
    LAST_TURN = SEATS * PLACES,  /* from here on, every target is within reach */
    SLIP = 600,                  /* how often a player is taken to toggle without a plan */
    OVERSIGHT = 150,             /* how often one is taken to miss a win */
    UNFAIR = 60,   /* a target that the deal rules out, unless the canvas was misread */
    SECRECY = 140, /* the chance that it would give up rather than show its target outright */
    AS_GOOD = 60,  /* toggles this close to the best are mixed in, to give less away */
};

/* The mover's chance to win. Bystanders are all alike, so a position is just: the turns taken,
 * whether the mover's target is in the mix, whether the other's is, and how many bystanders are. */
typedef struct {
    int chance[LAST_TURN + 1][2][2][BYSTANDERS + 1];
} Odds;

static int distance(Mix canvas, int target)
{
    return mix_count(canvas ^ mix_of(target));
}

/* By one toggle, or by a call. */
static bool can_finish(Mix canvas, int target, int turns)
{
    return distance(canvas, target) <= 1 || distance(canvas, target) <= turns / SEATS;
}

/* The chance of whoever has just left `canvas` behind, on the last of `turns`. The targets differ.
 */
static int chance_after(const Odds *odds, Mix canvas, int own, int other, int turns)
{
    if (canvas == mix_of(own) || canvas == mix_of(other))
        return canvas == mix_of(own) ? CERTAIN : 0;
    int bystanders = mix_count(canvas & ~mix_of(own) & ~mix_of(other));
    int turn = turns < LAST_TURN ? turns : LAST_TURN;
    return CERTAIN - odds->chance[turn][mix_has(canvas, other)][mix_has(canvas, own)][bystanders];
}

/* For a mover whose target is card 0, against card 1. */
static int chance_to_move(const Odds *odds, Mix canvas, int turns)
{
    if (can_finish(canvas, 0, turns))
        return CERTAIN;
    int best = 0, sum = 0;
    for (int place = 0; place < PLACES; place++) {
        int chance = chance_after(odds, canvas ^ mix_of(place), 0, 1, turns + 1);
        best = chance > best ? chance : best;
        sum += chance;
    }
    return (best * (CERTAIN - SLIP) + sum / PLACES * SLIP) / CERTAIN;
}

static void solve(Odds *odds)
{
    for (int turns = LAST_TURN; turns >= 0; turns--)
        for (int bystanders = 0; bystanders <= BYSTANDERS; bystanders++)
            for (int targets = 0; targets < 1 << SEATS; targets++) {
                Mix canvas = targets | (mix_of(bystanders) - 1) << SEATS;
                odds->chance[turns][mix_has(targets, 0)][mix_has(targets, 1)][bystanders] =
                    chance_to_move(odds, canvas, turns);
            }
}

/* How well a toggle suits a player who wants `target` and has no suspect. Never zero. */
static int64_t appeal(const Odds *odds, Mix canvas, int place, int target, int turns)
{
    int64_t chance = 0;
    for (int other = 0; other < PLACES; other++)
        if (other != target)
            chance += chance_after(odds, canvas ^ mix_of(place), target, other, turns + 1);
    chance /= PLACES - 1;
    bool leads_home = mix_has(canvas ^ mix_of(target), place);
    return (chance * chance / CERTAIN * chance / CERTAIN + 10) * (leads_home ? 4 : 1);
}

/* The chance that a player who wants `target` would have made this toggle. */
static int64_t likelihood(const Odds *odds, Mix canvas, int toggled, int target, int turns)
{
    int64_t sum = 0;
    for (int place = 0; place < PLACES; place++)
        sum += appeal(odds, canvas, place, target, turns);
    int64_t chance = CERTAIN * appeal(odds, canvas, toggled, target, turns) / sum + 1;
    return can_finish(canvas, target, turns) ? chance * OVERSIGHT / CERTAIN + 1 : chance;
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
            for (int place = 0; place < PLACES; place++)
                weights[place] = chances[place] * likelihood(odds, canvas, toggled, place, turn);
            share_out(weights, known->own, chances);
        }
        canvas ^= mix_of(toggled);
    }
}

void duel_suspicions(const Knowledge *known, int chances[PLACES])
{
    Odds odds;
    solve(&odds);
    suspect(&odds, known, chances);
}

/* How far a toggle would point at the mover's own target, for a seat that reasons as this does. */
static int tell(const Odds *odds, const Knowledge *known, int toggled)
{
    int64_t weights[PLACES], sum = 0;
    for (int place = 0; place < PLACES; place++) {
        weights[place] = likelihood(odds, known->reading, toggled, place, known->turns);
        sum += weights[place];
    }
    return (int)(weights[known->own] * CERTAIN / sum);
}

static Mix best_of(const int worth[PLACES], int margin)
{
    int best = worth[0];
    for (int place = 1; place < PLACES; place++)
        best = worth[place] > best ? worth[place] : best;
    Mix places = 0;
    for (int place = 0; place < PLACES; place++)
        if (worth[place] >= best - margin)
            places |= mix_of(place);
    return places;
}

Mix duel_planned_toggles(const Knowledge *known)
{
    Odds odds;
    solve(&odds);
    int chances[PLACES], worth[PLACES];
    suspect(&odds, known, chances);
    for (int place = 0; place < PLACES; place++) {
        Mix after = known->reading ^ mix_of(place);
        if (after == mix_of(known->own))
            return mix_of(place);
        worth[place] = -SECRECY * tell(&odds, known, place);
        for (int other = 0; other < PLACES; other++)
            if (other != known->own)
                worth[place] += chances[other] *
                                chance_after(&odds, after, known->own, other, known->turns + 1);
    }
    return best_of(worth, AS_GOOD * CERTAIN);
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
    return best_of(worth, 0);
}
