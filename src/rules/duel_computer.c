/* A rival that misreads the canvas as a person does: more often the thicker the mix. */
#include "rules/duel_computer.h"

#include "rules/duel_plan.h"

/* All that the rival may know. The other target is not here. */
typedef struct {
    Mix reading; /* what it takes the canvas to be */
    Mix own;
    Skill skill;
    int error; /* what each card in the mix adds to the chance of misreading any one */
} View;

/* Chances are in thousandths. */
enum { CERTAIN = 1000, WORTH_A_CALL = 600 };

/* The chance of being wrong about any one card in a mix of `cards`. */
static int misreading(int error, int cards)
{
    int chance = error * cards;
    return chance < CERTAIN / 2 ? chance : CERTAIN / 2;
}

static Mix read_canvas(Mix canvas, int error, Rng *rng)
{
    Mix reading = canvas;
    for (int place = 0; place < PLACES; place++)
        if (rng_chance(rng, misreading(error, mix_count(canvas))))
            reading ^= mix_of(place);
    return reading;
}

/* At each step of a call it picks among the cards that seem needed, some of which are not. */
static int call_confidence(const View *view)
{
    int confidence = CERTAIN;
    int cards = mix_count(view->reading);
    for (int needed = mix_count(view->reading ^ view->own); needed > 0; needed--, cards--) {
        int error = misreading(view->error, cards > 1 ? cards : 1);
        int right = needed * (CERTAIN - error), wrong = (PLACES - needed) * error;
        confidence = confidence * right / (right + wrong);
    }
    return confidence;
}

/* Any lone card but its own may be the other's target. The sharpest rival also leaves no canvas
 * that is one toggle from a lone card. */
static Mix harmless_toggles(const View *view, Mix places)
{
    for (int place = 0; place < PLACES; place++) {
        Mix after = view->reading ^ mix_of(place);
        bool is_risky = view->skill == SKILL_HARD ? mix_count(after) <= 2 : mix_count(after) == 1;
        if (is_risky && after != view->own)
            places &= ~mix_of(place);
    }
    return places;
}

static int choose_toggle(const View *view, bool calling, Mix open, Rng *rng)
{
    Mix needed = (view->reading ^ view->own) & open;
    Mix choices = calling ? needed : harmless_toggles(view, needed);
    if (!choices)
        choices = harmless_toggles(view, open);
    return mix_pick(choices ? choices : view->own & open ? view->own : open, rng);
}

static bool should_call(const Round *round, const View *view)
{
    int needed = mix_count(view->reading ^ view->own);
    bool in_reach =
        round->rules.calls != CALLS_IN_REACH || needed <= round_reach(round, round->turn);
    return round_offers_call(round) && !round->calling && needed >= SHORTEST_CALL && in_reach &&
           call_confidence(view) >= WORTH_A_CALL;
}

static char choose_move(const Round *round, Skill skill, int error, uint64_t seed)
{
    /* A call and its first toggle rest on one look, so the call itself does not move the seed. */
    int toggles = round->length - round->calling;
    Rng rng = rng_new(seed ^ ((uint64_t)toggles << PLACES | round->start) << 40, STREAM_RIVAL);
    int own = round->targets[round->turn];
    View view = {read_canvas(round->canvas, error, &rng), mix_of(own), skill, error};
    if (should_call(round, &view))
        return MOVE_CALL;
    if (round->rules.calls != CALLS_IN_REACH || round->calling || skill == SKILL_EASY)
        return '1' + choose_toggle(&view, round->calling, ALL_PLACES & ~round_resting(round), &rng);
    Knowledge known = {view.reading, own, round->turns_taken, round->moves};
    Mix best = skill == SKILL_HARD ? duel_planned_toggles(&known) : duel_wary_toggles(&known);
    best &= ~round_resting(round);
    return '1' + mix_pick(best ? best : ALL_PLACES & ~round_resting(round), &rng);
}

char computer_move(const Round *round, Skill skill, uint64_t seed)
{
    static const int errors[SKILLS] = {[SKILL_EASY] = 75, [SKILL_MEDIUM] = 30, [SKILL_HARD] = 9};
    return choose_move(round, skill, errors[skill], seed);
}

char computer_faultless_move(const Round *round, Skill skill, uint64_t seed)
{
    return choose_move(round, skill, 0, seed);
}
