/* The referee's games for two: pairing, secrets, settings, the clock, and dropping out. */
#include "hall/callers.h"
#include "host/referee/play.h"
#include "support/suite.h"

static Caller *ann, *bob;

static void arrive(void)
{
    callers_open();
    ann = caller_enter("ann");
    bob = caller_enter("bob");
}

static void begin(const char *word)
{
    arrive();
    callers_pair(ann, bob, word);
}

/* Far enough to be rated, with Ann to move. */
static void begin_in_earnest(void)
{
    begin("");
    caller_pass(ann);
    caller_pass(bob);
}

TEST(each_sees_only_their_own_target)
{
    begin("plum");
    Caller *watcher = caller_enter("");
    caller_watch(watcher, "PLUM");
    const Caller *viewers[] = {ann, bob, watcher};
    for (int viewer = 0; viewer < 3; viewer++) {
        const Duel *duel = &viewers[viewer]->duel;
        ck_assert_int_eq(viewers[viewer]->room.viewer, viewer < SEATS ? viewer : NOBODY);
        for (int seat = 0; seat < SEATS; seat++)
            ck_assert_int_eq(duel->rounds[0].targets[seat] != TARGET_HIDDEN, seat == viewer);
        ck_assert_int_eq(duel->rounds[1].start, 0);
    }
    ck_assert_int_eq(ann->room.watchers, 1);
    uint64_t cards = setting_seed(watcher->room.settings, "cards");
    ck_assert(cards && cards != (uint64_t)callers_query("SELECT seed FROM matches"));
}

TEST(only_the_mover_moves_and_only_on_the_turn_that_they_saw)
{
    begin("");
    caller_pass(bob);
    caller_move(ann, MOVE_TIME_UP);
    caller_move(ann, MOVE_ABANDON);
    caller_move(ann, 0x10000 + '1');
    ck_assert(caller_round(ann)->length == 0 && !ann->room.is_over);
    int old_step = bob->room.step;
    caller_pass(ann);
    for (int place = 0; place < 2; place++)
        caller_ask(bob, (WireRequest){REQUEST_MOVE, .play = {bob->room.id, old_step, '1' + place}});
    ck_assert_int_eq(caller_round(ann)->length, 1);
    caller_pass(bob);
    ck_assert_int_eq(caller_round(ann)->length, 2);
}

TEST(a_won_match_is_rated_and_a_rematch_changes_seats)
{
    begin("");
    Caller *watcher = caller_enter("");
    caller_ask(watcher,
               (WireRequest){REQUEST_WATCH_ROOM, .room = caller_look(watcher)->games.items[0].id});
    for (int round = 0; round < MOST_ROUNDS; round++)
        callers_play_round(round == 1 ? bob : ann, round == 1 ? ann : bob);
    ck_assert(watcher->room.is_over);
    ck_assert_int_eq(bob->duel.series.scores[0], 3);
    ck_assert_int_eq(ann->room.seats[0].change, 242);
    ck_assert_int_eq(ann->room.seats[0].person.rating, 1500 + 242);
    ck_assert_int_eq(bob->status.you.rating, 1500 - 242);
    ck_assert_str_eq(caller_ranking(bob, RANKING_DUEL)->top[0].name, ann->welcome.name);
    ck_assert_int_eq(bob->rankings.of[RANKING_DUEL].yours.rank, 2);

    caller_play(ann, REQUEST_AGAIN, 0);
    ck_assert(bob->room.is_over && bob->room.seats[0].wants_rematch);
    caller_play(bob, REQUEST_AGAIN, 0);
    ck_assert(!ann->room.is_over);
    ck_assert_int_eq(bob->room.viewer, 0);
    ck_assert_int_eq(watcher->room.id, ann->room.id);
}

TEST(a_duel_with_a_guest_who_has_no_key_is_unrated)
{
    arrive();
    callers_duel(ann, caller_enter(""));
    ck_assert(ann->room.is_over);
    ck_assert_int_eq(ann->room.rated, UNRATED_KEYLESS);
    ck_assert_int_eq(caller_ranking(ann, RANKING_DUEL)->count, 0);
}

