/* The referee's races: the countdown, one Rush for all, the rankings, recordings and restarts. */
#include "hall/callers.h"
#include "host/referee/play.h"
#include "host/referee/seating.h"
#include "support/suite.h"

static Caller *ann, *bob;

static void arrive(void)
{
    callers_open();
    ann = caller_enter("ann");
    bob = caller_enter("bob");
}

static void gather(const char *word)
{
    arrive();
    caller_seek(ann, "rush", word);
    caller_seek(bob, "rush", word);
}

static void run_race(int anns_score, int bobs_score)
{
    callers_skip(GATHER_MS);
    caller_score(ann, anns_score);
    caller_score(bob, bobs_score);
    callers_skip(RUSH_MS + MINUTE);
}

static void run_alone(Caller *runner, int score)
{
    caller_rush(runner, WITH_NOBODY);
    callers_skip(COUNTDOWN_MS);
    caller_score(runner, score);
    caller_move(runner, MOVE_RESIGN);
}

TEST(moves_wait_for_the_start_and_the_seed_for_the_end)
{
    gather("plum");
    Caller *watcher = caller_enter("");
    caller_watch(watcher, "plum");
    ck_assert_int_lt(ann->room.at, 0);
    caller_move(ann, '1');
    callers_skip(GATHER_MS);
    Deal first = ann->race.state.deal;
    ck_assert_int_eq(first.mix, bob->race.state.deal.mix);
    caller_score(ann, 7);
    caller_move(ann, MOVE_RESIGN);
    callers_skip(SECOND);
    ck_assert(bob->race.lanes[0].score == 7 && bob->room.seats[0].is_done);
    ck_assert_int_eq(watcher->race.lanes[0].score, 7);
    ck_assert_int_eq(watcher->race.lanes[0].misses, 0);
    ck_assert_int_eq(watcher->race.state.deal.mix, 0);
    ck_assert_int_eq(ann->race.next.mix, 0);
    ck_assert_uint_eq(ann->race.run.seed, 0);
    callers_skip(RUSH_MS);
    ck_assert(watcher->room.is_over);
    Deal dealt = rush_deal(watcher->race.run.seed, 0);
    ck_assert_mem_eq(dealt.cards, first.cards, sizeof first.cards);
    ck_assert_int_eq(ann->race.run.length, 7);
}

TEST(a_racer_sees_their_own_move_at_once_and_their_rivals_once_a_second)
{
    gather("plum");
    callers_skip(GATHER_MS + SECOND);
    int replies = bob->replies, began = bob->room.at;
    for (int score = 1; score <= 20; score++) {
        caller_score(ann, 1);
        ck_assert_int_eq(ann->race.state.score, score);
        callers_skip(SECOND / 10);
    }
    callers_skip(SECOND);
    ck_assert_int_eq(bob->race.lanes[0].score, 20);
    ck_assert_int_le(bob->replies - replies, bob->room.at / SECOND - began / SECOND + 1);
    caller_move(ann, MOVE_RESIGN);
    caller_move(bob, MOVE_RESIGN);
    ck_assert(ann->room.is_over);
}

TEST(sixty_four_race_and_the_next_is_told_to_watch)
{
    arrive();
    Caller *crowd[MOST_SEATS + 1] = {ann, bob};
    for (int racer = 2; racer <= MOST_SEATS; racer++)
        crowd[racer] = caller_enter("");
    for (int racer = 0; racer <= MOST_SEATS; racer++)
        caller_seek(crowd[racer], "rush", "plum");
    EXPECT_WORDS(crowd[MOST_SEATS]->text, "Watch a room");
    callers_skip(COUNTDOWN_MS);
    caller_score(crowd[MOST_SEATS - 1], 3);
    ck_assert_int_eq(crowd[MOST_SEATS - 1]->race.state.score, 3);
    callers_skip(SECOND);
    ck_assert_int_eq(ann->race.lanes[MOST_SEATS - 1].score, 3);
    callers_skip(RUSH_MS);
    ck_assert_int_eq(ann->past.seat_count, MOST_SEATS);
    ck_assert_int_eq(match_result(ann->match, MOST_SEATS - 1).fate, FATE_WON);
}

TEST(a_countdown_stops_when_only_one_is_left)
{
    gather("");
    caller_play(ann, REQUEST_LEAVE, 0);
    callers_skip(MINUTE);
    ck_assert(bob->status.is_waiting);
    caller_seek(ann, "rush", "");
    ck_assert_int_eq(bob->room.viewer, 0);
    ck_assert_int_lt(bob->room.at, -GATHER_MS / 2);
}

TEST_EACH(a_guest_who_comes_and_goes_cannot_put_off_the_start, 2)
{
    gather("");
    Caller *restless = _i ? bob : caller_enter("cat");
    for (int visit = 0; visit < 7 && ann->room.at < 0; visit++) {
        caller_play(restless, REQUEST_LEAVE, 0);
        caller_seek(restless, "rush", "");
        callers_skip(4 * SECOND);
    }
    ck_assert_int_ge(ann->room.at, 0);
}

