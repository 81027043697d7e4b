/* Turns, clocks, pauses and resigning, as every game for two has them. */
#include "rules/duel.h"
#include "rules/match.h"
#include "support/suite.h"

static Match *versus_after(const char *settings, const char *moves)
{
    Match *match = match_new(&versus_rules, settings, 1, SEATS);
    ck_assert(match_play_text(match, moves));
    return match;
}

static void assert_due(const Match *match, int seat, int at)
{
    Move next;
    ck_assert(match_due(match, &next));
    ck_assert_int_eq(next.seat, seat);
    ck_assert_int_eq(next.at, at);
}

TEST(each_seats_first_turn_has_twice_the_time_and_a_call_gains_none)
{
    Match *match = versus_after("clock=30", "");
    assert_due(match, 0, 60000);
    ck_assert(match_play_text(match, "1000:8"));
    assert_due(match, 1, 61000);
    ck_assert(match_play_text(match, "2000:1/8"));
    assert_due(match, 0, 32000);
    ck_assert(match_play_text(match, "9000:c c c"));
    assert_due(match, 0, 32000);
    match_free(match);
}

TEST(a_late_seat_loses_the_round_and_the_pause_runs_out)
{
    Match *match = versus_after("clock=30", "");
    ck_assert(!match_run_clock(match, 59999) && match_run_clock(match, 69999));
    ck_assert_int_eq(match_result(match, 1).score, 1);
    ck_assert(!match_result(match, 0).has_moved);
    ck_assert(!match_result(match, 0).is_to_move && !match_result(match, 1).is_to_move);
    ck_assert(match_run_clock(match, 70000) && match_result(match, 1).is_to_move);
    assert_due(match, 1, 130000);
    match_free(match);
}

TEST(on_a_clock_both_must_be_ready_to_cut_the_pause_short)
{
    Match *match = versus_after("clock=30", "60000:#32768 61000:n");
    int step = match_result(match, 1).step;
    ck_assert(!match_play_text(match, "62000:n") && !match_result(match, 1).is_to_move);
    ck_assert(match_play_text(match, "63000:1/n") && match_result(match, 1).step != step);
    assert_due(match, 1, 123000);
    ck_assert(!match_play_text(match, "64000:n") && !match_play_text(match, "64000:1/n"));
    match_free(match);
}

TEST(resigning_loses_the_match_whatever_the_score)
{
    Match *match = versus_after("", "#32768");
    ck_assert_int_eq(series_leader(match->state), 1);
    ck_assert(match_play(match, (Move){1, .code = MOVE_RESIGN}));
    ck_assert(match_result(match, 0).fate == FATE_WON && match_result(match, 1).fate == FATE_LOST);
    ck_assert(!match_play(match, (Move){0, .code = MOVE_RESIGN}) && !match_play_text(match, "n"));
    match_free(match);
}

TEST(an_abandoned_match_is_void_for_both)
{
    Match *match = versus_after("", "#32768");
    ck_assert(match_play(match, (Move){1, .code = MOVE_ABANDON}));
    ck_assert(match_result(match, 0).fate == FATE_VOID && match_result(match, 1).fate == FATE_VOID);
    match_free(match);
}
