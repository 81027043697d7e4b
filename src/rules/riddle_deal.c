/* Draws riddles at random until one is sound and of the wanted grade. */
#include "rules/riddle_deal.h"

enum { FEWEST_CARRIED = 2, MOST_CARRIED = 4, MOST_CARRIERS = 5 };

/* From the top, a code's number holds a tag, the scene, the grade less one, and the draw. */
enum { GRADE_SHIFT = 32, SCENE_SHIFT = 34, TAG_SHIFT = 40, TAG = 0xf0000 };

static uint64_t pack(RiddleDeal deal)
{
    return (uint64_t)TAG << TAG_SHIFT | (uint64_t)deal.scene << SCENE_SHIFT |
           (uint64_t)(deal.grade - 1) << GRADE_SHIFT | deal.draw;
}

static void draw_cards(Riddle *riddle, Rng *rng)
{
    for (int place = 0; place < PLACES; place++) {
        int count = FEWEST_CARRIED + rng_below(rng, MOST_CARRIED - FEWEST_CARRIED + 1);
        while (count > 0) {
            Mix *carriers = &riddle->carriers[rng_below(rng, FIGURES)];
            count -= !mix_has(*carriers, place);
            *carriers |= mix_of(place);
        }
    }
}

/* Each figure is on few enough cards to keep in mind, and none repeats another's clue. */
static bool every_figure_tells(const Riddle *riddle)
{
    for (int figure = 0; figure < FIGURES; figure++) {
        if (!riddle->carriers[figure] || mix_count(riddle->carriers[figure]) > MOST_CARRIERS)
            return false;
        for (int other = 0; other < figure; other++)
            if (riddle->carriers[other] == riddle->carriers[figure])
                return false;
    }
    return true;
}

/* Easier steps must leave two cards of the mix, since the canvas would give a last one away. */
static bool has_grade(const Riddle *riddle, int grade)
{
    for (int easier = 1; easier < grade; easier++)
        if (mix_count(riddle->secret & ~riddle_reach(riddle, easier)) < 2)
            return false;
    return riddle_reach(riddle, grade) == ALL_PLACES;
}

/* Whether toggling a card that leaves the fewest figures can clear `canvas` with no move lost. */
static bool yields_to_greed(const Riddle *riddle, Mix canvas)
{
    int left[PLACES], fewest = FIGURES;
    for (int place = 0; place < PLACES; place++) {
        left[place] = figures_count(riddle_showing(riddle, canvas ^ mix_of(place)));
        fewest = left[place] < fewest ? left[place] : fewest;
    }
    for (int place = 0; place < PLACES; place++)
        if (mix_has(canvas, place) && left[place] == fewest &&
            yields_to_greed(riddle, canvas ^ mix_of(place)))
            return true;
    return !canvas;
}

Riddle riddle_draw(RiddleDeal deal)
{
    Rng rng = rng_new(pack(deal), STREAM_CARDS);
    int cards = RIDDLE_FEWEST + rng_below(&rng, RIDDLE_MOST - RIDDLE_FEWEST + 1);
    Mix secret = deal_mix(&rng, (Level){LEVEL_FIXED, cards});
    for (;;) {
        Riddle riddle = {.secret = secret};
        draw_cards(&riddle, &rng);
        if (every_figure_tells(&riddle) && has_grade(&riddle, deal.grade) &&
            !yields_to_greed(&riddle, secret))
            return riddle;
    }
}

RiddleDeal riddle_of_seed(uint64_t seed, int grade)
{
    return (RiddleDeal){1 + seed % DEALT_SCENES, grade, (uint32_t)(seed ^ seed >> 32)};
}

RiddleDeal riddle_of_day(uint32_t day)
{
    static const int grades_from_monday[] = {1, 1, 2, 2, 3, 3, 4};
    Rng rng = rng_new(day, STREAM_DAILY);
    return (RiddleDeal){1 + day % DEALT_SCENES, grades_from_monday[(day - 1) % 7],
                        rng_below(&rng, INT32_MAX)};
}

bool riddle_deals_match(RiddleDeal a, RiddleDeal b)
{
    return pack(a) == pack(b);
}

Code riddle_code_write(RiddleDeal deal)
{
    return code_spell(pack(deal));
}

bool riddle_code_read(const char *text, RiddleDeal *deal)
{
    uint64_t bits;
    if (!code_number(text, &bits) || bits >> TAG_SHIFT != TAG)
        return false;
    *deal = (RiddleDeal){bits >> SCENE_SHIFT & RIDDLE_MAX_SCENE, 1 + (bits >> GRADE_SHIFT) % GRADES,
                         (uint32_t)bits};
    return deal->scene >= 1;
}

/* After its lessons, a chapter is ordered by the steps of its grade that a riddle needs, and then
 * by the cards that its argument looks at. Results are kept by riddle: never change one. */
static const uint32_t draws[GRADES][CHAPTER_LENGTH] = {
    {946, 4503, 4196, 154, 36, 58, 12, 62, 5, 1, 3, 27},
    {616, 5825, 1002, 22, 7, 98, 14, 53, 317, 1284, 1411, 27835},
    {4147, 3379, 267, 118, 43, 76, 859, 925, 2552, 26, 1720, 22919},
    {4889, 2469, 2709, 23, 9, 67, 14, 249, 14493, 6856, 11502, 22885},
};

RiddleDeal campaign_deal(int number)
{
    int chapter = (number - 1) / CHAPTER_LENGTH;
    return (RiddleDeal){chapter + 1, chapter + 1, draws[chapter][campaign_position(number)]};
}

int campaign_number(RiddleDeal deal)
{
    for (int number = 1; number <= CAMPAIGN_LENGTH; number++)
        if (riddle_deals_match(deal, campaign_deal(number)))
            return number;
    return 0;
}

int campaign_position(int number)
{
    return (number - 1) % CHAPTER_LENGTH;
}

static bool has(Solved solved, int number)
{
    return solved >> number & 1;
}

bool campaign_is_open(Solved solved, int number)
{
    int left_behind = 0;
    for (int earlier = 1; earlier < number; earlier++)
        left_behind += !has(solved, earlier);
    return has(solved, number) || left_behind <= CAMPAIGN_LEEWAY;
}

int campaign_next(Solved solved, int number)
{
    for (int step = 0; step < CAMPAIGN_LENGTH; step++) {
        int next = 1 + (number + step) % CAMPAIGN_LENGTH;
        if (!has(solved, next))
            return next;
    }
    return 0;
}
