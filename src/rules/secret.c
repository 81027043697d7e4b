/* Deals faces and dominoes, spells their codes, and keeps a player's notes. */
#include "rules/secret.h"

#include <string.h>

/* A seed picks one of this many secrets, so that a code has room for it. */
enum { PATTERNS = 8192 };

bool twist_has_level(Twist twist, Level level)
{
    if (twist == TWIST_NONE)
        return true;
    if (level.kind == LEVEL_FIXED && twist == TWIST_DOMINOES)
        return level.cards <= MOST_TWISTED;
    return level.kind != LEVEL_LADDER;
}

bool setting_twist(const char *settings, Twist *twist)
{
    SettingText word = setting_text(settings, "twist");
    for (Twist tried = 0; tried < TWISTS; tried++)
        if (strcmp(word.text, twist_words[tried]) == 0) {
            *twist = tried;
            return true;
        }
    return !setting_is_given(settings, "twist");
}

/* ---- Faces ---- */

/* A mix with every card as drawn would be no twist at all. A prism's cards are spread evenly over
 * the colours, since a crowded one is murky, and blue most of all. */
static bool is_twisted(Twist twist, Layers layers)
{
    if (twist != TWIST_PRISM)
        return layers > ALL_PLACES;
    enum { BLUE = 2 };
    int fewest = layers_count(layers) / twist_faces(twist);
    for (int channel = 0; channel < twist_faces(twist); channel++) {
        int count = mix_count((Mix)(layers >> channel * PLACES));
        if (count < fewest || count > (channel == BLUE && fewest ? fewest : fewest + 1))
            return false;
    }
    return true;
}

static Layers deal_faces(Rng *rng, Twist twist, Level level)
{
    if (level.kind == LEVEL_HARD)
        level = (Level){LEVEL_FIXED, HARD_FEWEST + rng_below(rng, MOST_TWISTED - HARD_FEWEST + 1)};
    Mix mix = deal_mix(rng, level);
    Layers layers;
    do {
        layers = 0;
        for (Mix left = mix; left; left &= left - 1)
            layers |= layers_of(layer_at(mix_first(left), rng_below(rng, twist_faces(twist))));
    } while (!is_twisted(twist, layers));
    return layers;
}

/* ---- Dominoes. The pictures are the points of a graph, and the cards its edges. ---- */

Mix twisting_pictures(const Twisting *twisting, Layers layers)
{
    Mix pictures = 0;
    for (Mix left = (Mix)layers; left; left &= left - 1)
        pictures ^= twisting->dominoes[mix_first(left)];
    return pictures;
}

Layers twisting_shortest(const Twisting *twisting, Layers layers)
{
    Layers other = layers ^ twisting->loop;
    return layers_count(other) < layers_count(layers) ? other : layers;
}

/* Eight edges that join all eight points make exactly one loop. */
static Twisting deal_dominoes(Rng *rng)
{
    enum { SIDE = PLACES / 2 };
    Twisting set = {TWIST_DOMINOES, .loop = 0};
    for (int loops = 0; loops != 1;) {
        int pairs[PLACES];
        rng_sample(rng, SIDE * SIDE, PLACES, pairs);
        rng_shuffle(rng, pairs, PLACES);
        for (int place = 0; place < PLACES; place++)
            set.dominoes[place] = mix_of(pairs[place] / SIDE) | mix_of(SIDE + pairs[place] % SIDE);
        loops = 0;
        for (Layers tried = 1; tried <= ALL_PLACES; tried++)
            if (!twisting_pictures(&set, tried)) {
                set.loop = (Mix)tried;
                loops++;
            }
    }
    return set;
}

/* The chance in a thousand that always leaving the fewest pictures is Perfect. It recurses once
 * for each card of the solution. */
static int greedy_chance(const Twisting *set, Mix solution) /* NOLINT(misc-no-recursion) */
{
    Mix pictures = twisting_pictures(set, solution);
    int fewest = PLACES, ties = 0, sum = 0;
    for (int place = 0; solution && place < PLACES; place++) {
        int left = mix_count(pictures ^ set->dominoes[place]);
        if (left < fewest) {
            fewest = left;
            ties = sum = 0;
        }
        ties += left == fewest;
        if (left == fewest && mix_has(solution, place))
            sum += greedy_chance(set, solution ^ mix_of(place));
    }
    return ties ? sum / ties : 1000;
}

/* Whether four cards are a chain of three and a card on its own, rather than two chains of two. */
static bool has_long_chain(const Twisting *set, Mix solution)
{
    Mix pictures = twisting_pictures(set, solution);
    for (Mix left = solution; left; left &= left - 1)
        if (!(set->dominoes[mix_first(left)] & ~pictures))
            return true;
    return false;
}

/* Each card changes both halves, so an odd chain cannot leave two pictures on each. It leaves one,
 * since three on a half cannot be read. */
