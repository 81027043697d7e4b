/* The referee's hall: who is listed, challenges, privacy, dailies, and guests who misbehave. */
#include <sys/socket.h>

#include "hall/callers.h"
#include "host/referee/room.h"
#include "store/day.h"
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
    caller_ask(from, (WireRequest){REQUEST_CHALLENGE, .id = rival->status.id});
    callers_skip(SECOND);
}

TEST(the_hall_follows_guests_challenges_and_games_without_being_asked)
{
    arrive();
    const HallView *hall = caller_look(cat);
    ck_assert_int_eq(hall->guests_on, 3);
    caller_seek(ann, CONTEST_DUEL, "");
    callers_skip(SECOND);
    ck_assert_str_eq(hall->challenges.items[0].people[0].name, ann->welcome.name);
    caller_ask(bob, (WireRequest){REQUEST_JOIN, .id = hall->challenges.items[0].id});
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

TEST(a_private_room_is_reached_by_its_word_alone)
{
    arrive();
    caller_seek(ann, CONTEST_DUEL, "plum");
    caller_ask(cat, (WireRequest){REQUEST_JOIN, .id = ann->status.room});
    ck_assert_int_eq(caller_look(cat)->challenges.count, 0);
    caller_seek(bob, CONTEST_DUEL, "Plum");
    caller_ask(cat, (WireRequest){REQUEST_WATCH, .id = ann->status.room});
    ck_assert_int_eq(caller_look(cat)->games.count, 0);
    caller_play(ann, REQUEST_RESIGN, 0);
    caller_ask(cat, (WireRequest){REQUEST_REPLAY, .id = ann->room.replay});
    ck_assert_int_eq(caller_replays(cat)->count, 0);
    ck_assert_int_eq(cat->room.id, 0);
    ck_assert_int_eq(caller_replays(bob)->count, 1);
}

TEST(an_open_match_cannot_be_replayed_for_its_secrets)
{
    arrive();
    callers_pair(ann, bob, "");
    caller_ask(cat, (WireRequest){REQUEST_REPLAY, .id = 1});
    ck_assert_int_eq(cat->room.id, 0);
    caller_play(ann, REQUEST_RESIGN, 0);
    caller_ask(cat, (WireRequest){REQUEST_REPLAY, .id = 1});
    ck_assert(cat->room.is_replay);
}

TEST(a_watcher_may_come_before_the_players)
{
    arrive();
    caller_say(cat, REQUEST_WATCH, "plum", "");
    ck_assert(cat->status.is_waiting && cat->status.is_watching);
    callers_pair(ann, bob, "plum");
    ck_assert_int_eq(cat->room.id, ann->room.id);
}

TEST_EACH(a_word_that_is_not_plain_text_is_refused, 4)
{
    const char *words[] = {"two words", "\033[2J", "\xff", "abcdefghijklmnopqrstuvwxy"};
    arrive();
    caller_seek(ann, CONTEST_DUEL, words[_i]);
    EXPECT_WORDS(ann->text.text, "room's word");
    ck_assert_int_eq(ann->status.room, 0);
}

TEST(a_challenge_is_for_one_guest)
{
    arrive();
    challenge(ann, bob);
    ck_assert_str_eq(bob->status.challenger.name, ann->welcome.name);
    caller_ask(cat, (WireRequest){REQUEST_JOIN, .id = bob->status.challenge});
    EXPECT_WORDS(cat->text.text, "no longer open");
    caller_ask(bob, (WireRequest){REQUEST_JOIN, .id = bob->status.challenge});
    ck_assert_int_eq(bob->room.viewer, 1);
    ck_assert_int_eq(bob->status.challenge, 0);
    challenge(cat, ann);
    EXPECT_WORDS(cat->text.text, "busy");
}

TEST(a_challenge_can_be_declined_ignored_or_withdrawn)
{
    arrive();
    challenge(ann, bob);
    caller_ask(bob, (WireRequest){.kind = REQUEST_DECLINE});
    EXPECT_WORDS(ann->text.text, "said no");
    challenge(ann, bob);
    ck_assert_int_eq(bob->status.challenge, 0);
    challenge(ann, cat);
    callers_skip(CHALLENGE_MS);
    EXPECT_WORDS(ann->text.text, "did not answer");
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
    caller_seek(ann, CONTEST_DUEL, "");
    caller_seek(again, CONTEST_DUEL, "");
    ck_assert(again->status.is_waiting);
}

TEST(a_daily_counts_once_and_only_today)
{
    arrive();
    caller_ask(ann, (WireRequest){REQUEST_DAILY, RANKING_DAILY, day_today(), 2, "", ""});
    caller_ask(ann, (WireRequest){REQUEST_DAILY, RANKING_DAILY, day_today(), 0, "", ""});
    caller_ask(bob, (WireRequest){REQUEST_DAILY, RANKING_DAILY, day_today(), 0, "", ""});
    caller_ask(cat, (WireRequest){REQUEST_DAILY, RANKING_DAILY, day_today() - 1, 0, "", ""});
    caller_ask(cat, (WireRequest){REQUEST_DAILY, RANKING_RUSH, day_today(), 999, "", ""});
    const Placings *board = caller_board(ann, RANKING_DAILY);
    ck_assert_int_eq(board->count, 2);
    ck_assert_str_eq(board->top[0].name, bob->welcome.name);
    ck_assert_int_eq(board->yours.score, 2);
    ck_assert_int_eq(caller_board(ann, RANKING_RUSH)->count, 0);
    EXPECT_WORDS(command_of("ann", REQUEST_TOP, "", ""), "+2  (you)");
}

TEST(a_watcher_who_stops_reading_holds_nobody_up_and_then_sees_the_latest)
{
    arrive();
    callers_pair(ann, bob, "plum");
    caller_say(cat, REQUEST_WATCH, "plum", "");
    for (int turn = 0; turn < 4; turn++)
        caller_pass(turn % 2 ? bob : ann);
    cat->is_deaf = true;
    int before = cat->replies;
    for (int press = 0; press < 601; press++)
        caller_play(ann, REQUEST_MOVE, MOVE_CALL);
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
    int64_t start = clock_now();
    ck_assert_int_eq(send(cat->socket, flood, sizeof flood, 0), sizeof flood);
    callers_pair(ann, bob, "");
    while (cat->replies - before < 2 * REQUESTS_A_SECOND) {
        g_main_context_iteration(NULL, TRUE);
        callers_settle();
    }
    ck_assert_int_ge(clock_now() - start, SECOND);
}

TEST_EACH(a_game_has_no_say_over_accounts, 5)
{
    const RequestKind kinds[] = {REQUEST_HELLO, REQUEST_BAN, REQUEST_WHO, REQUEST_LINK,
                                 REQUEST_FORGET};
    arrive();
    caller_say(ann, kinds[_i], ann->welcome.name, "");
    ck_assert(ann->was_hung_up_on);
    ck_assert_int_eq(caller_enter("ann")->welcome.account, ann->welcome.account);
}
