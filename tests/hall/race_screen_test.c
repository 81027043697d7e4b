/* Races as guests see them, through the real ssh. The test moves the host's clock. */
#include <string.h>

#include "hall/stored.h"
#include "host/referee/cup_room.h"
#include "host/referee/seating.h"
#include "hosts/host.h"
#include "rules/rush.h"
#include "support/suite.h"
#include "support/tamper.h"

static Tamper *tamper;

static void open_hall(void)
{
    tamper = tamper_start();
    host_start(NULL);
    tamper_stop();
    guest_name("ann", "Ann");
    guest_name("bob", "Bob");
}

/* The referee notices the jump when it is next spoken to. */
static void pass(int milliseconds)
{
    tamper_pass(tamper, milliseconds);
    guest_expect("ann", WORDS("name"), 0, "Ann");
}

static bool matches(Terminal *terminal, const void *pattern)
{
    g_autofree char *text = terminal_text(terminal);
    return g_regex_match_simple(pattern, text, 0, 0);
}

static void wait_for(Terminal *terminal, const char *pattern)
{
    terminal_wait_until(terminal, matches, pattern, pattern);
}

static void toggle(Terminal *racer, Mix one_of, const char *text)
{
    terminal_press(racer, (char[]){(char)('1' + mix_first(one_of)), '\0'}, text);
}

/* Makes right toggles until the score has gone from `score` to `goal`. */
static void score_up(Terminal *racer, int score, int goal)
{
    uint64_t seed = latest_seed();
    for (int puzzle = 0, made = 0; made < goal; puzzle++) {
        for (Mix left = rush_deal(seed, puzzle).mix; left && made < goal; left &= left - 1) {
            g_autofree char *text = g_strdup_printf("Score %d ", ++made);
            if (made > score)
                toggle(racer, left, text);
        }
    }
}

static void start_race(Terminal **ann, Terminal **bob, const char *bobs_key)
{
    *ann = guest_open("ann", WORDS("race", "plum"));
    terminal_wait(*ann, "race plum");
    *bob = guest_open(bobs_key, WORDS("race", "plum"));
    terminal_wait(*ann, "Starts in");
    terminal_wait(*bob, "Starts in");
    pass(GATHER_MS);
    terminal_wait(*ann, "Find 2");
    terminal_wait(*bob, "Find 2");
}

static void resign(Terminal *racer)
{
    terminal_press(racer, "r", "End your run?");
    terminal_send(racer, "y");
    terminal_wait_gone(racer, "Combo");
}

static bool has_seen_seed(const Terminal *terminal)
{
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, (guint64)latest_seed());
    return strstr(terminal->received->str, seed) || terminal_shows(terminal, seed);
}

TEST(two_race_with_live_scores_and_learn_the_seed_afterwards)
{
    open_hall();
    g_autoptr(Terminal) ann = NULL, bob = NULL;
    start_race(&ann, &bob, "bob");
    score_up(ann, 0, 5);
    wait_for(bob, "Ann +5 ■");
    toggle(bob, ~rush_deal(latest_seed(), 0).mix, "-10 s");
    score_up(bob, 0, 1);
    wait_for(ann, "Bob +1 ■");
    ck_assert(!has_seen_seed(ann));
    pass(RUSH_MS + 3000);
    terminal_wait(ann, "You win!");
    terminal_wait(bob, "You came second of 2.");
    terminal_wait(bob, "Score 1  ·  Accuracy 50%");
    terminal_wait(ann, "Seed ");
    ck_assert(has_seen_seed(ann));
    terminal_press(bob, "\r", "telltale");
    guest_expect("ann", WORDS("--", "--stats"), 0, "Best of all time 5");
    guest_expect("bob", WORDS("top"), 0, "Rush this week\n      Nobody yet.");
}

TEST(the_race_of_a_cup_starts_by_itself_and_a_small_projector_shows_its_boards)
{
    open_hall();
    g_autoptr(Terminal) ann = guest_open("ann", WORDS("cup", "plum", "--rush", "--rounds", "1"));
    terminal_wait(ann, "1 player");
    g_autoptr(Terminal) bob = guest_open("bob", WORDS("cup", "plum"));
    g_autoptr(Terminal) projector = guest_open(NULL, WORDS("watch", "plum"));
    terminal_wait(projector, "2 players");
    terminal_wait(ann, "2 players");
    terminal_press(ann, " ", "Round 1 of 1");
    pass(PAIRED_MS);
    terminal_wait(ann, "Starts in");
    pass(COUNTDOWN_MS);
    terminal_wait(ann, "Find 2");
    terminal_wait(bob, "Find 2");
    score_up(ann, 0, 3);
    score_up(bob, 0, 2);
    terminal_wait(projector, "Puzzle 1");
    resign(bob);
    resign(ann);
    terminal_wait(ann, "You win!");
    terminal_press(ann, " ", "Ann wins the cup");
    terminal_wait(ann, "Ann won with 3");
}