static bool is_good_chain(const Twisting *set, Mix solution, bool is_hard)
{
    Mix pictures = twisting_pictures(set, solution);
    int par = mix_count(solution), each = par % 2 ? 1 : 2;
    if (mix_count(solution ^ set->loop) <= par || mix_count(pictures & LEFT_PICTURES) != each ||
        mix_count(pictures & RIGHT_PICTURES) != each)
        return false;
    if (is_hard)
        return has_long_chain(set, solution) && greedy_chance(set, solution) <= 250;
    return par < USUAL_CHAIN || greedy_chance(set, solution) <= 500;
}

static Secret deal_chain(Rng *rng, Level level)
{
    enum { TRIES_A_SET = 16 };
    Level par = {LEVEL_FIXED, level.kind == LEVEL_FIXED ? level.cards : USUAL_CHAIN};
    for (;;) {
        Twisting set = deal_dominoes(rng);
        for (int tries = 0; tries < TRIES_A_SET; tries++) {
            Mix solution = deal_mix(rng, par);
            if (is_good_chain(&set, solution, level.kind == LEVEL_HARD))
                return (Secret){set, solution};
        }
    }
}

Secret secret_deal(uint64_t seed, Twist twist, Level level)
{
    if (twist == TWIST_NONE)
        return (Secret){.layers = deal_first_mix(seed, level)};
    Rng rng = rng_new(seed % PATTERNS * TWISTS + twist, STREAM_TWIST);
    if (twist == TWIST_DOMINOES)
        return deal_chain(&rng, level);
    return (Secret){{.twist = twist}, deal_faces(&rng, twist, level)};
}

/* ---- Codes. Their numbers lie between those of plain solitaire and those of riddles. ---- */

#define FIRST_CODE (UINT64_C(0xd) << 56)

/* A level is its count of cards, or one of the first two. */
enum { CODED_EASY = 0, CODED_HARD = PLACES + 1, CODED_LEVELS };
enum { CODED_CARDS = 16, CODED_TWISTS = 4 };

Code twisted_code_write(const TwistedDeal *deal)
{
    if (deal->theme < 1 || deal->theme > CODE_MAX_THEME)
        return (Code){{0}};
    uint64_t number = deal->theme;
    for (int place = 0; place < PLACES; place++) {
        if (deal->cards[place] >= CODED_CARDS)
            return (Code){{0}};
        number = number * CODED_CARDS + deal->cards[place];
    }
    int level = deal->level.kind == LEVEL_EASY   ? CODED_EASY
                : deal->level.kind == LEVEL_HARD ? CODED_HARD
                                                 : deal->level.cards;
    number = (number * CODED_TWISTS + deal->twist - 1) * CODED_LEVELS + level;
    return code_spell(FIRST_CODE + number * PATTERNS + deal->seed % PATTERNS);
}

static int take_digit(uint64_t *number, int base)
{
    int digit = (int)(*number % base);
    *number /= base;
    return digit;
}

bool twisted_code_read(const char *text, TwistedDeal *deal)
{
    uint64_t number;
    if (!code_number(text, &number) || number < FIRST_CODE)
        return false;
    number -= FIRST_CODE;
    deal->seed = take_digit(&number, PATTERNS);
    int level = take_digit(&number, CODED_LEVELS);
    deal->level = level == CODED_EASY   ? (Level){.kind = LEVEL_EASY}
                  : level == CODED_HARD ? (Level){.kind = LEVEL_HARD}
                                        : (Level){LEVEL_FIXED, level};
    deal->twist = 1 + take_digit(&number, CODED_TWISTS);
    unsigned seen = 0;
    for (int place = PLACES - 1; place >= 0; place--) {
        deal->cards[place] = take_digit(&number, CODED_CARDS);
        seen |= 1U << deal->cards[place];
    }
    deal->theme = (int)number;
    return __builtin_popcount(seen) == PLACES && number >= 1 && number <= CODE_MAX_THEME &&
           twist_has_level(deal->twist, deal->level);
}

/* ---- Notes ---- */

static void pencil(Mix *marked, Mix *other, int place)
{
    *marked ^= mix_of(place);
    *other &= ~mix_of(place);
}

bool notes_play(Notes *notes, Twist twist, int code)
{
    if (code >= NOTE_IN && code < NOTE_IN + PLACES) {
        pencil(&notes->in, &notes->out, code - NOTE_IN);
    } else if (code >= NOTE_OUT && code < NOTE_OUT + PLACES) {
        pencil(&notes->out, &notes->in, code - NOTE_OUT);
    } else if (code >= NOTE_TURN && code < NOTE_TURN + PLACES && twist_faces(twist) > 1) {
        uint8_t *face = &notes->faces[code - NOTE_TURN];
        *face = (uint8_t)((*face + 1) % twist_faces(twist));
    } else {
        return false;
    }
    return true;
}