TEST(a_silent_guest_is_left_out_of_the_start)
{
    arrive();
    Caller *cat = caller_guard(caller_enter("cat"));
    caller_seek(cat, "rush", "");
    callers_skip(SECOND);
    caller_silence(cat, true);
    caller_seek(ann, "rush", "");
    caller_seek(bob, "rush", "");
    callers_skip(GATHER_MS);
    ck_assert(ann->room.at >= 0 && ann->room.seat_count == 2);
}

TEST(a_key_for_an_earlier_puzzle_counts_neither_way)
{
    gather("");
    callers_skip(GATHER_MS);
    caller_score(ann, 2);
    caller_ask(ann, (WireRequest){REQUEST_MOVE, .play = {ann->room.id, 0, '1'}});
    ck_assert_int_eq(ann->race.state.puzzle, 1);
    ck_assert_int_eq(ann->race.state.score + ann->race.state.misses, 2);
}

TEST(an_account_has_one_seat_however_many_windows_ask)
{
    gather("plum");
    Caller *last = NULL;
    for (int window = 0; window < 7; window++)
        caller_seek(last = caller_enter("ann"), "rush", "plum");
    callers_skip(GATHER_MS);
    ck_assert(bob->room.at >= 0 && bob->room.seat_count == 2);
    ck_assert(ann->status.room == 0 && last->status.room == bob->room.id);
    caller_rush(ann, WITH_NOBODY);
    ck_assert_int_eq(ann->status.room, bob->room.id);
}

TEST(only_a_run_alone_is_ranked_and_each_account_keeps_its_best)
{
    gather("");
    run_race(9, 8);
    ck_assert_int_eq(ann->room.rated, UNRATED_GAME);
    run_alone(ann, 4);
    run_alone(bob, 5);
    run_alone(ann, 3);
    ck_assert_int_eq(ann->room.rated, RATED);
    for (Ranking ranking = RANKING_RUSH_WEEK; ranking <= RANKING_RUSH; ranking++) {
        const Placings *placings = caller_ranking(ann, ranking);
        ck_assert_int_eq(placings->count, 2);
        ck_assert_int_eq(placings->top[0].score, 5);
        ck_assert_int_eq(placings->yours.score, 4);
        ck_assert_int_eq(placings->yours.rank, 2);
    }
}

TEST(equal_scores_share_a_rank)
{
    arrive();
    Caller *cat = caller_enter("cat");
    run_alone(ann, 4);
    run_alone(bob, 4);
    run_alone(cat, 2);
    const Placing *top = caller_ranking(bob, RANKING_RUSH)->top;
    ck_assert(top[0].rank == 1 && top[1].rank == 1 && top[2].rank == 3);
    ck_assert(!top[0].is_yours && top[1].is_yours);
}

TEST_EACH(a_run_under_a_wrong_clock_erases_no_score, 2)
{
    const int month = (_i ? 30 : -30) * 24 * 60 * 60;
    arrive();
    run_alone(ann, 5);
    clock_shift_date(month);
    run_alone(ann, 2);
    clock_shift_date(-month);
    ck_assert_int_eq(caller_ranking(ann, RANKING_RUSH_WEEK)->yours.score, 5);
}

TEST(a_dropped_racer_returns_to_the_same_puzzle)
{
    gather("");
    callers_skip(GATHER_MS);
    caller_score(ann, 3);
    caller_drop(ann);
    callers_skip(RETURN_MS / 2);
    Caller *back = caller_enter("ann");
    ck_assert_int_eq(rush_canvas(&back->race.state), rush_canvas(&ann->race.state));
    caller_score(back, 1);
    callers_skip(SECOND);
    ck_assert_int_eq(bob->race.lanes[0].score, 4);
}

TEST_EACH(a_race_resumes_after_a_restart_with_no_time_lost, 2)
{
    gather("");
    callers_skip(GATHER_MS + MINUTE);
    caller_score(ann, 4);
    int at = ann->room.at;
    callers_skip(5 * SECOND);
    callers_restart();
    callers_skip(20 * MINUTE);
    ann = caller_enter("ann");
    ck_assert(!ann->room.is_running && ann->race.state.score == 4);
    ck_assert_int_eq(ann->room.resumes_ms, RETURN_MS);
    if (_i)
        caller_enter("bob");
    caller_score(ann, 1);
    callers_skip(_i ? COUNTDOWN_MS : RETURN_MS);
    ck_assert(ann->room.is_running);
    ck_assert_int_eq(ann->room.at, at);
    caller_score(ann, 2);
    callers_skip(RUSH_MS);
    ck_assert_int_eq(match_result(ann->match, 0).score, 6);
}

TEST(a_run_that_nobody_comes_back_to_counts_as_it_stood)
{
    arrive();
    caller_rush(ann, WITH_NOBODY);
    callers_skip(COUNTDOWN_MS);
    caller_score(ann, 6);
    callers_restart();
    callers_skip(RESUME_MS);
    ann = caller_enter("ann");
    ck_assert_int_eq(match_result(ann->match, 0).score, 6);
    ck_assert_int_eq(caller_ranking(ann, RANKING_RUSH)->yours.score, 6);
}