TEST(help_lists_the_keys_of_a_race)
{
    open_hall();
    g_autoptr(Terminal) ann = NULL, bob = NULL;
    start_race(&ann, &bob, "bob");
    terminal_press(ann, "?", "say a set phrase");
}

TEST(a_watcher_sees_scores_and_no_board_until_the_replay)
{
    open_hall();
    g_autoptr(Terminal) ann = NULL, bob = NULL;
    start_race(&ann, &bob, "bob");
    g_autoptr(Terminal) eve = guest_open(NULL, WORDS("watch", "plum"));
    terminal_wait(ann, "1 watching");
    pass(60000);
    score_up(bob, 0, 3);
    wait_for(eve, "1 Bob +3 ■.*combo 3");
    ck_assert(!strstr(eve->received->str, "canvas") && !has_seen_seed(eve));
    resign(bob);
    terminal_wait(bob, "Your run is over");
    wait_for(ann, "Bob +3 .*done");
    resign(ann);
    terminal_wait(eve, "Bob wins.");
    terminal_press(eve, "w", "Replay");
    wait_for(eve, "▶Bob +0 ");
    terminal_press(eve, "\t", "▶Ann");
    terminal_press(eve, "              ", "Score 0  ·  Accuracy 0%");
    terminal_press(eve, "\t", "Score 3  ·  Accuracy 100%");
    terminal_press(eve, "r", "Find 2");
    terminal_press(eve, ESCAPE, "Bob wins.");
}

TEST_EACH(a_dropped_racer_returns_to_the_same_card_with_or_without_the_word, 2)
{
    open_hall();
    g_autoptr(Terminal) ann = NULL, bob = NULL;
    start_race(&ann, &bob, "bob");
    score_up(bob, 0, 3);
    guest_drop(bob);
    terminal_wait(ann, "away 0:5");
    g_autoptr(Terminal) back = guest_open("bob", _i ? WORDS("race", "plum") : NULL);
    terminal_wait(back, "Score 3 ");
    terminal_wait(back, "Find 1");
    terminal_wait_gone(ann, "away");
    score_up(back, 3, 5);
    wait_for(ann, " 5 ■");
}

TEST(leaving_asks_first_and_the_rest_race_on)
{
    open_hall();
    g_autoptr(Terminal) ann = NULL, bob = NULL;
    start_race(&ann, &bob, "bob");
    terminal_press(bob, "t", "Good luck!");
    terminal_send(bob, DOWN "\r");
    terminal_wait(ann, "Bob: Good luck!");
    terminal_press(bob, ESCAPE, "Leave?");
    terminal_press(bob, "y", "Who is on");
    wait_for(ann, "Bob +0 .*left");
    score_up(ann, 0, 1);
}

TEST(both_ask_for_a_rematch_and_race_again)
{
    open_hall();
    g_autoptr(Terminal) ann = NULL, bob = NULL;
    start_race(&ann, &bob, "bob");
    pass(RUSH_MS);
    terminal_wait(bob, "You tie for first.");
    terminal_wait(ann, "You tie for first.");
    terminal_press(ann, "a", "You have offered a rematch.");
    terminal_wait(bob, "Ann offers a rematch.");
    terminal_press(bob, "a", "Starts in");
    terminal_wait(ann, "Starts in");
}

TEST(a_rematch_is_announced_and_one_who_stays_sees_it_and_may_follow)
{
    open_hall();
    g_autoptr(Terminal) cat = guest_open(NULL, WORDS("race", "plum"));
    terminal_wait(cat, "race plum");
    g_autoptr(Terminal) ann = NULL, bob = guest_open("bob", WORDS("race", "plum"));
    terminal_wait(bob, "Starts in");
    ann = guest_open("ann", WORDS("race", "plum"));
    terminal_wait(ann, "Starts in");
    pass(GATHER_MS);
    terminal_wait(cat, "Find 2");
    pass(RUSH_MS);
    terminal_wait(cat, "You tie for first.");
    terminal_press(cat, "w", "Replay");
    terminal_press(cat, ESCAPE, "You tie for first.");
    terminal_wait(ann, "You tie for first.");
    terminal_press(ann, "a", "You have offered a rematch.");
    terminal_wait(bob, "Ann offers a rematch.");
    terminal_press(bob, "a", "A rematch in");
    terminal_wait(cat, "A rematch in");
    pass(REMATCH_MS);
    terminal_wait(cat, "is in a rematch.");
    terminal_press(cat, "a", "Starts in");
    terminal_wait(ann, "Starts in");
    terminal_wait(ann, "guest");
}

TEST(the_halls_picture_has_only_a_board_that_all_have_cleared)
{
    open_hall();
    g_autoptr(Terminal) ann = guest_open("ann", WORDS("race")),
                        bob = guest_open("bob", WORDS("race"));
    terminal_wait(ann, "Starts in");
    terminal_wait(bob, "Starts in");
    pass(GATHER_MS);
    terminal_wait(ann, "Find 2");
    score_up(ann, 0, 2);
    g_autoptr(Terminal) eve = guest_open(NULL, WORDS("watch"));
    terminal_wait(eve, "Ann 2, Bob 0");
    ck_assert(terminal_shows(eve, "No board yet") && !terminal_shows(eve, "▀"));
    terminal_wait(bob, "Find 2");
    score_up(bob, 0, 2);
    terminal_wait(eve, "▀");
}

