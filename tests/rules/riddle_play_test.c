/* Marks, hints and their words, on a riddle small enough to check by eye. */
#include "rules/riddle_words.h"
#include "support/suite.h"

static const char *const names[FIGURES] = {"moon", "owl",  "pine", "tent", "fox",
                                           "fire", "lake", "bear", "star"};

/* moon 1 3 4, owl 2 5, pine 1 2 7, tent 3 6 8, fox 2 5 7, fire 4 6 8, lake 3 5 6, bear 1 4 8,
 * star 1 4 6 7; the mix is 2 5 7. */
static const Riddle riddle = {{0x0d, 0x12, 0x43, 0xa4, 0x52, 0xa8, 0x34, 0x89, 0x69}, 0x52};

static RiddlePlay *after(const char *moves)
{
    static RiddlePlay play;
    riddle_start(&play, &riddle);
    for (; *moves; moves++)
        ck_assert(riddle_play(&play, *moves));
    return &play;
}

static const struct {
    const char *moves, *words;
} hints[] = {
    {"i",
     "The owl is on cards 2 and 5, and the fox on 2, 5 and 7. Only the fox shows, so 7 is in."},
    {"72i", "With 2 settled, the owl is only on card 5. The owl shows, so 5 is in."},
    {"bi", "The owl is on cards 2 and 5. The owl does not show, and 2 is in, so 5 is in."},
    {"3bAi", "Toggling 3 was a wrong move: it is out. Toggle it back."},
    {"Gi", "Your mark on 7 was wrong: it is in."},
    {"7di", "Your mark on 4 was wrong: it is out."},
    {"AbCDeFgH2i", "Every card is decided, and rightly. Toggle 5 and 7."},
};

TEST_EACH(a_hint_gives_its_reason, sizeof hints / sizeof *hints)
{
    Words words = hint_words(&after(hints[_i].moves)->hint, &riddle, names);
    ck_assert_str_eq(words.text, hints[_i].words);
}

TEST(three_figures_are_counted)
{
    Hint hint = {HINT_STEP, 0, false, .figures = 0x29, .showing = 0x116};
    Words words = hint_words(&hint, &riddle, names);
    ck_assert_str_eq(words.text, "The moon is on cards 1, 3 and 4, the tent on 3, 6 and 8, and the "
                                 "fire on 4, 6 and 8. All but 1 pair off. None shows, an even "
                                 "number, so 1 is out.");
}

TEST(marks_cost_nothing_replace_each_other_and_rub_out)
{
    const RiddlePlay *play = after("abBcc");
    ck_assert(play->marks.in == 0x01 && play->marks.out == 0x02);
    ck_assert_int_eq(puzzle_score(&play->puzzle), 0);
    ck_assert_int_eq(puzzle_rating(&after("aBc257")->puzzle), RATING_PERFECT);
    ck_assert_int_eq(after("2au")->puzzle.toggled, 0);
}

TEST(a_hint_is_paid_for_once_and_pencils_in_what_it_found)
{
    RiddlePlay *play = after("i");
    ck_assert(!riddle_play(play, MOVE_HINT));
    ck_assert(play->marks.in == 0x40 && puzzle_score(&play->puzzle) == HINT_COST);
    play = after("dii");
    ck_assert(play->marks.out == 0x08 && puzzle_score(&play->puzzle) == 2 * HINT_COST);
}

TEST(other_letters_are_no_moves)
{
    RiddlePlay *play = after("");
    for (const char *move = "09@I`jzu\xe1"; *move; move++)
        ck_assert(!riddle_play(play, *move));
    ck_assert(!riddle_play(after("257"), 'a'));
}

TEST(the_argument_decides_every_card)
{
    Hint steps[PLACES];
    riddle_argue(&riddle, steps);
    Mix decided = 0, in = 0;
    for (const Hint *step = steps; step < steps + PLACES; step++) {
        ck_assert_int_eq(step->settled, decided);
        ck_assert_int_eq(riddle_sum(&riddle, step->figures) & ~decided, mix_of(step->place));
        decided |= mix_of(step->place);
        in |= step->is_in << step->place;
    }
    ck_assert(decided == ALL_PLACES && in == riddle.secret);
}

static void expect_partners(const RiddlePlay *play, const int wanted[PLACES])
{
    for (int place = 0; place < PLACES; place++)
        ck_assert_int_eq(links_partner(&play->links, place), wanted[place]);
}

TEST(links_join_groups_change_sides_and_cost_nothing)
{
    RiddlePlay *play = after("");
    ck_assert(riddle_play(play, link_move(2, 4, false)) &&
              riddle_play(play, link_move(6, 7, true)));
    ck_assert(riddle_play(play, link_move(4, 7, false)));
    expect_partners(play, (int[]){0, 0, 0, 0, 3, 0, -3, 3});
    ck_assert(riddle_play(play, link_move(2, 4, true)));
    expect_partners(play, (int[]){0, 0, 0, 0, -3, 0, -3, 3});
    ck_assert(riddle_play(play, link_move(7, 2, false)));
    expect_partners(play, (int[]){0, 0, 0, 0, 0, 0, 5, -5});
    ck_assert(!riddle_play(play, link_move(1, 1, false)));
    ck_assert(!riddle_play(play, link_move(0, 1, true) + PLACES * PLACES));
    ck_assert_int_eq(puzzle_score(&play->puzzle), 0);
}
