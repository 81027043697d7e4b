/* A journey's lives, looks and ways, and how hard it is for simulated players. */
#include <glib.h>

#include "rules/expedition.h"
#include "support/suite.h"

enum { EASY, HARD, JOURNEYS = 600 };

static bool toggle(Journey *journey, int layer)
{
    int place = layer_place(layer);
    while (journey->notes.faces[place] != layer_face(layer) &&
           journey_play(journey, NOTE_TURN + place))
        continue;
    return journey_play(journey, '1' + place);
}

/* Among dominoes, one that leads away from the end. */
static int wrong_layer(const Journey *journey)
{
    const Twisting *twisting = &journey->secret.twisting;
    Layers canvas = journey_canvas(journey);
    for (int layer = 0; layer < PLACES * twist_faces(twisting->twist); layer++) {
        Layers after = twisting_shortest(twisting, canvas ^ layers_of(layer));
        bool is_spent =
            !twisting->loop && (journey->missed & layers_of(layer) ||
                                mix_has(layers_places(journey->toggled), layer_place(layer)));
        if (!is_spent && layers_count(after) > layers_count(canvas))
            return layer;
    }
    return layers_first(canvas);
}

typedef struct {
    int finished; /* in a thousand */
    int stars;
} Tally;

/* The reader first gets each card wrong with a chance of `errs` in a thousand. */
static Tally read_journeys(int tier, int way, int errs)
{
    Tally tally = {0};
    Rng rng = rng_new(tier, STREAM_RIVAL);
    for (uint64_t seed = 0; seed < JOURNEYS; seed++) {
        Journey journey;
        journey_start(&journey, seed, tier);
        while (journey.stage < JOURNEY_DONE) {
            if (journey_play(&journey, MOVE_WAY + way))
                continue;
            if (rng_chance(&rng, errs))
                toggle(&journey, wrong_layer(&journey));
            if (journey.stage == JOURNEY_ON_BOARD)
                toggle(&journey, layers_first(journey_canvas(&journey)));
        }
        tally.finished += journey.stage == JOURNEY_DONE;
        tally.stars += journey.stars;
    }
    tally.finished = tally.finished * 1000 / JOURNEYS;
    return tally;
}

TEST(blind_keys_finish_under_one_first_journey_in_a_hundred)
{
    static const int keys[] = {'1', '1', NOTE_TURN};
    Rng rng = rng_new(1, STREAM_RIVAL);
    int finished = 0;
    for (uint64_t seed = 0; seed < 5000; seed++) {
        Journey journey;
        journey_start(&journey, seed, 1);
        while (journey.stage < JOURNEY_DONE)
            if (!journey_play(&journey, MOVE_WAY + EASY))
                journey_play(&journey, keys[rng_below(&rng, 3)] + rng_below(&rng, PLACES));
        finished += journey.stage == JOURNEY_DONE;
    }
    ck_assert_int_lt(finished, 50);
}

TEST_EACH(erring_on_one_card_in_ten_mostly_finishes_the_first_tier_and_not_the_last, WAYS)
{
    int first = read_journeys(1, _i, 100).finished;
    ck_assert_msg(first >= 600 && first <= 900, "%d in a thousand", first);
    ck_assert_int_lt(read_journeys(TIERS, _i, 100).finished, 300);
}

TEST_EACH(the_easy_way_pays_a_poor_reader_and_the_hard_way_a_good_one, TIERS)
{
    ck_assert_int_gt(read_journeys(_i + 1, EASY, 250).stars,
                     read_journeys(_i + 1, HARD, 250).stars);
    ck_assert_int_lt(read_journeys(_i + 1, EASY, 20).stars, read_journeys(_i + 1, HARD, 20).stars);
}

TEST_EACH(no_board_has_more_than_five_pictures_and_the_first_way_earns_least, TIERS + 1)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        Journey journey;
        journey_start(&journey, seed, _i);
        while (journey.stage != JOURNEY_DONE) {
            const Way *way = &journey_leg(&journey)->way;
            ck_assert_int_le(way->cards + way->hides_a_picture, MOST_TWISTED);
            ck_assert(way->hides_a_picture == (journey.board == tier_boards(_i) - 1));
            ck_assert(toggle(&journey, layers_first(journey_canvas(&journey))));
            if (journey.stage != JOURNEY_AT_FORK)
                continue;
            ck_assert(!_i || journey_way(&journey, EASY).stars < journey_way(&journey, HARD).stars);
            ck_assert(journey_play(&journey, MOVE_WAY + (int)seed % journey_ways(&journey)));
        }
        ck_assert_int_eq(journey.lives, FULL_LIVES);
    }
}

TEST_EACH(the_second_way_is_never_the_first_at_a_better_price, TIERS)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        Journey journey;
        journey_start(&journey, seed, _i + 1);
        while (journey.stage != JOURNEY_DONE) {
            ck_assert(toggle(&journey, layers_first(journey_canvas(&journey))));
            if (journey.stage != JOURNEY_AT_FORK)
                continue;
            Way easy = journey_way(&journey, EASY), hard = journey_way(&journey, HARD);
            ck_assert(easy.twist != hard.twist || easy.cards < hard.cards);
            ck_assert(journey_play(&journey, MOVE_WAY + (int)seed % WAYS));
        }
    }
}

TEST(a_wrong_toggle_is_not_made_and_costs_one_life_once)
{
    Journey journey;
    journey_start(&journey, 7, 1);
    Layers canvas = journey_canvas(&journey);
    for (int lives = FULL_LIVES - 1; lives >= 0; lives--) {
        int wrong = wrong_layer(&journey);
        ck_assert(toggle(&journey, wrong) && !toggle(&journey, wrong));
        ck_assert(journey.lives == lives && journey_canvas(&journey) == canvas);
    }
    ck_assert(journey.stage == JOURNEY_LOST && !toggle(&journey, layers_first(canvas)));
    ck_assert_str_eq(journey_share_line(&journey, "tier 1").text,
                     "imagenim expedition tier 1 ❌⬛⬛⬛⬛ Lives 0, Looks 3, Stars 0");
}

TEST(a_look_opens_one_card_for_the_board)
{
    Journey journey;
    journey_start(&journey, 7, 1);
    for (int place = 0; place < FIRST_LOOKS; place++)
        ck_assert(journey_play(&journey, MOVE_LOOK + place) &&
                  !journey_play(&journey, MOVE_LOOK + place));
    ck_assert(journey.looks == 0 && !journey_play(&journey, MOVE_LOOK + FIRST_LOOKS));
}

TEST(no_postcard_returns_within_48_days_or_while_one_is_unseen)
{
    uint64_t daily = 0, seen = 0;
    for (uint32_t day = 0; day < POSTCARDS; day++) {
        daily |= UINT64_C(1) << postcard_of_day(740000 + day);
        seen |= UINT64_C(1) << postcard_unseen(day, seen);
    }
    ck_assert(daily == (UINT64_C(1) << POSTCARDS) - 1 && seen == daily);
}