TEST(a_guests_rush_reaches_the_board_and_is_raced_as_a_recording)
{
    open_hall();
    g_autoptr(Terminal) ann = guest_open("ann", WORDS("--", "--rush"));
    terminal_wait(ann, "Press Space");
    terminal_press(ann, " ", "Starts in");
    pass(COUNTDOWN_MS);
    terminal_wait(ann, "Find 2");
    pass(60000);
    score_up(ann, 0, 4);
    resign(ann);
    terminal_wait(ann, "Your best of all time!");
    guest_expect("bob", WORDS("top"), 0, "Ann                 4");
    g_autoptr(Terminal) bob = guest_open("bob", WORDS("watch"));
    terminal_click_text(bob, "Race recordings");
    terminal_wait(bob, "Starts in");
    pass(COUNTDOWN_MS);
    terminal_wait(bob, "Find 2");
    wait_for(bob, "Ann \\(recording\\) +0 ");
    pass(120000);
    wait_for(bob, "Ann \\(recording\\) +4 ");
    resign(bob);
    terminal_wait(bob, "You came second of 2. Unranked.");
}

TEST(eight_racers_fit_the_smallest_window)
{
    open_hall();
    g_autoptr(GPtrArray) racers = g_ptr_array_new_with_free_func((GDestroyNotify)terminal_free);
    for (int seat = 0; seat < 8; seat++) {
        g_autofree char *key = g_strdup_printf("Racer%d", seat);
        guest_name(key, key);
    }
    for (int seat = 0; seat < 8; seat++) {
        g_autofree char *key = g_strdup_printf("Racer%d", seat);
        g_ptr_array_add(racers, guest_open_sized(60, 20, key, WORDS("race", "plum")));
    }
    Terminal *first = racers->pdata[0], *last = racers->pdata[7];
    for (int seat = 0; seat < 8; seat++)
        terminal_wait(racers->pdata[seat], "Starts in");
    pass(GATHER_MS);
    terminal_wait(first, "Find 2");
    terminal_wait(last, "Find 2");
    score_up(last, 0, 1);
    wait_for(first, "Racer7 +1");
    wait_for(first, "(?s)(Racer[0-6] +0.*){7}");
    pass(RUSH_MS);
    wait_for(first, "(?s)1 Racer7 +1.*(2 Racer[0-6] +0.*){7}cost most");
}

TEST(a_crowd_shows_as_fewer_racers_with_whole_names)
{
    open_hall();
    g_autoptr(GPtrArray) racers = g_ptr_array_new_with_free_func((GDestroyNotify)terminal_free);
    for (int seat = 0; seat < 9; seat++) {
        g_autofree char *key = g_strdup_printf("LongRunner%c", 'A' + seat);
        guest_name(key, key);
        g_ptr_array_add(racers, terminal_keep_reading(guest_open(key, WORDS("race", "plum"))));
    }
    wait_for(racers->pdata[8], "▶1 LongRunnerI +0");
    ck_assert(!terminal_shows(racers->pdata[8], "…"));
}

static const char *const endings[] = {"quit", "drop", "restart"};

TEST_EACH(a_hosted_run_is_in_the_guests_own_stats_however_it_ends, G_N_ELEMENTS(endings))
{
    open_hall();
    g_autoptr(Terminal) ann = guest_open("ann", WORDS("--", "--rush"));
    terminal_wait(ann, "Press Space");
    terminal_press(ann, " ", "Starts in");
    pass(COUNTDOWN_MS);
    terminal_wait(ann, "Find 2");
    score_up(ann, 0, 6);
    if (g_str_equal(endings[_i], "quit")) {
        terminal_press(ann, "q", "Quit?");
        terminal_send(ann, "y");
        terminal_wait_exit(ann);
    } else if (g_str_equal(endings[_i], "drop")) {
        guest_drop(ann);
        host_wait_log("dropped");
        pass(RUSH_MS + MINUTE);
    } else {
        host_kill();
        tamper = tamper_start();
        host_start(NULL);
        tamper_stop();
        pass(RESUME_MS + MINUTE);
    }
    for (int look = 0; look < 2; look++)
        guest_expect("ann", WORDS("--", "--stats"), 0, "Runs 1\n  Best today 6\n");
    guest_expect("bob", WORDS("top"), 0, "Ann                 6");
}

TEST(a_racer_who_leaves_early_has_the_run_once_the_race_is_over)
{
    open_hall();
    g_autoptr(Terminal) ann = NULL, bob = NULL;
    start_race(&ann, &bob, "bob");
    score_up(bob, 0, 3);
    terminal_press(bob, "q", "Quit?");
    terminal_send(bob, "y");
    terminal_wait_exit(bob);
    resign(ann);
    guest_expect("bob", WORDS("--", "--stats"), 0, "Runs 1\n  Best today 3\n");
}
