/* A first game has the rules on its board, and in the hall a duel's clock waits. */
#include "hall/callers.h"
#include "hall/stored.h"
#include "host/referee/play.h"
#include "hosts/host.h"
#include "support/suite.h"
#include "support/tamper.h"

#define RULES "Take turns toggling"

static Caller *first, *second;

static void pair(void)
{
    callers_open();
    first = caller_enter("ann");
    second = caller_enter("bob");
    callers_pair(first, second, "");
}

TEST_EACH(the_clock_stands_for_a_reader_for_a_bounded_time, 2)
{
    pair();
    caller_play(first, REQUEST_READ, _i ? READS_LESSON : READS_RULES);
    callers_skip((_i ? LESSON_MS : RULES_MS) - 10 * SECOND);
    ck_assert(!second->room.is_running && second->room.seats[0].is_reading);
    callers_skip(10 * SECOND);
    ck_assert(second->room.is_running && !second->room.seats[0].is_reading);
    ck_assert_int_eq(caller_time_left(first), FIRST_TURN_MS - REQUEST_MS);
    caller_play(first, REQUEST_READ, READS_RULES);
    ck_assert(second->room.is_running);
}

TEST(the_clock_stands_only_for_the_readers_own_first_turn)
{
    pair();
    caller_play(second, REQUEST_READ, READS_RULES);
    callers_skip(FIRST_TURN_MS - 10 * SECOND);
    ck_assert(first->room.is_running);
    caller_pass(first);
    callers_skip(RULES_MS - 10 * SECOND);
    ck_assert(!first->room.is_running);
    caller_pass(second);
    caller_pass(first);
    caller_play(second, REQUEST_READ, READS_LESSON);
    ck_assert(first->room.is_running);
}

/* A toggle that ends nothing, in the first round of the latest match. */
static const char *harmless_key(const Rules *rules)
{
    static char key[2];
    Duel duel = {0};
    rules->deal(&duel, "", latest_seed(), SEATS);
    *key = '1';
    while (mix_count(duel.rounds[0].canvas ^ mix_of(*key - '1')) < 2)
        key[0]++;
    return key;
}

TEST(a_newcomer_has_the_rules_and_the_lesson_and_the_rival_is_told)
{
    host_start(NULL);
    guest_name("ann", "Ann");
    g_autoptr(Terminal) ann = guest_open("ann", WORDS("duel", "plum"));
    terminal_wait(ann, "Waiting");
    g_autoptr(Terminal) bob = guest_open(NULL, WORDS("duel", "plum"));
    terminal_wait(ann, "clock waits");
    ck_assert(terminal_shows(ann, "Your turn") && terminal_shows(ann, RULES));
    terminal_wait(bob, "Ann reads the rules");
    ck_assert(terminal_shows(bob, RULES) && terminal_shows(bob, "Ann's turn"));
    terminal_press(ann, "s", "Learner");
    terminal_press(ann, ESCAPE, "clock waits");
    terminal_send(ann, RIGHT);
    terminal_wait_gone(bob, "reads the rules");
    terminal_wait_gone(ann, "clock waits");
    terminal_send(ann, harmless_key(&duel_rules));
    terminal_wait_gone(ann, RULES);
    terminal_wait(ann, "reads the rules");
    terminal_wait(bob, "Your turn");
    terminal_press(bob, "r", "Resign?");
    terminal_press(bob, "y", "resigned");
    terminal_wait(ann, "resigned");
    terminal_press(ann, "a", "You have offered");
    terminal_press(bob, "a", "Your turn");
    terminal_wait(ann, "'s turn");
    ck_assert(!terminal_shows(ann, RULES));
}

TEST(versus_has_its_rule_until_ones_own_first_move)
{
    host_start(NULL);
    g_autoptr(Terminal) ann = guest_open("ann", WORDS("versus", "plum"));
    terminal_wait(ann, "Waiting");
    g_autoptr(Terminal) bob = guest_open("bob", WORDS("versus", "plum"));
    terminal_wait(ann, RULES);
    terminal_wait(bob, RULES);
    terminal_send(ann, harmless_key(&versus_rules));
    terminal_wait_gone(ann, RULES);
    terminal_wait(bob, "Your turn");
    ck_assert(terminal_shows(bob, RULES));
}

TEST(nim_has_its_rule_until_the_first_move)
{
    host_start(NULL);
    g_autoptr(Terminal) ann = guest_open("ann", WORDS("nim", "plum"));
    terminal_wait(ann, "Waiting");
    g_autoptr(Terminal) bob = guest_open("bob", WORDS("nim", "plum"));
    terminal_wait(ann, "matches from one row");
    terminal_wait(bob, "matches from one row");
    terminal_send(ann, "\r");
    terminal_wait_gone(bob, "matches from one row");
}

TEST(a_cup_has_them_too_and_calls_one_back_who_is_long_at_the_lesson)
{
    Tamper *tamper = tamper_start();
    host_start(NULL);
    tamper_stop();
    g_autoptr(Terminal) ann = terminal_keep_reading(guest_open("ann", WORDS("cup", "club")));
    terminal_wait(ann, "1 player");
    g_autoptr(Terminal) bob = terminal_keep_reading(guest_open("bob", WORDS("cup", "club")));
    terminal_wait(ann, "2 players");
    terminal_press(ann, " ", "clock waits");
    terminal_wait(bob, "clock waits");
    Terminal *mover = terminal_shows(ann, "Your turn") ? ann : bob;
    terminal_press(mover, "s", "Learner");
    tamper_pass(tamper, LESSON_MS);
    guest_expect("ann", WORDS("name"), 0, "You are");
    terminal_wait(mover, "Your clock is running.");
    terminal_press(mover, ESCAPE, RULES);
    ck_assert(!terminal_shows(mover, "clock waits"));
}

TEST_EACH(at_home_the_rules_go_with_a_first_move_or_the_lesson, 2)
{
    const char *const *flags = WORDS("--duel", "--computer", "hard", "--seed", "1");
    g_autoptr(Terminal) game = terminal_play(80, 24, flags);
    terminal_wait(game, RULES);
    ck_assert(terminal_shows(game, "Your turn") && !terminal_shows(game, "clock"));
    if (_i) {
        terminal_press(game, "s1", "Press x");
        terminal_press(game, "x68", "Press c");
        terminal_press(game, "c36", "That is Duel");
    } else {
        terminal_press(game, "1", "Reach 1");
        ck_assert(!terminal_shows(game, RULES));
    }
    terminal_quit(game);
    g_autoptr(Terminal) next =
        terminal_play(80, 24, WORDS("--duel", "--computer", "hard", "--seed", "2"));
    terminal_wait(next, "Your turn");
    ck_assert(!terminal_shows(next, RULES));
}
