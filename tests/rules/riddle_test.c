/* Riddles, against a brute force that shares no reasoning with the engine. The pinned riddles and
 * codes are promises to players: they never change. */
#include <glib.h>
#include <string.h>

#include "rules/riddle_deal.h"
#include "rules/riddle_words.h"
#include "support/suite.h"

enum { SEEDS = 2000, MONDAY = 739621 /* 2026-01-05 */ };

static bool carries(const Riddle *riddle, int place, int figure)
{
    return riddle->carriers[figure] >> place & 1;
}

/* The figures on the canvas of each of the 256 mixes, by laying the cards down one at a time. */
typedef struct {
    int of[ALL_PLACES + 1];
} Canvases;

static Canvases paint(const Riddle *riddle)
{
    Canvases canvases = {{0}};
    for (int place = 0; place < PLACES; place++) {
        int card = 0;
        for (int figure = 0; figure < FIGURES; figure++)
            card |= carries(riddle, place, figure) << figure;
        for (int mix = 0; mix < 1 << place; mix++)
            canvases.of[mix | 1 << place] = canvases.of[mix] ^ card;
    }
    return canvases;
}

/* The undecided cards on which all mixes agree, of those that explain what `figures` show. */
static int forced_by(const Canvases *canvases, int secret, int decided, int figures)
{
    int open = ALL_PLACES & ~decided, doubtful = 0;
    for (int change = open; change && doubtful != open; change = (change - 1) & open)
        if (((canvases->of[secret ^ change] ^ canvases->of[secret]) & figures) == 0)
            doubtful |= change;
    return open & ~doubtful;
}

/* The fewest figures that force a card, which it adds to `decided`. */
static int take_easiest_step(const Canvases *canvases, int secret, int *decided)
{
    for (int count = 1; count <= FIGURES; count++) {
        for (int figures = ALL_FIGURES; figures > 0; figures--) {
            int forced = __builtin_popcount(figures) == count
                             ? forced_by(canvases, secret, *decided, figures)
                             : 0;
            *decided |= forced & -forced;
            if (forced)
                return count;
        }
    }
    return FIGURES + 1;
}

static int steps_that_add(const Riddle *riddle, int fewest)
{
    Canvases canvases = paint(riddle);
    int steps = 0;
    for (int step = 0, decided = 0; step < PLACES; step++)
        steps += take_easiest_step(&canvases, riddle->secret, &decided) >= fewest;
    return steps;
}

static bool is_sound(const Riddle *riddle, int grade)
{
    Canvases canvases = paint(riddle);
    int solutions = 0, hardest = 0;
    for (int mix = 0; mix <= ALL_PLACES; mix++)
        solutions += canvases.of[mix] == canvases.of[riddle->secret];
    for (int place = 0, decided = 0; place < PLACES; place++) {
        int carried = __builtin_popcount(canvases.of[1 << place]);
        int added = take_easiest_step(&canvases, riddle->secret, &decided);
        hardest = MAX(hardest, added);
        if (carried < 2 || carried > 4)
            return false;
    }
    int cards = __builtin_popcount(riddle->secret);
    return solutions == 1 && hardest == grade && cards >= 3 && cards <= 6;
}

/* Ties go the lucky way. */
static bool greed_clears(const Canvases *canvases, int mix, int moves)
{
    int fewest = FIGURES;
    for (int place = 0; place < PLACES; place++)
        fewest = MIN(fewest, __builtin_popcount(canvases->of[mix ^ 1 << place]));
    for (int place = 0; place < PLACES && moves > 0; place++)
        if (__builtin_popcount(canvases->of[mix ^ 1 << place]) == fewest &&
            greed_clears(canvases, mix ^ 1 << place, moves - 1))
            return true;
    return mix == 0;
}

static bool greed_is_perfect(const Riddle *riddle)
{
    Canvases canvases = paint(riddle);
    return greed_clears(&canvases, riddle->secret, __builtin_popcount(riddle->secret));
}

static const char *const names[FIGURES] = {"moon", "owl",  "pine", "tent", "fox",
                                           "fire", "lake", "bear", "star"};

/* Knows nothing but the last words of each hint. */
static bool hints_solve(const Riddle *riddle, int grade, const char *opening)
{
    static RiddlePlay play;
    riddle_start(&play, riddle);
    while (*opening)
        riddle_play(&play, *opening++);
    for (int asked = 0; asked < 3 * PLACES && riddle_play(&play, MOVE_HINT); asked++) {
        Words words = hint_words(&play.hint, riddle, names);
        const char *digit = words.text + strlen(words.text);
        while (!g_ascii_isdigit(*digit))
            digit--;
        if (figures_count(play.hint.figures) > grade)
            return false;
        if (!g_str_has_suffix(words.text, "is out."))
            riddle_play(&play, *digit);
    }
    return puzzle_is_solved(&play.puzzle);
}

