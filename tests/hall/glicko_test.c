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

TEST(a_rating_settles_with_play_and_loosens_with_rest)
{
    Glicko player = glicko_new();
    ck_assert(glicko_is_provisional(player));
    for (int duel = 0; duel < 30; duel++)
        player = glicko_after_duel(player, (Glicko){1500, 60, 0.09}, duel % 2);
    ck_assert(!glicko_is_provisional(player));
    ck_assert(!glicko_is_provisional(glicko_rested(player, 1)));
    ck_assert(glicko_is_provisional(glicko_rested(player, 52)));
}

TEST(no_run_of_losses_takes_a_rating_to_zero)
{
    Glicko player = glicko_new();
    for (int duel = 0; duel < 1000; duel++)
        player = glicko_after_duel(player, player, 0);
    ck_assert_double_eq(player.rating, 100);
}
