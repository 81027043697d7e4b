/* What a match that has ended counts for: ratings, and each player's own stats. */
#include "hall/callers.h"
#include "host/referee/play.h"
#include "host/referee/results.h"
#include "support/suite.h"

enum { DAY_SECONDS = 24 * 60 * 60 };

static Caller *ann, *bob;

static void arrive(void)
{
    callers_open();
    ann = caller_enter("ann");
    bob = caller_enter("bob");
}

static void file(Caller *caller)
{
    caller_ask(caller, (WireRequest){REQUEST_FILED, .match = caller->past.id});
}

TEST(a_result_is_sent_at_once_and_at_each_visit_until_it_is_filed)
{
    arrive();
    callers_duel(ann, bob);
    ck_assert(ann->results == 1 && ann->past.seat == 0 && ann->past.seats[0].change == 242);
    ck_assert(bob->results == 1 && match_result(bob->match, bob->past.seat).fate == FATE_LOST);
    file(ann);
    callers_restart();
    ck_assert_int_eq(caller_enter("ann")->results, 0);
    ck_assert_int_eq(caller_enter("bob")->results, 1);
    bob = caller_collect("bob");
    ck_assert(bob->results == 1 && bob->past.seats[1].person.rating == 1258);
    file(bob);
    ck_assert_int_eq(caller_collect("bob")->results, 0);
}

TEST_EACH(a_run_is_owed_however_it_ended, 3)
{
    arrive();
    caller_rush(ann, WITH_NOBODY);
    callers_skip(COUNTDOWN_MS);
    caller_score(ann, 6);
    if (_i == 0)
        caller_play(ann, REQUEST_LEAVE, 0);
    caller_drop(ann);
    if (_i == 2)
        callers_restart();
    callers_skip(_i == 2 ? RESUME_MS : _i * RETURN_MS);
    ann = caller_collect("ann");
    ck_assert(ann->results == 1 && match_result(ann->match, 0).score == 6);
}

TEST(a_guest_with_no_key_gets_a_result_once_even_after_leaving)
{
    arrive();
    Caller *keyless = caller_enter("");
    callers_pair(keyless, bob, "");
    caller_play(keyless, REQUEST_LEAVE, 0);
    ck_assert(keyless->results == 1 && keyless->past.seat == 0);
    ck_assert_int_eq(caller_enter("")->results, 0);
}

TEST(a_slow_guest_misses_no_result_and_what_is_owed_is_kept)
{
    enum { MATCHES = KEPT_FOR_THE_HALL + 10 };
    arrive();
    Caller *cat = caller_enter("cat");
    callers_duel(bob, cat);
    file(bob);
    file(cat);
    ann->is_deaf = true;
    for (int match = 0; match < MATCHES; match++) {
        caller_seek(ann, "duel", "");
        caller_seek(bob, "duel", "");
        caller_move(bob, MOVE_RESIGN);
        file(bob);
    }
    ck_assert_int_eq(callers_query("SELECT count(*) FROM matches"), MATCHES + 1);
    ann->is_deaf = false;
    callers_settle();
    ck_assert_int_eq(ann->results, MATCHES);
    for (int match = 0; match < MATCHES; match++)
        caller_ask(ann, (WireRequest){REQUEST_FILED, .match = match + 2});
    ck_assert_int_eq(callers_query("SELECT count(*) FROM matches"), KEPT_FOR_THE_HALL + 1);
    ck_assert_int_eq(callers_query("SELECT count(*) FROM moves"), KEPT_FOR_THE_HALL + 3);
    ck_assert_int_eq(caller_replays(cat)->items[0].id, 1);
}

TEST_EACH(a_duel_that_ends_before_both_have_moved_is_not_rated, 4)
{
    arrive();
    callers_pair(ann, bob, "");
    if (_i & 1)
        caller_pass(ann);
    caller_play(bob, _i & 2 ? REQUEST_LEAVE : REQUEST_MOVE, MOVE_RESIGN);
    ck_assert(ann->room.is_over && ann->room.rated == UNRATED_TOO_SHORT);
    ck_assert_int_eq(ann->status.you.rating, 1500);
    ck_assert_int_eq(caller_ranking(ann, RANKING_DUEL)->count, 0);
}

TEST(a_pair_is_rated_three_times_a_day)
{
    arrive();
    for (int duel = 0; duel < RATED_A_DAY; duel++) {
        callers_duel(duel % 2 ? ann : bob, duel % 2 ? bob : ann);
        ck_assert_int_ne(ann->room.seats[0].change, 0);
    }
    callers_restart();
    ann = caller_enter("ann");
    bob = caller_enter("bob");
    int rating = ann->status.you.rating;
    callers_duel(ann, bob);
    ck_assert(ann->room.rated == UNRATED_TOO_OFTEN && ann->status.you.rating == rating);
    clock_shift_date(DAY_SECONDS);
    callers_duel(ann, bob);
    ck_assert_int_gt(ann->status.you.rating, rating);
}

static void trade_wins(Caller *first, Caller *second, int days)
{
    while (days-- > 0) {
        callers_duel(first, second);
        callers_duel(second, first);
        clock_shift_date(DAY_SECONDS);
    }
}

TEST(a_rating_settles_after_five_rivals_and_ranks_first_until_it_has_been_idle)
{
    arrive();
    trade_wins(ann, bob, 15);
    ck_assert_int_lt(callers_query("SELECT max(deviation) FROM accounts"), 110);
    for (int rivals = 1; rivals < RIVALS_TO_SETTLE; rivals++) {
        ck_assert(ann->status.you.is_provisional);
        callers_duel(caller_enter((char[]){(char)('a' + rivals), '\0'}), ann);
    }
    ck_assert(!ann->status.you.is_provisional);
    const Placings *placings = caller_ranking(ann, RANKING_DUEL);
    ck_assert(placings->yours.rank == 1 && !placings->yours.is_provisional);
    ck_assert(placings->top[1].is_provisional && placings->top[1].score > placings->top[0].score);

    clock_shift_date((int64_t)2 * 365 * DAY_SECONDS);
    caller_ranking(ann, RANKING_DUEL);
    ck_assert(placings->yours.rank == placings->count && placings->yours.is_provisional);
}

/* Whichever statement fails, the whole result stands in the end, and only once. */
TEST(a_result_is_stored_whole_or_tried_again)
{
    callers_open();
    int count = 1;
    for (bool has_failed = true; has_failed; count++) {
        g_autofree char *first = g_strdup_printf("a%d", count),
                        *last = g_strdup_printf("b%d", count);
        callers_pair(ann = caller_enter_from(first, first), bob = caller_enter_from(last, last),
                     "");
        caller_pass(ann);
        caller_pass(bob);
        callers_fail_statement(count);
        caller_move(bob, MOVE_RESIGN);
        has_failed = callers_fail_statement(0) == 0;
        callers_skip(RETRY_MS);
        ck_assert(ann->results == 1 && ann->status.you.rating == 1742);
        ck_assert_int_eq(callers_query("SELECT count(*) FROM seats WHERE owed AND change"),
                         2 * count);
        caller_drop(ann);
        caller_drop(bob);
    }
    ck_assert_int_gt(count, 10);
}