TEST(a_friend_gets_the_openers_settings_and_a_rematch_keeps_them)
{
    arrive();
    caller_seek_with(ann, "duel", "plum", "theme=my%20club mix=4 clock=60");
    caller_seek_with(bob, "duel", "plum", "mix=2");
    for (int match = 0; match < 2; match++) {
        ck_assert_str_eq(bob->room.chosen, "theme=my%20club mix=4 clock=60");
        ck_assert_int_eq(mix_count(caller_round(bob)->start), 4);
        ck_assert_int_eq(bob->duel.series.clock_ms, MINUTE);
        ck_assert_int_eq(bob->room.rated, UNRATED_SETTINGS);
        ck_assert_int_eq(bob->room.viewer, !match);
        callers_play_round(ann, bob);
        caller_move(bob, MOVE_RESIGN);
        caller_play(ann, REQUEST_AGAIN, 0);
        caller_play(bob, REQUEST_AGAIN, 0);
    }
    ck_assert_int_eq(caller_ranking(ann, RANKING_DUEL)->count, 0);
}

static const char *const bad_settings[] = {
    "cards=1", "rest=off",     "secret=1",   "mix=9",     "clock=0",       "mix",
    "theme=",  "theme=%1B[2J", "theme=\xff", "theme=%ff", "unrated=maybe", "rows=3,4"};

TEST_EACH(settings_that_are_not_a_guests_to_choose_are_refused, G_N_ELEMENTS(bad_settings))
{
    arrive();
    caller_seek_with(ann, "duel", "plum", bad_settings[_i]);
    EXPECT_WORDS(ann->text, "those settings");
    caller_seek_with(ann, "duel", "", "mix=4");
    EXPECT_WORDS(ann->text, "Only a private room");
    ck_assert_int_eq(ann->status.room, 0);
}

TEST(nim_is_played_resumed_and_replayed_but_never_rated)
{
    arrive();
    caller_seek_with(ann, "nim", "plum", "rows=1,2 misere=on");
    caller_seek(bob, "versus", "plum");
    EXPECT_WORDS(bob->text, "Choose Nim");
    caller_seek(bob, "nim", "plum");
    caller_move(ann, nim_code((NimMove){1, 2}));
    callers_restart();
    ann = caller_enter("ann");
    bob = caller_enter("bob");
    caller_move(bob, nim_code((NimMove){0, 1}));
    ck_assert(ann->room.is_over && ann->room.rated == UNRATED_GAME);
    ck_assert_int_eq(match_result(caller_replay(bob, bob->room.match), 0).fate, FATE_WON);
    ck_assert_int_eq(caller_replays(bob)->items[0].fate, FATE_WON);
}

TEST(a_turn_that_runs_out_loses_the_round)
{
    begin("");
    callers_skip(FIRST_TURN_MS - 10 * SECOND);
    caller_pass(ann);
    caller_pass(bob);
    ck_assert_int_eq(caller_time_left(ann), TURN_MS);
    callers_skip(TURN_MS);
    ck_assert_int_eq(caller_round(bob)->ending, ROUND_TIME_UP);
    ck_assert_int_eq(bob->duel.series.scores[1], 1);
    callers_skip(BETWEEN_ROUNDS_MS);
    ck_assert_int_eq(bob->duel.series.current, 1);
}

TEST(calling_and_taking_it_back_buys_no_time)
{
    begin("");
    for (int turn = 0; turn < 4; turn++)
        caller_pass(turn % 2 ? bob : ann);
    callers_skip(TURN_MS / 2);
    for (int press = 0; press < 3; press++)
        caller_move(ann, MOVE_CALL);
    ck_assert(caller_round(bob)->calling);
    ck_assert_int_le(caller_time_left(bob), TURN_MS / 2);
    callers_restart();
    ck_assert_str_eq(caller_round(caller_enter("ann"))->moves, caller_round(bob)->moves);
}

TEST(a_dropped_player_returns_to_the_same_move_with_the_same_time)
{
    begin("");
    caller_pass(ann);
    callers_skip(40 * SECOND);
    caller_drop(bob);
    ck_assert(ann->room.seats[1].is_away && !ann->room.is_running);
    int left = caller_time_left(ann);
    callers_skip(RETURN_MS - 10 * SECOND);
    Caller *back = caller_enter("bob");
    ck_assert(back->welcome.has_seat && back->room.viewer == 1);
    ck_assert_int_eq(caller_round(back)->targets[1], caller_round(bob)->targets[1]);
    ck_assert_int_eq(caller_time_left(back), left);
    caller_pass(back);
    ck_assert_int_eq(caller_round(ann)->length, 2);
}