TEST(an_empty_hall_races_its_recordings_unranked)
{
    arrive();
    caller_rush(ann, WITH_RECORDINGS);
    EXPECT_WORDS(ann->text, "Yours will be the first");
    callers_skip(COUNTDOWN_MS);
    caller_score(ann, 2);
    callers_skip(MINUTE);
    caller_score(ann, 2);
    callers_skip(RUSH_MS);

    caller_rush(bob, WITH_RECORDINGS);
    ck_assert(bob->room.seats[0].is_recording && !bob->room.seats[1].is_recording);
    ck_assert_str_eq(bob->room.seats[0].person.name, ann->welcome.name);
    callers_skip(COUNTDOWN_MS + MINUTE / 2);
    ck_assert_int_eq(bob->race.lanes[0].score, 2);
    caller_score(bob, 9);
    callers_restart();
    bob = caller_enter("bob");
    ck_assert_int_eq(bob->race.lanes[0].score, 2);
    caller_move(bob, MOVE_RESIGN);
    ck_assert(bob->room.is_over && bob->room.rated == UNRATED_GAME);
    ck_assert_int_eq(bob->race.lanes[0].score, 4);
    ck_assert_int_eq(caller_ranking(bob, RANKING_RUSH)->count, 1);
    ck_assert_int_eq(caller_enter("ann")->results, 1);

    const Match *replayed = caller_replay(bob, bob->room.match);
    ck_assert_int_eq(match_result(replayed, 0).score, 4);
    ck_assert_int_eq(match_result(replayed, 1).score, 9);
    caller_play(bob, REQUEST_AGAIN, 0);
    ck_assert(bob->room.at < 0 && bob->room.seats[0].is_recording);
}

TEST(a_private_race_is_never_a_recording)
{
    gather("secret");
    run_race(3, 5);
    Caller *stranger = caller_enter("cat");
    caller_rush(stranger, WITH_RECORDINGS);
    EXPECT_WORDS(stranger->text, "no recording yet");
    ck_assert_int_eq(stranger->room.seat_count, 1);
}

TEST(a_banned_name_is_in_no_recording_replay_or_room)
{
    gather("");
    run_race(5, 3);
    Caller *early = caller_enter("cat"), *late = caller_enter("dan");
    caller_rush(early, WITH_RECORDINGS);
    admin_runs(WORDS("ban", ann->welcome.name));
    caller_rush(late, WITH_RECORDINGS);
    caller_replay(bob, bob->room.match);
    const Person *shown[] = {&early->room.seats[0].person, &late->room.seats[0].person,
                             &bob->room.seats[0].person, &bob->past.seats[0].person,
                             &caller_replays(late)->items[0].people[0]};
    for (size_t index = 0; index < G_N_ELEMENTS(shown); index++)
        ck_assert_str_eq(shown[index]->name, "someone");
}

TEST(the_clock_stands_while_moves_cannot_be_stored)
{
    gather("");
    callers_skip(GATHER_MS);
    caller_score(ann, 1);
    callers_fill_disk(true);
    caller_score(ann, 1);
    EXPECT_WORDS(ann->text, "disk is full");
    ck_assert(bob->race.lanes[0].score == 1 && !bob->room.is_running);
    int at = bob->room.at;
    callers_skip(2 * RUSH_MS);
    callers_fill_disk(false);
    callers_skip(RETRY_MS);
    ck_assert(bob->room.is_running);
    ck_assert_int_eq(bob->room.at, at);
    caller_score(ann, 1);
    callers_skip(SECOND);
    ck_assert_int_eq(bob->race.lanes[0].score, 2);
}

TEST(a_rematch_is_announced_and_one_who_is_late_can_follow)
{
    gather("plum");
    Caller *cat = caller_enter("cat"), *watcher = caller_enter("");
    caller_seek(cat, "rush", "plum");
    caller_watch(watcher, "plum");
    run_race(1, 2);
    int64_t first = ann->room.id;
    caller_play(ann, REQUEST_AGAIN, 0);
    ck_assert(cat->room.seats[0].wants_rematch && cat->room.rematch_ms == 0);
    caller_play(bob, REQUEST_AGAIN, 0);
    ck_assert_int_eq(cat->room.rematch_ms, REMATCH_MS);
    ck_assert_int_eq(ann->room.id, first);
    callers_skip(REMATCH_MS);
    ck_assert(ann->room.id != first && watcher->room.id == ann->room.id);
    ck_assert(cat->room.seats[1].wants_rematch && cat->room.seats[1].has_left);
    caller_play(cat, REQUEST_AGAIN, 0);
    ck_assert_int_eq(ann->room.seat_count, 3);

    run_race(1, 2);
    Caller *racers[] = {ann, bob, cat};
    for (int racer = 0; racer < 3; racer++)
        caller_play(racers[racer], REQUEST_AGAIN, 0);
    ck_assert(ann->room.at < 0 && ann->room.seat_count == 3);
}
