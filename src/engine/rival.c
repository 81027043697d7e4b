/* A rival that misreads the canvas as a person does: more often the thicker the mix. */
#include "engine/rival.h"

/* All that the rival may know. The other target is not here. */
typedef struct {
    Mix reading; /* what it takes the canvas to be */
    Mix own;
    Skill skill;
} View;

/* Chances are in thousandths. */
enum { CERTAIN = 1000, WORTH_A_CALL = 600 };

/* The chance of being wrong about any one card in a mix of `cards`. */
static int misreading(Skill skill, int cards)
{
    static const int per_card[SKILLS] = {[SKILL_EASY] = 75, [SKILL_MEDIUM] = 30, [SKILL_HARD] = 9};
    int chance = per_card[skill] * cards;
    return chance < CERTAIN / 2 ? chance : CERTAIN / 2;
}

static Mix read_canvas(Mix canvas, Skill skill, Rng *rng)
{
    Mix reading = canvas;
    for (int place = 0; place < PLACES; place++)
        if (rng_chance(rng, misreading(skill, mix_count(canvas))))
            reading ^= mix_of(place);
    return reading;
}

/* At each step of a call it picks among the cards that seem needed, some of which are not. */
static int call_confidence(const View *view)
{
    int confidence = CERTAIN;
    int cards = mix_count(view->reading);
    for (int needed = mix_count(view->reading ^ view->own); needed > 0; needed--, cards--) {
        int error = misreading(view->skill, cards > 1 ? cards : 1);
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

static int choose_toggle(const View *view, bool calling, Rng *rng)
{
    Mix needed = view->reading ^ view->own;
    Mix choices = calling ? needed : harmless_toggles(view, needed);
    if (!choices)
        choices = harmless_toggles(view, ALL_PLACES);
    return mix_pick(choices ? choices : view->own, rng);
}

char rival_move(const Round *round, Skill skill, uint64_t seed)
{
    /* A call and its first toggle rest on one look, so the call itself does not move the seed. */
    int toggles = round->length - round->calling;
    Rng rng = rng_new(seed ^ ((uint64_t)toggles << PLACES | round->start) << 40, STREAM_RIVAL);
    View view = {read_canvas(round->canvas, skill, &rng), mix_of(round->targets[round->turn]),
                 skill};
    if (round->calls_allowed && !round->calling && mix_count(view.reading ^ view.own) > 1 &&
        call_confidence(&view) >= WORTH_A_CALL)
        return MOVE_CALL;
    return '1' + choose_toggle(&view, round->calling, &rng);
}
