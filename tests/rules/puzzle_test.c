/* Scores, ratings and the share line. */
#include <glib.h>

#include "rules/match.h"
#include "rules/puzzle.h"
#include "support/suite.h"

static Puzzle puzzle;

/* On the mix 1 2 3. Returns how many moves were refused. */
static int play(LevelKind level, const char *moves)
{
    int refused = 0;
    puzzle_start(&puzzle, 0x07, (Level){level, 3});
    for (; *moves; moves++)
        refused += !puzzle_play(&puzzle, *moves);
    return refused;
}

static const struct {
    const char *moves;
    int score;
    Rating rating;
    bool climbs;
} games[] = {
    {"321", 3, RATING_PERFECT, true},       {"88123", 5, RATING_GREAT, true},
    {"8u123", 5, RATING_GREAT, true},       {"87uu123", 7, RATING_GOOD, false},
    {"1u2u3u123", 9, RATING_SOLVED, false}, {"i123", 5, RATING_GREAT, false},
    {"8iu123", 7, RATING_GOOD, false},
};

TEST_EACH(scores_and_rates, G_N_ELEMENTS(games))
{
    ck_assert_int_eq(play(LEVEL_LADDER, games[_i].moves), 0);
    ck_assert(puzzle_is_solved(&puzzle));
    ck_assert_int_eq(puzzle_score(&puzzle), games[_i].score);
    ck_assert_int_eq(puzzle_rating(&puzzle), games[_i].rating);
    ck_assert(puzzle_earns_a_rung(&puzzle) == games[_i].climbs);
}

TEST(tracks_the_distance_and_refuses_what_cannot_be_done)
{
    ck_assert_int_eq(play(LEVEL_HARD, "u09x18"), 4);
    ck_assert_int_eq(puzzle_distance(&puzzle), 3);
    ck_assert_int_eq(puzzle_optimal(&puzzle), 3);
    ck_assert(puzzle_count_is_secret(&puzzle));
    ck_assert_int_eq(play(LEVEL_HARD, "ii"), 1);
    ck_assert(!puzzle_count_is_secret(&puzzle) && (puzzle.hinted & 0x07));
    ck_assert_int_eq(play(LEVEL_HARD, "1234u"), 2);
}

TEST_EACH(a_blank_canvas_ends_a_puzzle_but_not_exploring, 2)
{
    Match *match = match_new(&solitaire_rules, _i ? "secret=123" : "secret=123 explore=on", 0, 1);
    ck_assert(match_play_text(match, "1 2 3"));
    ck_assert_int_eq(puzzle_canvas(match->state), 0);
    ck_assert_int_eq(match_is_over(match), _i);
    match_free(match);
}

TEST(the_move_list_has_an_end)
{
    g_autofree char *moves = g_strnfill(PUZZLE_MAX_MOVES + 5, '8');
    ck_assert_int_eq(play(LEVEL_EASY, moves), 5);
}

TEST(the_share_line_shows_moves_but_no_cards)
{
    play(LEVEL_HARD, "18ui23");
    ShareLine line = share_line(&puzzle, "2026-12-28", false, 65);
    ck_assert_str_eq(
        line.text,
        "imagenim 2026-12-28 Good 🟩❌🟩💡💡🟩🟩 Moves 7, optimal 3, time 1:05");
    play(LEVEL_HARD, "888888888888888888888888123");
    line = share_line(&puzzle, "", false, UNTIMED);
    ck_assert(g_str_has_prefix(line.text, "imagenim Solved ❌🟩") &&
              g_str_has_suffix(line.text, "🟩 +7 Moves 27, optimal 3"));
}