TEST_EACH(every_riddle_has_one_solution_and_its_grade_and_yields_to_hints_not_greed, GRADES)
{
    int unsound = 0, unhinted = 0, greedy = 0, sizes = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Riddle riddle = riddle_draw(riddle_of_seed(seed, _i + 1));
        unsound += !is_sound(&riddle, _i + 1);
        unhinted += !hints_solve(&riddle, _i + 1, seed % 4 ? "" : "27aDfH");
        greedy += greed_is_perfect(&riddle);
        sizes |= 1 << mix_count(riddle.secret);
    }
    ck_assert_int_eq(unsound, 0);
    ck_assert_int_eq(unhinted, 0);
    ck_assert_int_eq(greedy, 0);
    ck_assert_int_eq(sizes, 0x78);
}

TEST(the_brute_force_sees_faults)
{
    Riddle chain = {{0x01, 0x03, 0x06, 0x0c, 0x18, 0x30, 0x60, 0xc0, 0x80}, 0x07};
    ck_assert(is_sound(&chain, 1) && !is_sound(&chain, 2) && greed_is_perfect(&chain));
    Riddle ring = {{0x81, 0x03, 0x06, 0x0c, 0x18, 0x30, 0x60, 0xc0, 0x11}, 0x07};
    for (int grade = 1; grade <= FIGURES + 1; grade++)
        ck_assert(!is_sound(&ring, grade));
}

TEST_EACH(a_chapter_teaches_and_then_grows_harder, GRADES)
{
    int grade = _i + 1, hard_before = 0;
    for (int position = 0; position < CHAPTER_LENGTH; position++) {
        int number = _i * CHAPTER_LENGTH + position + 1;
        RiddleDeal deal = campaign_deal(number);
        Riddle riddle = riddle_draw(deal);
        ck_assert(deal.scene == grade && campaign_number(deal) == number);
        ck_assert(is_sound(&riddle, grade) && !greed_is_perfect(&riddle));
        ck_assert(hints_solve(&riddle, grade, ""));
        if (position < CHAPTER_LESSONS)
            ck_assert_int_eq(figures_count(riddle_easiest_step(&riddle, 0).figures), grade);
        ck_assert_int_ge(steps_that_add(&riddle, grade), hard_before);
        hard_before = steps_that_add(&riddle, grade);
    }
    ck_assert_int_ge(hard_before, 2);
}

TEST(a_player_may_leave_three_riddles_behind)
{
    ck_assert(campaign_is_open(0, 4) && !campaign_is_open(0, 5));
    Solved solved = 1 << 4 | 1 << 5 | 1 << 20;
    ck_assert(campaign_is_open(solved, 6) && !campaign_is_open(solved, 7));
    ck_assert(campaign_is_open(solved, 20));
    ck_assert_int_eq(campaign_next(solved, 4), 6);
    ck_assert_int_eq(campaign_next(solved, 20), 21);
    ck_assert_int_eq(campaign_next(solved, 48), 1);
    ck_assert_int_eq(campaign_next(0, 0), 1);
    ck_assert_int_eq(campaign_next(UINT64_MAX, 7), 0);
}

TEST(the_daily_rises_from_monday_to_sunday)
{
    for (int day = 0; day < 14; day++)
        ck_assert_int_eq(riddle_of_day(MONDAY + day).grade, "1122334"[day % 7] - '0');
}

static uint32_t digest(uint32_t sum, RiddleDeal deal)
{
    Riddle riddle = riddle_draw(deal);
    for (int figure = 0; figure < FIGURES; figure++)
        sum = sum * 1000003 + riddle.carriers[figure];
    return (sum * 1000003 + riddle.secret) * 1000003 + deal.scene;
}

TEST(released_seeds_dates_and_chapters_keep_their_riddles)
{
    uint32_t seeds = 0, days = 0, campaign = 0;
    for (int number = 1; number <= CAMPAIGN_LENGTH; number++) {
        seeds = digest(seeds, riddle_of_seed(UINT64_MAX / number, 1 + number % GRADES));
        days = digest(days, riddle_of_day(MONDAY + number));
        campaign = digest(campaign, campaign_deal(number));
    }
    g_autofree char *found = g_strdup_printf("%08x %08x %08x %s", seeds, days, campaign,
                                             riddle_code_write(riddle_of_seed(7, 3)).text);
    ck_assert_str_eq(found, "45222435 5bb75ec6 b7e5fe8d ZD9JPGNBV9H1JG");
}

TEST(a_code_opens_as_a_riddle_or_as_solitaire_but_never_as_both)
{
    int faults = 0;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        RiddleDeal deal = {1 + seed % RIDDLE_MAX_SCENE, 1 + seed % GRADES, seed * 2654435761U};
        RiddleDeal read;
        Code code = riddle_code_write(deal);
        faults += !riddle_code_read(code.text, &read) || !riddle_deals_match(read, deal);
        faults += code_read(code.text, &(Deal){0});
        Deal solitaire = {CODE_MAX_THEME - seed % 2, {47, 46, 45, 44, 43, 42, 41, 40}, seed | 1, 0};
        faults += riddle_code_read(code_write(&solitaire).text, &read);
    }
    ck_assert_int_eq(faults, 0);
}
