/* Twisted secrets, their codes, and solitaire's moves upon them. */
#include <glib.h>
#include <string.h>

#include "rules/match.h"
#include "rules/puzzle.h"
#include "support/suite.h"

static Level fixed(int cards)
{
    return (Level){LEVEL_FIXED, cards};
}

TEST_EACH(a_chain_has_its_length_and_never_three_pictures_on_a_half, MOST_TWISTED)
{
    int par = _i + 1;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Secret secret = secret_deal(seed, TWIST_DOMINOES, fixed(par));
        Mix pictures = twisting_pictures(&secret.twisting, secret.layers);
        ck_assert_int_eq(layers_count(secret.layers), par);
        ck_assert_int_eq(mix_count(pictures & LEFT_PICTURES), 2 - par % 2);
        ck_assert_int_eq(mix_count(pictures & RIGHT_PICTURES), 2 - par % 2);
    }
}

TEST_EACH(a_hard_mix_has_three_to_five_cards_with_one_face_each, TWISTS - 1)
{
    int counts = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Layers layers = secret_deal(seed, _i + 1, (Level){.kind = LEVEL_HARD}).layers;
        ck_assert_int_eq(layers_count(layers), mix_count(layers_places(layers)));
        counts |= 1 << layers_count(layers);
    }
    ck_assert_int_eq(counts, _i + 1 == TWIST_DOMINOES ? 1 << 4 : 7 << 3);
}

TEST(a_code_keeps_a_twisted_deal_and_is_no_plain_one)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 400; round++) {
        TwistedDeal deal = {round % 2 ? CODE_MAX_THEME : 1, .twist = 1 + round / 2 % 4,
                            .level = fixed(1 + round % 5), .seed = g_rand_int(random)};
        deal.level.kind = round % 7 ? LEVEL_FIXED : round % 3 ? LEVEL_HARD : LEVEL_EASY;
        for (int place = 0; place < PLACES; place++)
            deal.cards[place] = (round + 3 * place) % 16;
        Code code = twisted_code_write(&deal);
        TwistedDeal read;
        uint64_t number;
        ck_assert(twisted_code_read(code.text, &read) && !code_read(code.text, &(Deal){0}));
        ck_assert(code_number(code.text, &number) && number >> 56 < 0xf);
        ck_assert(read.theme == deal.theme && !memcmp(read.cards, deal.cards, sizeof deal.cards));
        ck_assert_int_eq(secret_deal(read.seed, read.twist, read.level).layers,
                         secret_deal(deal.seed, deal.twist, deal.level).layers);
    }
    ck_assert(!twisted_code_read("PZVKFHF67XG1W8", &(TwistedDeal){0}));
}

static void press(Match *match, int code)
{
    ck_assert(match_play(match, (Move){.code = (uint16_t)code}));
}

TEST(turning_is_free_and_an_undo_takes_back_the_face_that_was_played)
{
    Match *match = match_new(&solitaire_rules, "twist=turn mix=3", 7, 1);
    const Puzzle *puzzle = match->state;
    ck_assert(match_play_text(match, "I 1 I I u A b"));
    ck_assert(puzzle_score(puzzle) == 2 && puzzle_canvas(puzzle) == puzzle->secret);
    ck_assert(puzzle->notes.faces[0] == 1 && puzzle->notes.out == 1 && puzzle->notes.in == 2);
    while (!puzzle_is_solved(puzzle)) {
        press(match, MOVE_HINT);
        press(match, '1' + layer_place(layers_first(puzzle->hinted)));
    }
    ck_assert_int_eq(puzzle_score(puzzle), 2 + 3 * (HINT_COST + 1));
    match_free(match);
}

TEST(the_longer_chain_also_clears_the_canvas_but_is_not_perfect)
{
    Match *match = match_new(&solitaire_rules, "twist=dominoes", 7, 1);
    const Puzzle *puzzle = match->state;
    for (Layers left = puzzle->secret ^ puzzle->twisting.loop; left; left &= left - 1)
        press(match, '1' + layers_first(left));
    ck_assert(puzzle_is_solved(puzzle) && puzzle_optimal(puzzle) == USUAL_CHAIN);
    ck_assert_int_ne(puzzle_rating(puzzle), RATING_PERFECT);
    match_free(match);
}

TEST(refuses_settings_that_no_twist_has)
{
    static const char *const refused[] = {"twist=spin", "twist=dominoes mix=6",
                                          "twist=prism level=ladder mix=2", "twist=turn secret=12"};
    for (size_t index = 0; index < G_N_ELEMENTS(refused); index++)
        ck_assert_ptr_null(match_new(&solitaire_rules, refused[index], 1, 1));
}
