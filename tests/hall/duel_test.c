/* The referee's duels: pairing, secrets, the clock, ratings, and dropping out. */
#include "hall/callers.h"
#include "host/referee/duel.h"
#include "support/suite.h"

static Caller *ann, *bob;

static void begin(const char *word)
{
    callers_open();
    ann = caller_enter("ann");
    bob = caller_enter("bob");
    callers_pair(ann, bob, word);
}

static Caller *watch(const char *word)
{
    Caller *watcher = caller_enter("");
    caller_say(watcher, REQUEST_WATCH, word, "");
    return watcher;
}

TEST(each_sees_only_their_own_target)
{
    begin("plum");
    Caller *watcher = watch("PLUM");
    const Caller *viewers[] = {ann, bob, watcher};
    for (int viewer = 0; viewer < 3; viewer++) {
        const Match *match = &viewers[viewer]->duel.match;
        ck_assert_int_eq(viewers[viewer]->room.viewer, viewer < SEATS ? viewer : NOBODY);
        for (int seat = 0; seat < SEATS; seat++) {
            ck_assert_int_eq(match->rounds[0].targets[seat] != TARGET_HIDDEN, seat == viewer);
            ck_assert_int_eq(match->rounds[1].targets[seat], TARGET_HIDDEN);
        }
        ck_assert_uint_eq(match->seats.seed, 0);
    }
    ck_assert_int_eq(ann->room.watchers, 1);
}

TEST(only_the_mover_moves_and_only_on_the_turn_that_they_saw)
{
    begin("");
    caller_pass(bob);
    caller_play(ann, REQUEST_MOVE, MOVE_TIME_UP);
    caller_play(ann, REQUEST_MOVE, MOVE_ABANDON);
    ck_assert_int_eq(caller_round(ann)->length, 0);
    int64_t old_step = bob->room.step;
    caller_pass(ann);
    caller_ask(bob, (WireRequest){REQUEST_MOVE, '1', bob->room.id, old_step, "", ""});
    ck_assert_int_eq(caller_round(ann)->length, 1);
    caller_pass(bob);
    ck_assert_int_eq(caller_round(ann)->length, 2);
}

TEST(a_won_match_is_rated_and_a_rematch_changes_seats)
{
    begin("");
    Caller *watcher = caller_enter("");
    caller_ask(watcher,
               (WireRequest){REQUEST_WATCH, .id = caller_look(watcher)->games.items[0].id});
    for (int round = 0; round < MATCH_ROUNDS; round++)
        callers_play_round(round == 1 ? bob : ann, round == 1 ? ann : bob);
    ck_assert(watcher->room.is_over);
    ck_assert_int_eq(match_score(&bob->duel.match, 0), 3);
    ck_assert_int_eq(ann->duel.changes[0], 242);
    ck_assert_int_eq(bob->status.you.rating, 1500 - 242);
    ck_assert_str_eq(caller_board(bob, RANKING_DUEL)->top[0].name, ann->welcome.name);
    ck_assert_int_eq(bob->boards.of[RANKING_DUEL].yours.rank, 2);

    caller_play(ann, REQUEST_AGAIN, 0);
    ck_assert(bob->room.is_over && bob->room.players[0].is_ready);
    caller_play(bob, REQUEST_AGAIN, 0);
    ck_assert(!ann->room.is_over);
    ck_assert_int_eq(bob->room.viewer, 0);
    ck_assert_int_eq(watcher->room.id, ann->room.id);
}

TEST_EACH(a_duel_is_unranked_without_two_accounts, 2)
{
    callers_open();
    ann = caller_enter("ann");
    bob = caller_enter(_i ? "ann" : "");
    callers_pair(ann, bob, "plum");
    caller_play(bob, REQUEST_RESIGN, 0);
    ck_assert(ann->room.is_over && !ann->room.is_ranked);
    ck_assert_int_eq(caller_board(ann, RANKING_DUEL)->count, 0);
}

TEST(a_turn_that_runs_out_loses_the_round)
{
    begin("");
    callers_skip(FIRST_TURN_MS - 5 * SECOND);
    caller_pass(ann);
    caller_pass(bob);
    ck_assert_int_eq(ann->duel.clock_length_ms, TURN_MS);
    callers_skip(TURN_MS);
    ck_assert_int_eq(caller_round(bob)->ending, ROUND_TIME_UP);
    ck_assert_int_eq(match_score(&bob->duel.match, 1), 1);
    callers_skip(BETWEEN_ROUNDS_MS);
    ck_assert_int_eq(bob->duel.match.current, 1);
}

TEST(calling_and_taking_it_back_buys_no_time)
{
    begin("");
    for (int turn = 0; turn < 4; turn++)
        caller_pass(turn % 2 ? bob : ann);
    callers_skip(TURN_MS / 2);
    for (int press = 0; press < 3; press++)
        caller_play(ann, REQUEST_MOVE, MOVE_CALL);
    ck_assert(caller_round(bob)->calling);
    ck_assert_int_le(bob->duel.clock_ms, TURN_MS / 2);
    callers_restart();
    ck_assert_str_eq(caller_round(caller_enter("ann"))->moves, caller_round(bob)->moves);
}

TEST(a_dropped_player_returns_to_the_same_move_with_the_same_time)
{
    begin("");
    caller_pass(ann);
    callers_skip(40 * SECOND);
    caller_drop(bob);
    ck_assert(ann->room.players[1].is_away);
    int left = ann->duel.clock_ms;
    callers_skip(RETURN_MS - 5 * SECOND);
    Caller *back = caller_enter("bob");
    ck_assert_int_eq(back->room.viewer, 1);
    ck_assert_int_eq(caller_round(back)->targets[1], caller_round(bob)->targets[1]);
    ck_assert_int_gt(back->duel.clock_ms, left - SECOND);
    caller_pass(back);
    ck_assert_int_eq(caller_round(ann)->length, 2);
}

