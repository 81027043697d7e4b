/* The referee's hall: who is listed, challenges, privacy, dailies, and guests who misbehave. */
#include <sys/socket.h>

#include "hall/callers.h"
#include "host/referee/play.h"
#include "host/referee/seating.h"
#include "support/suite.h"

static Caller *ann, *bob, *cat;

static void arrive(void)
{
    callers_open();
    ann = caller_enter("ann");
    bob = caller_enter("bob");
    cat = caller_enter("cat");
}

static void challenge(Caller *from, const Caller *rival)
{
    caller_ask(from, (WireRequest){REQUEST_CHALLENGE, .guest = rival->status.id});
    callers_skip(SECOND);
}

TEST(the_hall_follows_guests_challenges_and_games_without_being_asked)
{
    arrive();
    const HallView *hall = caller_look(cat);
    ck_assert_int_eq(hall->guests_on, 3);
    caller_seek(ann, "duel", "");
    callers_skip(SECOND);
    ck_assert_str_eq(hall->challenges.items[0].people[0].name, ann->welcome.name);
    caller_ask(bob, (WireRequest){REQUEST_JOIN, .room = hall->challenges.items[0].id});
    callers_play_round(bob, ann);
    callers_skip(SECOND);
    ck_assert_int_eq(hall->challenges.count, 0);
    ck_assert_int_eq(hall->games.items[0].scores[1], 1);
    caller_play(ann, REQUEST_LEAVE, 0);
    caller_drop(ann);
    callers_skip(SECOND);
    ck_assert_int_eq(hall->games.count, 0);
    ck_assert_int_eq(hall->guests_on, 2);

    int replies = cat->replies;
    callers_skip(HOUR);
    ck_assert_int_eq(cat->replies, replies);
}

TEST(an_account_is_on_once_by_its_busiest_window)
{
    arrive();
    Caller *second = caller_enter("ann");
    caller_enter("");
    caller_enter("");
    callers_pair(second, bob, "");
    const HallView *hall = caller_look(cat);
    ck_assert_int_eq(hall->guests_on, 5);
    for (const Presence *guest = hall->guests; guest < hall->guests + hall->guest_count; guest++)
        ck_assert_int_ne(guest->id, ann->status.id);
}

TEST(a_private_room_is_reached_by_its_word_alone)
{
    arrive();
    caller_seek(ann, "duel", "plum");
    caller_ask(cat, (WireRequest){REQUEST_JOIN, .room = ann->status.room});
    ck_assert_int_eq(caller_look(cat)->challenges.count, 0);
    caller_seek(bob, "duel", "Plum");
    caller_ask(cat, (WireRequest){REQUEST_WATCH_ROOM, .room = ann->status.room});
    ck_assert_int_eq(caller_look(cat)->games.count, 0);
    caller_move(ann, MOVE_RESIGN);
    ck_assert_ptr_null(caller_replay(cat, ann->room.match));
    ck_assert_int_eq(caller_replays(cat)->count, 0);
    ck_assert_int_eq(cat->room.id, 0);
    ck_assert_int_eq(caller_replays(bob)->count, 1);
}

TEST(an_open_match_cannot_be_replayed_for_its_secrets)
{
    arrive();
    callers_pair(ann, bob, "");
    ck_assert(!caller_replay(cat, 1) && !caller_replay(ann, 1));
    caller_move(ann, MOVE_RESIGN);
    ck_assert_ptr_nonnull(caller_replay(cat, 1));
}

TEST(players_on_their_results_are_not_in_a_duel)
{
    arrive();
    callers_pair(ann, bob, "");
    ck_assert_str_eq(caller_look(cat)->guests[1].game, "duel");
    EXPECT_WORDS(admin_runs(WORDS("who"))->text, "in a duel");
    caller_move(ann, MOVE_RESIGN);
    for (int guest = 0; guest < 3; guest++)
        ck_assert_int_eq(caller_look(cat)->guests[guest].doing, DOING_HALL);
    ck_assert_ptr_null(strstr(admin_runs(WORDS("who"))->text, "in a duel"));
}

TEST(a_watcher_may_come_before_the_players)
{
    arrive();
    caller_watch(cat, "plum");
    ck_assert(cat->status.is_waiting && cat->status.is_watching);
    callers_pair(ann, bob, "plum");
    ck_assert_int_eq(cat->room.id, ann->room.id);
}

TEST_EACH(a_word_that_is_not_plain_text_is_refused, 4)
{
    const char *words[] = {"two words", "\033[2J", "\xff", "abcdefghijklmnopqrstuvwxy"};
    arrive();
    caller_seek(ann, "duel", words[_i]);
    EXPECT_WORDS(ann->text, "room's word");
    ck_assert_int_eq(ann->status.room, 0);
}

TEST(a_challenge_is_for_one_guest)
{
    arrive();
    challenge(ann, bob);
    ck_assert_str_eq(bob->status.challenger.name, ann->welcome.name);
    caller_ask(cat, (WireRequest){REQUEST_JOIN, .room = bob->status.challenge});
    EXPECT_WORDS(cat->text, "no longer open");
    caller_ask(bob, (WireRequest){REQUEST_JOIN, .room = bob->status.challenge});
    ck_assert_int_eq(bob->room.viewer, 1);
    ck_assert_int_eq(bob->status.challenge, 0);
    challenge(cat, ann);
    EXPECT_WORDS(cat->text, "busy");
}

