/* Glicko-2 against its paper, and the hall's use of it. */
#include "host/glicko.h"
#include "support/suite.h"

/* Glickman, "Example of the Glicko-2 system", which rounds as it goes: hence the tolerances. */
TEST(the_papers_worked_example)
{
    const GlickoGame games[] = {
        {{1400, 30, 0.06}, 1}, {{1550, 100, 0.06}, 0}, {{1700, 300, 0.06}, 0}};
    Glicko after = glicko_period((Glicko){1500, 200, 0.06}, games, 3, 0.5);
    ck_assert_double_eq_tol(after.rating, 1464.06, 0.01);
    ck_assert_double_eq_tol(after.deviation, 151.52, 0.01);
    ck_assert_double_eq_tol(after.volatility, 0.05999, 0.00001);
}

TEST(a_draw_between_equals_changes_only_how_sure_the_rating_is)
{
    Glicko after = glicko_after_duel(glicko_new(), glicko_new(), 0.5);
    ck_assert_double_eq_tol(after.rating, 1500, 0.001);
    ck_assert_double_lt(after.deviation, glicko_new().deviation);
}

static Glicko after_even_duels(int duels)
{
    Glicko player = glicko_new();
    for (int duel = 0; duel < duels; duel++)
        player = glicko_after_duel(player, (Glicko){1500, 60, 0.09}, duel % 2);
    return player;
}

TEST(a_rating_settles_with_play_down_to_the_narrowest_deviation)
{
    ck_assert(glicko_is_provisional(after_even_duels(5)));
    ck_assert(!glicko_is_provisional(after_even_duels(15)));
    ck_assert_double_eq(after_even_duels(100).deviation, 45);
}

TEST(a_settled_rating_turns_provisional_after_about_a_year_of_rest)
{
    Glicko player = {1500, 60, 0.09};
    ck_assert(!glicko_is_provisional(glicko_rested(player, 50)));
    ck_assert(glicko_is_provisional(glicko_rested(player, 54)));
    ck_assert_double_eq(glicko_rested(player, -4).deviation, 60);
}

TEST(one_duel_moves_a_rating_by_700_at_most)
{
    ck_assert_double_eq(glicko_after_duel(glicko_new(), (Glicko){2200, 60, 0.09}, 1).rating, 2200);
    ck_assert_double_eq(glicko_after_duel(glicko_new(), (Glicko){700, 60, 0.09}, 0).rating, 800);
}

TEST(no_run_of_upsets_takes_volatility_past_a_tenth)
{
    Glicko player = glicko_new();
    for (int duel = 0; duel < 1000; duel++)
        player = glicko_after_duel(player, (Glicko){duel % 2 ? 2500 : 500, 60, 0.09}, duel % 2);
    ck_assert_double_eq(player.volatility, 0.1);
}

TEST(no_run_of_losses_takes_a_rating_to_zero)
{
    Glicko player = glicko_new();
    for (int duel = 0; duel < 1000; duel++)
        player = glicko_after_duel(player, player, 0);
    ck_assert_double_eq(player.rating, 100);
}
