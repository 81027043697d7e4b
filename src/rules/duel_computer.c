/* The computer misreads the canvas as a person does: more often the thicker the mix. In versus it
 * goes by one look. In a duel it weighs each look against those that it remembers. */
#include "rules/duel_computer.h"

#include "rules/duel_plan.h"

/* Chances are in thousandths. */
enum {
    CERTAIN = 1000,
    EVEN = CERTAIN / 2,
    WORTH_A_CALL = 600, /* in versus, that the call will succeed */
    SURE = 850,         /* in a duel, that every card has been read right */
    MEMORY = 950,       /* how much of its confidence lasts from one look to the next */
};

typedef struct {
    Skill skill;
    int error; /* what each card in the mix adds to the chance of misreading any one */
    uint64_t seed;
} Player;

/* ---- Looking ---- */

/* The chance of being wrong about any one card in a mix of `cards`. */
static int misreading(int error, int cards)
{
    int chance = error * cards;
    return chance < EVEN ? chance : EVEN;
}

static Mix read_canvas(Mix canvas, int error, Rng *rng)
{
    Mix reading = canvas;
    for (int place = 0; place < PLACES; place++)
        if (rng_chance(rng, misreading(error, mix_count(canvas))))
            reading ^= mix_of(place);
    return reading;
}

/* There is one look for each toggle made, so a call and its first toggle rest on the same one. */
static Rng rng_after(const Round *round, int toggles, uint64_t seed)
{
    return rng_new(seed ^ ((uint64_t)toggles << PLACES | round->start) << 40, STREAM_RIVAL);
}

/* Any lone card but its own may be the other's target. The sharpest player also leaves no canvas
 * that is one toggle from a lone card. */
static Mix harmless_toggles(Mix reading, Mix own, Skill skill, Mix places)
{
    for (int place = 0; place < PLACES; place++) {
        Mix after = reading ^ mix_of(place);
        bool is_risky = skill == SKILL_HARD ? mix_count(after) <= 2 : mix_count(after) == 1;
        if (is_risky && after != own)
            places &= ~mix_of(place);
    }
    return places;
}

/* Towards home, with no plan. */
static Mix plain_toggles(const Round *round, Mix reading, Skill skill)
{
    Mix own = mix_of(round->targets[round->turn]), open = ALL_PLACES & ~round_resting(round);
    Mix needed = (reading ^ own) & open;
    Mix choices = round->calling ? needed : harmless_toggles(reading, own, skill, needed);
    if (!choices)
        choices = harmless_toggles(reading, own, skill, open);
    return choices ? choices : own & open ? own : open;
}

/* ---- Versus ---- */

/* At each step of a call it picks among the cards that seem needed, some of which are not. */
static int call_confidence(const Player *player, int cards, int needed)
{
    int confidence = CERTAIN;
    for (; needed > 0; needed--, cards--) {
        int error = misreading(player->error, cards > 1 ? cards : 1);
        int right = needed * (CERTAIN - error), wrong = (PLACES - needed) * error;
        confidence = confidence * right / (right + wrong);
    }
    return confidence;
}

static char versus_move(const Round *round, const Player *player)
{
    Rng rng = rng_after(round, round->length - round->calling, player->seed);
    Mix reading = read_canvas(round->canvas, player->error, &rng);
    int needed = mix_count(reading ^ mix_of(round->targets[round->turn]));
    if (round_offers_call(round) && !round->calling && needed >= SHORTEST_CALL &&
        call_confidence(player, mix_count(reading), needed) >= WORTH_A_CALL)
        return MOVE_CALL;
    return '1' + mix_pick(plain_toggles(round, reading, player->skill), &rng);
}

/* ---- Duel ---- */

/* Bayes's rule, for each card's chance of being in the mix. */
static void take_look(int beliefs[PLACES], Mix canvas, const Player *player, Rng *rng)
{
    Mix seen = read_canvas(canvas, player->error, rng);
    int error = misreading(player->error, mix_count(canvas)) + 1;
    for (int place = 0; place < PLACES; place++) {
        int before = EVEN + (beliefs[place] - EVEN) * MEMORY / CERTAIN;
        int fit = mix_has(seen, place) ? CERTAIN - error : error;
        int in = before * fit, out = (CERTAIN - before) * (CERTAIN - fit);
        beliefs[place] = (in * CERTAIN + (in + out) / 2) / (in + out);
    }
}

/* Goes through the round's looks, and returns the last one's numbers to go on with. */
static Rng recall(const Round *round, const Player *player, int beliefs[PLACES])
{
    for (int place = 0; place < PLACES; place++)
        beliefs[place] = EVEN;
    Mix canvas = round->start;
    Rng rng = rng_after(round, 0, player->seed);
    take_look(beliefs, canvas, player, &rng);
    for (int index = 0, toggles = 0; index < round->length; index++) {
        if (round->moves[index] == MOVE_CALL)
            continue;
        int place = round->moves[index] - '1';
        canvas ^= mix_of(place);
        beliefs[place] = CERTAIN - beliefs[place];
        rng = rng_after(round, ++toggles, player->seed);
        take_look(beliefs, canvas, player, &rng);
    }
    return rng;
}

/* Of the cards that this call has not toggled, those most surely needed. */
static Mix call_toggles(const Round *round, const int beliefs[PLACES])
{
    Mix made = 0, surest = 0;
    for (int index = round->turns_taken + 1; index < round->length; index++)
        made |= mix_of(round->moves[index] - '1');
    for (int place = 0, best = 0; place < PLACES; place++) {
        int need = place == round->targets[round->turn] ? CERTAIN - beliefs[place] : beliefs[place];
        if (mix_has(made, place) || need < best)
            continue;
        surest = (need == best ? surest : 0) | mix_of(place);
        best = need;
    }
    return surest;
}

static char duel_move(const Round *round, const Player *player)
{
    int beliefs[PLACES], confidence = CERTAIN;
    Rng rng = recall(round, player, beliefs);
    if (round->calling)
        return '1' + mix_pick(call_toggles(round, beliefs), &rng);

    Knowledge known = {0, round->targets[round->turn], round->turns_taken, round->moves,
                       round->rules.rests};
    for (int place = 0; place < PLACES; place++) {
        bool is_in = beliefs[place] > EVEN;
        known.reading |= is_in ? mix_of(place) : 0;
        confidence = confidence * (is_in ? beliefs[place] : CERTAIN - beliefs[place]) / CERTAIN;
    }
    int needed = mix_count(known.reading ^ mix_of(known.own));
    if (confidence >= SURE && needed >= SHORTEST_CALL && needed <= round_reach(round, round->turn))
        return MOVE_CALL;
    Mix best = player->skill == SKILL_HARD     ? duel_planned_toggles(&known)
               : player->skill == SKILL_MEDIUM ? duel_wary_toggles(&known)
                                               : plain_toggles(round, known.reading, player->skill);
    return '1' + mix_pick(best, &rng);
}

static char choose_move(const Round *round, Player player)
{
    return round->rules.calls == CALLS_IN_REACH ? duel_move(round, &player)
                                                : versus_move(round, &player);
}

char computer_move(const Round *round, Skill skill, uint64_t seed)
{
    static const int errors[SKILLS] = {[SKILL_EASY] = 75, [SKILL_MEDIUM] = 30, [SKILL_HARD] = 9};
    return choose_move(round, (Player){skill, errors[skill], seed});
}

char computer_faultless_move(const Round *round, Skill skill, uint64_t seed)
{
    return choose_move(round, (Player){skill, 0, seed});
}
