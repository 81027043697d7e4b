/* Plans a journey's ways, and keeps its lives, looks and stars. */
#include "rules/expedition.h"

#include <stdio.h>
#include <string.h>

enum {
    PLAIN = 1 << TWIST_NONE,
    MIRROR = 1 << TWIST_MIRROR,
    TURN = 1 << TWIST_TURN,
    PRISM = 1 << TWIST_PRISM,
    DOMINOES = 1 << TWIST_DOMINOES,
};

enum { EASY_WAY, HARD_WAY };
enum { DAILY_BOARDS = 3, LOOKS_A_GIFT = 2, PRIZE_A_BOARD = 2 };

static const struct {
    const char *sizes; /* of the easy way's mixes; the hard way's have up to one card more */
    int twists[WAYS];
} tiers[TIERS] = {
    {"23333", {PLAIN | MIRROR | PRISM, MIRROR | PRISM | DOMINOES}},
    {"233333", {PLAIN | MIRROR | PRISM, MIRROR | PRISM | DOMINOES | TURN}},
    {"333343", {PLAIN | MIRROR | PRISM | DOMINOES, MIRROR | PRISM | DOMINOES | TURN}},
    {"3333443", {PLAIN | MIRROR | PRISM | DOMINOES, MIRROR | PRISM | DOMINOES | TURN}},
    {"3334443", {MIRROR | PRISM | DOMINOES, MIRROR | PRISM | DOMINOES | TURN}},
    {"33344443", {MIRROR | PRISM | DOMINOES, MIRROR | PRISM | DOMINOES | TURN}},
    {"333444443", {MIRROR | PRISM | DOMINOES, PRISM | DOMINOES | TURN}},
    {"3334444443", {MIRROR | PRISM | DOMINOES | TURN, PRISM | DOMINOES | TURN}},
    {"33444444443", {MIRROR | PRISM | DOMINOES | TURN, PRISM | DOMINOES | TURN}},
    {"344444444443", {MIRROR | PRISM | DOMINOES | TURN, PRISM | DOMINOES | TURN}},
};

static const struct {
    int cards, twists;
} daily_boards[DAILY_BOARDS] = {{3, MIRROR | TURN}, {4, MIRROR | DOMINOES}, {4, PRISM}};

/* The most pictures that can be read in an 80x24 window, where a guess costs a life. */
static const int most_pictures[TWISTS] = {[TWIST_NONE] = MOST_TWISTED,
                                          [TWIST_MIRROR] = 4,
                                          [TWIST_TURN] = 3,
                                          [TWIST_PRISM] = MOST_TWISTED,
                                          [TWIST_DOMINOES] = USUAL_CHAIN};

int tier_boards(int tier)
{
    return tier ? (int)strlen(tiers[tier - 1].sizes) : DAILY_BOARDS;
}

static int lesser(int first, int second)
{
    return first < second ? first : second;
}

/* Of `twists`, one that suits the board. While there is another, it is not the one `beside` it, and
 * then not the one `before` it. */
static Twist pick_twist(Rng *rng, const Way *way, int twists, int beside, int before)
{
    if (way->cards < USUAL_CHAIN)
        twists &= ~DOMINOES;
    if (way->hides_a_picture)
        twists &= ~(DOMINOES | TURN);
    if (twists & ~beside)
        twists &= ~beside;
    return mix_pick((Mix)(twists & ~before ? twists & ~before : twists), rng);
}

/* The easy way earns one star and, at times, looks. Nothing is offered to one who has plenty. */
static void add_reward(const Journey *journey, Rng *rng, int choice, Way *way)
{
    enum { LIFE_CHANCE = 150, LOOKS_CHANCE = 500 };
    bool is_steep = 1 << way->twist & (DOMINOES | TURN) || way->cards == MOST_TWISTED;
    way->stars = choice == EASY_WAY ? 1 : 2 + is_steep;
    if (way->hides_a_picture)
        return;
    if (rng_chance(rng, LIFE_CHANCE) && journey->lives < FULL_LIVES)
        way->lives = 1;
    else if (choice == EASY_WAY && rng_chance(rng, LOOKS_CHANCE) && journey->looks <= FIRST_LOOKS)
        way->looks = LOOKS_A_GIFT;
}