TEST(another_window_takes_the_seat_only_once_it_asks_to)
{
    begin("");
    Caller *second = caller_enter("ann");
    ck_assert_int_eq(second->status.room, 0);
    caller_drop(second);
    caller_pass(ann);
    ck_assert_int_eq(caller_round(bob)->length, 1);
    second = caller_enter("ann");
    caller_ask(second, (WireRequest){.kind = REQUEST_RETURN});
    ck_assert_int_eq(second->room.id, bob->room.id);
    callers_skip(SECOND);
    ck_assert_int_eq(ann->status.room, 0);
    EXPECT_WORDS(ann->text, "other window");
    caller_drop(second);
    ck_assert_int_eq(caller_collect("ann")->status.room, 0);
    ck_assert(bob->room.seats[0].is_away);
}

TEST_EACH(nobody_is_given_the_seat_of_a_guest_with_no_key, 2)
{
    const char *word = _i ? "plum" : "";
    arrive();
    Caller *keyless = caller_enter(""), *neighbour = caller_enter("");
    callers_pair(keyless, bob, word);
    caller_drop(keyless);
    caller_seek(neighbour, "duel", word);
    ck_assert_int_eq(neighbour->room.id, 0);
    ck_assert_int_eq(neighbour->status.is_waiting, !_i);
    callers_skip(RETURN_MS);
    ck_assert_int_eq(series_leader(&bob->duel.series), 1);
}

static Caller *enter_as(const char *user, const char *address)
{
    Hello hello = {.plays = true};
    g_strlcpy(hello.user, user, sizeof hello.user);
    g_strlcpy(hello.address, address, sizeof hello.address);
    Caller *caller = caller_hello(hello);
    caller_ask(caller, (WireRequest){REQUEST_ENTER, .enter = {WIRE_VERSION, false}});
    return caller;
}

TEST_EACH(guests_with_no_key_return_by_the_word_each_to_their_own_seat, 2)
{
    arrive();
    Caller *first = enter_as("kim", "192.0.2.1"), *second = enter_as("lee", "192.0.2.1");
    callers_pair(first, second, "plum");
    if (_i) {
        callers_restart();
    } else {
        caller_drop(first);
        caller_drop(second);
    }
    Caller *elsewhere = enter_as("lee", "192.0.2.2"), *wordless = enter_as("lee", "192.0.2.1");
    caller_seek(elsewhere, "duel", "plum");
    caller_seek(wordless, "duel", "");
    ck_assert(!elsewhere->room.id && !wordless->room.id);
    Caller *back = enter_as("lee", "192.0.2.1");
    caller_seek(back, "duel", "plum");
    ck_assert(back->room.id && back->room.viewer == 1 && back->room.seats[0].is_away);
    ck_assert_str_eq(back->room.seats[1].person.name, second->welcome.name);
}

TEST(a_seat_that_two_could_claim_is_given_to_neither)
{
    arrive();
    Caller *first = enter_as("kim", "192.0.2.1"), *second = enter_as("kim", "192.0.2.1");
    callers_pair(first, second, "plum");
    Caller *third = enter_as("kim", "192.0.2.1");
    caller_seek(third, "duel", "plum");
    ck_assert_int_eq(third->room.id, 0);
    caller_drop(first);
    caller_drop(second);
    caller_seek(third, "duel", "plum");
    ck_assert_int_eq(third->room.id, 0);
}

TEST(the_hall_does_not_say_what_is_played_in_a_private_room)
{
    begin("plum");
    Caller *cat = caller_enter("cat");
    caller_look(cat);
    ck_assert_int_eq(cat->hall.guest_count, 3);
    for (int index = 1; index < 3; index++)
        ck_assert(cat->hall.guests[index].doing == DOING_PRIVATE && !*cat->hall.guests[index].game);
}

