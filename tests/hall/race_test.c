/* The referee's races: the countdown, one Rush for all, the boards, recordings and replays. */
#include "hall/callers.h"
#include "host/referee/race.h"
#include "support/suite.h"

static Caller *ann, *bob;

static void gather(const char *word)
{
    callers_open();
    ann = caller_enter("ann");
    bob = caller_enter("bob");
    caller_seek(ann, CONTEST_RACE, word);
    caller_seek(bob, CONTEST_RACE, word);
}

static void run_race(int anns_score, int bobs_score)
{
    callers_skip(GATHER_MS);
    caller_score(ann, anns_score);
    caller_score(bob, bobs_score);
    callers_skip(RUSH_MS + MINUTE);
}

TEST(the_mix_waits_for_the_start_and_the_seed_for_the_end)
{
    gather("plum");
    Caller *watcher = caller_enter("");
    caller_say(watcher, REQUEST_WATCH, "plum", "");
    ck_assert_int_lt(ann->race.at, 0);
    ck_assert_int_eq(ann->race.state.deal.mix, 0);
    caller_play(ann, REQUEST_MOVE, 0);
    callers_skip(GATHER_MS);
    Deal first = ann->race.state.deal;
    ck_assert_int_eq(first.mix, bob->race.state.deal.mix);
    caller_score(ann, 7);
    caller_play(ann, REQUEST_RESIGN, 0);
    ck_assert_int_eq(bob->race.lanes[0].score, 7);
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

TEST(eight_race_and_the_ninth_is_told_to_watch)
{
    gather("plum");
    Caller *last = NULL;
    for (int racer = 2; racer <= RACE_SEATS; racer++) {
        callers_skip(racer < RACE_SEATS ? GATHER_MS / 2 : 0);
        caller_seek(last = caller_enter(""), CONTEST_RACE, "plum");
    }
    ck_assert_int_eq(ann->room.player_count, RACE_SEATS);
    ck_assert_int_ge(ann->race.at, -COUNTDOWN_MS);
    EXPECT_WORDS(last->text.text, "watch plum");
    caller_seek(last, CONTEST_DUEL, "plum");
    EXPECT_WORDS(last->text.text, "race plum");
}

TEST(a_countdown_stops_when_only_one_is_left)
{
    gather("");
    caller_play(ann, REQUEST_LEAVE, 0);
    callers_skip(MINUTE);
    ck_assert(bob->status.is_waiting);
    caller_seek(ann, CONTEST_RACE, "");
    ck_assert_int_eq(bob->room.viewer, 0);
    ck_assert_int_lt(bob->race.at, -GATHER_MS / 2);
}

TEST(a_key_for_an_earlier_puzzle_counts_neither_way)
{
    gather("");
    callers_skip(GATHER_MS);
    caller_score(ann, 2);
    callers_skip(SECOND);
    caller_ask(ann, (WireRequest){REQUEST_MOVE, 0, ann->room.id, 0, "", ""});
    ck_assert_int_eq(ann->race.state.puzzle, 1);
    ck_assert_int_eq(ann->race.state.score + ann->race.state.misses, 2);
}

TEST(the_boards_keep_each_accounts_best)
{
    gather("");
    run_race(3, 5);
    caller_play(ann, REQUEST_AGAIN, 0);
    caller_play(bob, REQUEST_AGAIN, 0);
    run_race(4, 1);
    for (Ranking ranking = RANKING_RUSH_WEEK; ranking <= RANKING_RUSH; ranking++) {
        const Placings *board = caller_board(ann, ranking);
        ck_assert_int_eq(board->count, 2);
        ck_assert_int_eq(board->top[0].score, 5);
        ck_assert_int_eq(board->yours.score, 4);
        ck_assert_int_eq(board->yours.rank, 2);
    }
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
    ck_assert_int_eq(bob->race.lanes[0].score, 4);
}

TEST(a_restart_ends_a_race_as_it_stood)
{
    gather("");
    callers_skip(GATHER_MS);
    caller_score(ann, 6);
    callers_restart();
    ann = caller_enter("ann");
    ck_assert_int_eq(caller_board(ann, RANKING_RUSH)->yours.score, 6);
    caller_ask(ann, (WireRequest){REQUEST_REPLAY, .id = caller_replays(ann)->items[0].id});
    callers_skip(MINUTE);
    ck_assert(ann->room.is_over);
    ck_assert_int_eq(ann->race.run.length, 6);
}

TEST(an_empty_hall_races_its_recordings_unranked)
{
    callers_open();
    ann = caller_enter("ann");
    caller_ask(ann, (WireRequest){.kind = REQUEST_CHASE});
    EXPECT_WORDS(ann->text.text, "Yours will be the first");
    callers_skip(COUNTDOWN_MS);
    caller_score(ann, 2);
    callers_skip(MINUTE);
    caller_score(ann, 2);
    caller_play(ann, REQUEST_LEAVE, 0);

    bob = caller_enter("bob");
    caller_ask(bob, (WireRequest){.kind = REQUEST_CHASE});
    ck_assert(bob->room.players[0].is_recording && !bob->room.players[1].is_recording);
    ck_assert_str_eq(bob->room.players[0].person.name, ann->welcome.name);
    callers_skip(COUNTDOWN_MS + MINUTE / 2);
    ck_assert_int_eq(bob->race.lanes[0].score, 2);
    caller_score(bob, 9);
    caller_play(bob, REQUEST_RESIGN, 0);
    ck_assert(bob->room.is_over && !bob->room.is_ranked);
    ck_assert_int_eq(bob->race.lanes[0].score, 4);
    ck_assert_int_eq(caller_board(bob, RANKING_RUSH)->count, 1);

    caller_ask(bob, (WireRequest){REQUEST_REPLAY, .id = bob->room.replay});
    callers_skip(RUSH_MS);
    ck_assert_int_eq(bob->race.lanes[0].score, 4);
    ck_assert_int_eq(bob->race.lanes[1].score, 9);
}

TEST(a_replay_follows_the_winner_or_whoever_is_asked_for)
{
    gather("");
    run_race(1, 4);
    caller_ask(ann, (WireRequest){REQUEST_REPLAY, .id = ann->room.replay});
    ck_assert_int_eq(ann->race.shown, 1);
    ck_assert_int_eq(ann->race.state.score, 0);
    caller_play(ann, REQUEST_READY, 0);
    ck_assert_int_eq(ann->race.state.score, 4);
    caller_play(ann, REQUEST_FOLLOW, 0);
    ck_assert_int_eq(ann->race.state.score, 1);
}

TEST(a_move_that_cannot_be_stored_is_not_shown)
{
    gather("");
    callers_skip(GATHER_MS);
    caller_score(ann, 1);
    callers_fill_disk(true);
    caller_score(ann, 1);
    EXPECT_WORDS(ann->text.text, "disk is full");
    callers_skip(RUSH_MS);
    callers_fill_disk(false);
    callers_skip(RETRY_MS);
    ck_assert(bob->room.is_over);
    ck_assert_int_eq(caller_board(ann, RANKING_RUSH)->yours.score, 1);
}