TEST(a_challenge_can_be_declined_ignored_or_withdrawn)
{
    arrive();
    challenge(ann, bob);
    caller_ask(bob, (WireRequest){.kind = REQUEST_DECLINE});
    EXPECT_WORDS(ann->text, "said no");
    challenge(ann, bob);
    ck_assert_int_eq(bob->status.challenge, 0);
    challenge(ann, cat);
    callers_skip(CHALLENGE_MS);
    EXPECT_WORDS(ann->text, "did not answer");
    ck_assert_int_eq(ann->status.room, 0);
    challenge(ann, cat);
    caller_drop(ann);
    callers_skip(SECOND);
    ck_assert_int_eq(cat->status.challenge, 0);
}

TEST(nobody_is_paired_with_their_own_other_window)
{
    arrive();
    Caller *again = caller_enter("ann");
    caller_seek(ann, "duel", "");
    caller_seek(again, "duel", "");
    ck_assert(again->status.is_waiting);
}

static void post(Caller *caller, Ranking ranking, int days_on, int score)
{
    caller_ask(caller,
               (WireRequest){REQUEST_DAILY, .daily = {ranking, clock_day() + days_on, score}});
}

TEST(a_daily_counts_once_and_only_today)
{
    arrive();
    post(ann, RANKING_DAILY, 0, 2);
    post(ann, RANKING_DAILY, 0, 0);
    post(ann, RANKING_DAILY, 0, 5);
    post(bob, RANKING_DAILY, 0, 0);
    post(cat, RANKING_DAILY, -1, 0);
    post(cat, RANKING_DAILY, 1, 0);
    post(cat, RANKING_RUSH, 0, 999);
    const Placings *placings = caller_ranking(ann, RANKING_DAILY);
    ck_assert_int_eq(placings->count, 2);
    ck_assert_str_eq(placings->top[0].name, bob->welcome.name);
    ck_assert_int_eq(placings->yours.score, 2);
    ck_assert_int_eq(caller_ranking(ann, RANKING_RUSH)->count, 0);
    EXPECT_WORDS(command_of("ann", WORDS("top")), "+2  (you)");
    callers_skip(24 * HOUR);
    ck_assert_int_eq(caller_ranking(ann, RANKING_DAILY)->count, 0);
}

TEST(a_daily_that_met_a_full_disk_is_ranked_once_there_is_space)
{
    arrive();
    callers_fill_disk(true);
    post(ann, RANKING_RIDDLE, 0, 1);
    EXPECT_WORDS(ann->text, "disk is full");
    caller_drop(ann);
    callers_skip(MINUTE);
    callers_fill_disk(false);
    callers_skip(RETRY_MS);
    ck_assert_str_eq(caller_ranking(bob, RANKING_RIDDLE)->top[0].name, ann->welcome.name);
}

TEST(a_watcher_who_stops_reading_holds_nobody_up_and_then_sees_the_latest)
{
    arrive();
    callers_pair(ann, bob, "plum");
    caller_watch(cat, "plum");
    for (int turn = 0; turn < 4; turn++)
        caller_pass(turn % 2 ? bob : ann);
    Caller *passer = caller_enter("");
    cat->is_deaf = true;
    int before = cat->replies;
    for (int visit = 0; visit < 300; visit++) {
        caller_watch(passer, "plum");
        caller_play(passer, REQUEST_LEAVE, 0);
    }
    caller_move(ann, MOVE_CALL);
    ck_assert(caller_round(bob)->calling);
    cat->is_deaf = false;
    callers_settle();
    ck_assert(caller_round(cat)->calling);
    ck_assert_int_lt(cat->replies - before, 601);
}

TEST(a_flood_of_requests_waits_its_turn)
{
    arrive();
    WireRequest flood[2 * REQUESTS_A_SECOND] = {0};
    for (size_t index = 0; index < G_N_ELEMENTS(flood); index++)
        flood[index].kind = REQUEST_REPLAYS;
    callers_skip(SECOND);
    int before = cat->replies;
    ck_assert_int_eq(send(cat->socket, flood, sizeof flood, 0), sizeof flood);
    callers_pair(ann, bob, "");
    ck_assert(ann->room.is_running);
    ck_assert_int_lt(cat->replies - before, 2 * REQUESTS_A_SECOND);
    callers_skip(SECOND);
    while (cat->replies - before < 2 * REQUESTS_A_SECOND) {
        g_main_context_iteration(NULL, TRUE);
        callers_settle();
    }
}

TEST_EACH(a_game_has_no_say_over_accounts, 5)
{
    const char *words[] = {"ban", "who", "link", "forget"};
    arrive();
    if (_i < 4)
        caller_command(ann, WORDS(words[_i], ann->welcome.name));
    else
        caller_ask(ann, (WireRequest){REQUEST_HELLO, .hello = {.key = "bob"}});
    ck_assert(ann->was_hung_up_on);
    ck_assert_str_eq(caller_enter("ann")->welcome.folder, ann->welcome.folder);
}

TEST(a_door_is_never_the_admin_and_guards_only_its_own_guest)
{
    arrive();
    Caller *ungreeted = caller_connect(), *greeted = caller_greet("dan", "");
    caller_command(ungreeted, WORDS("ban", ann->welcome.name));
    ck_assert(ungreeted->was_hung_up_on && ungreeted->replies == 0);
    EXPECT_WORDS(caller_command(greeted, WORDS("ban", ann->welcome.name)), "nothing else");
    ck_assert(greeted->exit_status == 2 && !ann->was_hung_up_on);
    ann->welcome.ticket++;
    ck_assert_int_eq(caller_guard(ann)->guard, -1);
    ck_assert_int_ge(caller_guard(bob)->guard, 0);
}