TEST(a_player_who_stays_away_loses)
{
    begin_in_earnest();
    caller_drop(ann);
    callers_skip(RETURN_MS);
    ck_assert(bob->room.is_over && bob->room.seats[0].has_left);
    ck_assert_int_eq(bob->room.seats[1].change, 242);
    caller_play(bob, REQUEST_AGAIN, 0);
    EXPECT_WORDS(bob->text, "has left");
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

TEST(one_who_drops_after_their_rival_has_their_own_minute_and_the_win)
{
    begin_in_earnest();
    caller_drop(ann);
    callers_skip(53 * SECOND);
    caller_drop(bob);
    callers_skip(40 * SECOND);
    ck_assert_int_eq(caller_enter("ann")->status.room, 0);
    bob = caller_enter("bob");
    ck_assert(bob->room.is_over);
    ck_assert_int_eq(bob->status.you.rating, 1742);
}

TEST(nobody_wins_a_duel_that_both_drop_out_of)
{
    begin_in_earnest();
    caller_drop(ann);
    caller_drop(bob);
    callers_skip(RETURN_MS);
    ann = caller_enter("ann");
    ck_assert(ann->status.room == 0 && ann->results == 0);
    ck_assert_int_eq(caller_ranking(ann, RANKING_DUEL)->count, 0);
    ck_assert_int_eq(caller_replays(ann)->items[0].fate, FATE_VOID);
}

TEST(a_restart_runs_no_clock_until_both_are_back)
{
    begin("");
    callers_play_round(ann, bob);
    caller_pass(bob);
    callers_skip(30 * SECOND);
    callers_restart();
    caller_drop(caller_enter("bob"));
    callers_skip(RESUME_MS / 2);
    Caller *back = caller_enter("ann");
    ck_assert_int_eq(back->duel.series.current, 1);
    ck_assert_str_eq(caller_round(back)->moves, caller_round(ann)->moves);
    ck_assert_int_eq(caller_time_left(back), FIRST_TURN_MS);
    ck_assert_int_eq(back->room.seats[1].person.rating, 1500);
    ck_assert(!back->room.is_running);
    caller_enter("bob");
    ck_assert(back->room.is_running);
}

TEST(after_a_restart_the_one_who_returns_wins_in_ten_minutes)
{
    begin_in_earnest();
    callers_restart();
    ann = caller_enter("ann");
    callers_skip(CLAIM_MS - 10 * SECOND);
    ck_assert(!ann->room.is_over);
    callers_skip(10 * SECOND);
    ck_assert_int_eq(ann->status.you.rating, 1742);
    ck_assert_int_eq(caller_enter("bob")->past.seats[1].change, -242);
}

TEST_EACH(a_restart_voids_a_duel_that_nobody_returns_to_or_can, 2)
{
    arrive();
    callers_pair(ann, _i ? caller_enter("") : bob, "");
    callers_restart();
    callers_skip(_i ? 0 : RESUME_MS);
    ann = caller_enter("ann");
    ck_assert(ann->status.room == 0 && ann->results == 0);
    ck_assert_int_eq(caller_replays(ann)->items[0].fate, FATE_VOID);
}

TEST(a_full_disk_stops_the_game_and_loses_nothing)
{
    begin("");
    caller_pass(ann);
    callers_fill_disk(true);
    caller_pass(bob);
    EXPECT_WORDS(bob->text, "disk is full");
    callers_skip(10 * MINUTE);
    ck_assert(caller_round(ann)->length == 1 && !ann->room.is_running);
    EXPECT_WORDS(caller_greet("cat", "")->text, "disk is full");
    EXPECT_WORDS(command_of("ann", WORDS("name", "Ann")), "disk is full");
    callers_fill_disk(false);
    caller_pass(bob);
    ck_assert(caller_round(ann)->length == 2 && ann->room.is_running);

    callers_fill_disk(true);
    caller_play(bob, REQUEST_LEAVE, 0);
    ck_assert(!ann->room.is_over);
    callers_fill_disk(false);
    callers_skip(RETRY_MS);
    ck_assert(ann->room.is_over);
    callers_restart();
    ck_assert_int_eq(caller_enter("ann")->status.you.rating, 1500 + 242);
}

TEST(a_replay_has_every_move_and_leaves_the_viewer_in_their_room)
{
    begin("");
    callers_play_round(ann, bob);
    caller_pass(bob);
    caller_move(ann, MOVE_RESIGN);
    Caller *viewer = caller_enter("");
    const Duel *replayed = caller_replay(viewer, caller_replays(viewer)->items[0].id)->state;
    ck_assert(viewer->past.seat == NOBODY && replayed->series.has_resigned[0]);
    for (int round = 0; round < 2; round++)
        ck_assert_str_eq(replayed->rounds[round].moves, ann->duel.rounds[round].moves);
    ck_assert_int_eq(viewer->replays.items[0].fate, FATE_LOST);
    ck_assert_ptr_nonnull(caller_replay(bob, bob->room.match));
    ck_assert(bob->past.seat == 1 && bob->status.room == bob->room.id);
}

TEST(a_phrase_shows_for_a_while_and_cannot_be_repeated_at_once)
{
    begin("");
    caller_play(ann, REQUEST_SAY, 2);
    caller_play(ann, REQUEST_SAY, 3);
    ck_assert_int_eq(bob->room.seats[0].phrase, 2);
    callers_skip(PHRASE_MS);
    caller_play(ann, REQUEST_SAY, 1000);
    ck_assert_int_eq(bob->room.seats[0].phrase, 0);
}

/* ---- Links that go silent ---- */

static void begin_guarded(void)
{
    arrive();
    callers_pair(caller_guard(ann), caller_guard(bob), "");
    caller_pass(ann);
    caller_pass(bob);
}

TEST_EACH(a_silent_player_is_soon_away_and_gets_the_silent_time_back, 3)
{
    const int thinks[] = {0, 14 * SECOND, TURN_MS - 4 * SECOND};
    begin_guarded();
    callers_skip(thinks[_i]);
    caller_silence(ann, true);
    callers_skip(15 * SECOND);
    ck_assert(bob->room.seats[0].is_away && !bob->room.is_running);
    callers_skip(30 * SECOND);
    caller_silence(ann, false);
    ck_assert(!bob->room.seats[0].is_away && bob->room.is_running);
    ck_assert_int_eq(caller_round(bob)->ending, ROUND_OPEN);
    ck_assert_int_ge(caller_time_left(ann), TURN_MS - thinks[_i] - 2 * SECOND);
    ck_assert_int_le(caller_time_left(ann), TURN_MS - thinks[_i] + QUIET_MS + SECOND);
}

TEST(a_silent_player_who_never_returns_loses_and_a_new_window_may_take_over)
{
    begin_guarded();
    caller_silence(ann, true);
    callers_skip(15 * SECOND);
    Caller *again = caller_guard(caller_enter("ann"));
    ck_assert(again->room.id == bob->room.id && bob->room.is_running);
    caller_silence(again, true);
    callers_skip(15 * SECOND + RETURN_MS);
    ck_assert_int_eq(bob->status.you.rating, 1742);
}

TEST(a_short_silence_over_the_deadline_costs_no_round)
{
    begin_guarded();
    callers_skip(TURN_MS - 4 * SECOND);
    caller_silence(ann, true);
    callers_skip(7500);
    ck_assert_int_eq(caller_round(bob)->ending, ROUND_OPEN);
    caller_pass(ann);
    ck_assert_int_eq(caller_round(bob)->length, 3);
    ck_assert_int_eq(caller_round(bob)->ending, ROUND_OPEN);
}

TEST(a_slow_link_is_not_away_and_its_clock_still_runs_out)
{
    begin_guarded();
    for (int waited = 0; caller_round(bob)->ending == ROUND_OPEN; waited += 4 * SECOND) {
        ck_assert_int_lt(waited, TURN_MS + 20 * SECOND);
        caller_silence(ann, true);
        callers_skip(4 * SECOND);
        ck_assert(!bob->room.seats[0].is_away);
        caller_silence(ann, false);
    }
    ck_assert_int_eq(caller_round(bob)->ending, ROUND_TIME_UP);
}

TEST_EACH(a_silent_guest_is_not_paired_and_waits_again_once_heard, 2)
{
    const char *word = _i ? "plum" : "";
    arrive();
    caller_seek(caller_guard(ann), "duel", word);
    callers_skip(MINUTE);
    ck_assert_int_eq(ann->probes, 0);
    caller_silence(ann, true);
    caller_seek(caller_guard(bob), "duel", word);
    callers_skip(2 * MINUTE);
    ck_assert(bob->status.is_waiting && ann->status.is_waiting);
    ck_assert_int_eq(callers_query("SELECT count(*) FROM matches"), 0);
    caller_silence(ann, false);
    ck_assert(bob->room.id && bob->room.id == ann->room.id);
}

TEST(two_who_come_while_a_silent_guest_is_asked_for_are_paired)
{
    arrive();
    Caller *cat = caller_guard(caller_enter("cat"));
    caller_seek(caller_guard(ann), "duel", "");
    callers_skip(MINUTE);
    caller_silence(ann, true);
    caller_seek(caller_guard(bob), "duel", "");
    caller_seek(cat, "duel", "");
    callers_skip(SILENT_MS + 2 * SECOND);
    ck_assert(bob->room.id && bob->room.id == cat->room.id);
}