/* Both ways to a board, in themes and twists that differ from each other and from the last. */
static void plan(const Journey *journey, int board, Way ways[WAYS])
{
    Rng rng = rng_new(rng_new(journey->seed, STREAM_JOURNEY).state + journey->tier * 64 + board,
                      STREAM_JOURNEY);
    const Way *last = board ? &journey->legs[board - 1].way : NULL;
    int before = last ? 1 << last->twist : 0, beside = 0;
    Mix themes = (1 << JOURNEY_THEMES) - 1 - (last ? mix_of(last->theme - 1) : 0);
    for (int choice = 0; choice < WAYS; choice++) {
        Way *way = &ways[choice];
        *way = (Way){.theme = 1 + mix_pick(themes, &rng)};
        way->seed = rng.state >> 16;
        way->hides_a_picture = board == journey->boards - 1;
        way->cards = journey->tier ? tiers[journey->tier - 1].sizes[board] - '0' + choice
                                   : daily_boards[board].cards;
        int twists =
            journey->tier ? tiers[journey->tier - 1].twists[choice] : daily_boards[board].twists;
        /* The first journey sets out on a board that needs no lesson. */
        way->twist =
            pick_twist(&rng, way, journey->tier == 1 && !board ? PLAIN : twists, beside, before);
        way->cards = lesser(way->cards, most_pictures[way->twist] - way->hides_a_picture);
        way->stars = 1 + (journey->tier ? 0 : board);
        themes ^= mix_of(way->theme - 1);
        beside = 1 << way->twist;
    }
    for (int choice = 0; journey->tier && board && choice < WAYS; choice++)
        add_reward(journey, &rng, choice, &ways[choice]);
}

int journey_ways(const Journey *journey)
{
    return journey->tier ? WAYS : 1;
}

Way journey_way(const Journey *journey, int choice)
{
    Way ways[WAYS];
    plan(journey, journey->board + 1, ways);
    return ways[choice];
}

Secret way_secret(const Way *way)
{
    return secret_deal(way->seed, way->twist, (Level){LEVEL_FIXED, way->cards});
}

static void enter(Journey *journey, int choice)
{
    Way way = journey_way(journey, choice);
    journey->legs[++journey->board] = (Leg){way, .choice = choice};
    journey->stage = JOURNEY_ON_BOARD;
    journey->secret = way_secret(&way);
    journey->toggled = journey->missed = journey->opened = 0;
    journey->toggles = 0;
    journey->notes = (Notes){0};
}

void journey_start(Journey *journey, uint64_t seed, int tier)
{
    *journey = (Journey){
        seed, tier, tier_boards(tier), .lives = FULL_LIVES, .looks = FIRST_LOOKS, .board = -1};
    enter(journey, EASY_WAY);
}

Layers journey_canvas(const Journey *journey)
{
    return twisting_shortest(&journey->secret.twisting, journey->secret.layers ^ journey->toggled);
}

Layers journey_missed(const Journey *journey)
{
    return journey->secret.twisting.loop ? journey->secret.layers : journey_canvas(journey);
}

int journey_boards_cleared(const Journey *journey)
{
    return journey->board + (journey->stage == JOURNEY_AT_FORK || journey->stage == JOURNEY_DONE);
}

int journey_prize(const Journey *journey)
{
    return PRIZE_A_BOARD * journey->boards;
}

int daily_cost(const Journey *journey)
{
    return (journey->boards - journey_boards_cleared(journey)) * COST_OF_A_BOARD +
           (FULL_LIVES - journey->lives) * COST_OF_A_LIFE + FIRST_LOOKS - journey->looks;
}

/* The hard way is a wager: a journey that is lost keeps only one star a board. */
static void slip(Journey *journey)
{
    journey->legs[journey->board].slips++;
    if (--journey->lives > 0)
        return;
    journey->stage = JOURNEY_LOST;
    journey->stars = journey_boards_cleared(journey);
}

static void collect(Journey *journey)
{
    const Way *way = &journey_leg(journey)->way;
    journey->stars += way->stars;
    journey->lives += way->lives;
    journey->looks += way->looks;
    journey->stage = way->hides_a_picture ? JOURNEY_DONE : JOURNEY_AT_FORK;
    if (journey->stage == JOURNEY_DONE)
        journey->stars += journey_prize(journey) + journey->lives;
}