TEST(a_key_takes_its_seat_from_a_connection_that_only_looks_open)
{
    begin("");
    Caller *back = caller_enter("ann");
    ck_assert_int_eq(back->room.viewer, 0);
    callers_skip(SECOND);
    ck_assert_int_eq(ann->status.room, 0);
    EXPECT_WORDS(ann->text.text, "other window");
}

TEST(guests_with_no_key_return_by_the_word_each_to_their_own_seat)
{
    callers_open();
    ann = caller_enter_from("", "192.0.2.1");
    bob = caller_enter_from("", "192.0.2.2");
    callers_pair(ann, bob, "plum");
    callers_restart();
    Caller *account = caller_enter("cat"), *back = caller_enter_from("", "192.0.2.2");
    caller_seek(account, CONTEST_DUEL, "plum");
    EXPECT_WORDS(account->text.text, "watch plum");
    caller_seek(back, CONTEST_DUEL, "plum");
    ck_assert_int_eq(back->room.viewer, 1);
    ck_assert_str_eq(back->status.you.name, bob->welcome.name);
}

TEST(a_player_who_stays_away_loses)
{
    begin("");
    caller_drop(ann);
    callers_skip(RETURN_MS);
    ck_assert(bob->room.is_over && bob->room.players[0].has_left);
    ck_assert_int_gt(bob->duel.changes[1], 0);
    caller_play(bob, REQUEST_AGAIN, 0);
    EXPECT_WORDS(bob->text.text, "has left");
}

TEST(dropping_again_and_again_cannot_hold_up_a_match)
{
    begin("");
    for (int drop = 0; drop < 4; drop++) {
        ck_assert(!bob->room.is_over);
        caller_drop(ann);
        callers_skip(RETURN_MS - 10 * SECOND);
        ann = caller_enter("ann");
    }
    ck_assert(bob->room.is_over);
}

TEST(nobody_wins_a_duel_that_both_drop_out_of)
{
    begin("");
    caller_drop(ann);
    caller_drop(bob);
    callers_skip(RETURN_MS);
    ann = caller_enter("ann");
    ck_assert_int_eq(ann->status.room, 0);
    ck_assert_int_eq(caller_board(ann, RANKING_DUEL)->count, 0);
}

TEST(a_restart_runs_no_clock_and_costs_nobody_their_rating)
{
    begin("");
    callers_play_round(ann, bob);
    caller_pass(bob);
    callers_restart();
    callers_skip(RESUME_MS / 2);
    Caller *back = caller_enter("ann");
    ck_assert_int_eq(back->duel.match.current, 1);
    ck_assert_str_eq(caller_round(back)->moves, caller_round(ann)->moves);
    ck_assert_int_eq(back->duel.clock_ms, FIRST_TURN_MS);
    ck_assert_int_eq(back->room.players[1].person.rating, 1500);
    callers_skip(RETURN_MS);
    ck_assert(back->room.is_over && back->duel.is_abandoned);
    ck_assert_int_eq(caller_board(back, RANKING_DUEL)->count, 0);
}

TEST(a_full_disk_stops_the_game_and_loses_nothing)
{
    begin("");
    caller_pass(ann);
    callers_fill_disk(true);
    caller_pass(bob);
    EXPECT_WORDS(bob->text.text, "disk is full");
    callers_skip(10 * MINUTE);
    ck_assert_int_eq(caller_round(ann)->length, 1);
    EXPECT_WORDS(caller_greet("cat", "")->text.text, "disk is full");
    EXPECT_WORDS(command_of("ann", REQUEST_NAME, "Ann", ""), "disk is full");
    callers_fill_disk(false);
    caller_pass(bob);
    ck_assert_int_eq(caller_round(ann)->length, 2);

    callers_fill_disk(true);
    caller_play(bob, REQUEST_LEAVE, 0);
    ck_assert(!ann->room.is_over);
    callers_fill_disk(false);
    callers_skip(RETRY_MS);
    ck_assert(ann->room.is_over);
    callers_restart();
    ck_assert_int_eq(caller_enter("ann")->status.you.rating, 1500 + 242);
}

TEST(a_replay_shows_every_move_and_both_targets)
{
    begin("");
    callers_play_round(ann, bob);
    caller_pass(bob);
    caller_play(ann, REQUEST_RESIGN, 0);
    Caller *viewer = caller_enter("");
    caller_ask(viewer, (WireRequest){REQUEST_REPLAY, .id = caller_replays(viewer)->items[0].id});
    ck_assert(viewer->room.is_replay);
    ck_assert_int_eq(caller_round(viewer)->length, 0);
    ck_assert_int_eq(caller_round(viewer)->targets[1], bob->duel.match.rounds[0].targets[1]);
    caller_play(viewer, REQUEST_READY, 0);
    ck_assert_int_eq(caller_round(viewer)->length, 1);
    callers_skip(5 * MINUTE);
    ck_assert(viewer->room.is_over && viewer->duel.match.resigned[0]);
    for (int round = 0; round < 2; round++)
        ck_assert_str_eq(viewer->duel.match.rounds[round].moves,
                         ann->duel.match.rounds[round].moves);
}

TEST(a_phrase_shows_for_a_while_and_cannot_be_repeated_at_once)
{
    begin("");
    caller_play(ann, REQUEST_SAY, 2);
    caller_play(ann, REQUEST_SAY, 3);
    ck_assert_int_eq(bob->room.players[0].phrase, 2);
    callers_skip(PHRASE_MS);
    caller_play(ann, REQUEST_SAY, 1000);
    ck_assert_int_eq(bob->room.players[0].phrase, 0);
}