static bool toggle(Journey *journey, int place)
{
    Layers layer = layers_of(notes_layer(&journey->notes, place));
    bool is_chain = journey->secret.twisting.twist == TWIST_DOMINOES;
    if (!is_chain && (mix_has(layers_places(journey->toggled), place) || journey->missed & layer))
        return false;
    journey->has_moved = true;
    if (!is_chain && !(journey->secret.layers & layer)) {
        journey->missed |= layer;
        slip(journey);
        return true;
    }
    journey->toggled ^= layer;
    journey->notes.in &= ~mix_of(place);
    journey->notes.out &= ~mix_of(place);
    if (++journey->toggles > journey_leg(journey)->way.cards)
        slip(journey);
    if (journey->lives && !journey_canvas(journey))
        collect(journey);
    return true;
}

static bool look(Journey *journey, int place)
{
    if (!journey->looks || mix_has(journey->opened, place))
        return false;
    journey->has_moved = true;
    journey->opened |= mix_of(place);
    journey->looks--;
    journey->legs[journey->board].looks++;
    return true;
}

/* Notes alone could make a journey endless, so only they are ever refused for its length. */
static bool note(Journey *journey, int code)
{
    Twist twist = journey->secret.twisting.twist;
    bool is_spent = code >= NOTE_TURN && code < NOTE_TURN + PLACES &&
                    mix_has(layers_places(journey->toggled), code - NOTE_TURN);
    return !is_spent && journey->length < JOURNEY_MAX_MOVES &&
           notes_play(&journey->notes, twist, code);
}

static bool make(Journey *journey, int code)
{
    if (journey->stage == JOURNEY_AT_FORK && code >= MOVE_WAY &&
        code < MOVE_WAY + journey_ways(journey)) {
        enter(journey, code - MOVE_WAY);
        return true;
    }
    if (journey->stage != JOURNEY_ON_BOARD)
        return false;
    if (code >= '1' && code < '1' + PLACES)
        return toggle(journey, code - '1');
    if (code >= MOVE_LOOK && code < MOVE_LOOK + PLACES)
        return look(journey, code - MOVE_LOOK);
    return note(journey, code);
}

bool journey_play(Journey *journey, int code)
{
    bool is_made = make(journey, code);
    journey->length += is_made;
    return is_made;
}

/* ---- Postcards ---- */

int postcard_of_day(uint32_t day)
{
    enum { STRIDE = 19 }; /* shares no factor with POSTCARDS, and changes the theme daily */
    return (int)(day % POSTCARDS * STRIDE % POSTCARDS);
}

int postcard_unseen(uint64_t seed, uint64_t seen)
{
    int order[POSTCARDS];
    for (int postcard = 0; postcard < POSTCARDS; postcard++)
        order[postcard] = postcard;
    Rng rng = rng_new(seed, STREAM_CARDS);
    rng_shuffle(&rng, order, POSTCARDS);
    for (int index = 0; index < POSTCARDS; index++)
        if (!(seen >> order[index] & 1))
            return order[index];
    return order[0];
}

/* ---- The share line ---- */

JourneyLine journey_share_line(const Journey *journey, const char *name)
{
    JourneyLine line;
    char *end = line.text + sizeof line.text;
    char *at =
        line.text + snprintf(line.text, sizeof line.text, "imagenim expedition %.32s ", name);
    for (int board = 0; board < journey->boards; board++)
        at = stpcpy(at, board > journey->board                     ? "⬛"
                        : board >= journey_boards_cleared(journey) ? "❌"
                        : journey->legs[board].slips               ? "🟨"
                                                                   : "🟩");
    snprintf(at, end - at, " Lives %d, Looks %d, Stars %d", journey->lives, journey->looks,
             journey->stars);
    return line;
}

/* ---- The match ---- */

static bool deal(void *state, const char *settings, uint64_t seed, int seats)
{
    (void)seats;
    int tier = 1;
    bool is_daily = false;
    if (!setting_number(settings, "tier", 1, TIERS, &tier) ||
        !setting_flag(settings, "daily", &is_daily))
        return false;
    journey_start(state, seed, is_daily ? 0 : tier);
    return true;
}

static bool play(void *state, Move move)
{
    return journey_play(state, move.code);
}

static SeatResult result(const void *state, int seat)
{
    (void)seat;
    const Journey *journey = state;
    Fate fate = journey->stage == JOURNEY_DONE   ? FATE_WON
                : journey->stage == JOURNEY_LOST ? FATE_LOST
                                                 : FATE_PLAYING;
    return (SeatResult){fate, journey->stars, .has_moved = journey->has_moved};
}

const Rules expedition_rules = {"expedition", 1, 1, sizeof(Journey), .deal = deal, play, result};
