/* Nim and versus in the hall, and rooms that are set up, through the real ssh. */
#include "hall/stored.h"
#include "hosts/host.h"
#include "rules/duel.h"
#include "support/suite.h"

static Terminal *ann, *bob;

static void close_both(void)
{
    terminal_free(ann);
    terminal_free(bob);
}

static void open_hall(void)
{
    host_start(NULL);
    guest_name("ann", "Ann");
    guest_name("bob", "Bob");
}

/* Ann opens the room, and is to move. Bob gives only the game and the word. */
static void meet(const char *const *words)
{
    open_hall();
    ann = guest_open("ann", words);
    terminal_wait(ann, "Waiting");
    bob = guest_open("bob", WORDS(words[0], words[1]));
    terminal_wait(ann, "Your turn");
    terminal_wait(bob, "Ann's turn");
}

TEST(nim_is_played_watched_replayed_counted_and_played_again)
{
    meet(WORDS("nim", "plum", "--nim=1,2", "--misere"));
    terminal_wait(bob, "This room: rows 1,2, misere");
    terminal_wait(bob, "the last match loses");
    terminal_wait(ann, "●●●●●●");
    g_autoptr(Terminal) watcher = guest_open(NULL, WORDS("watch", "plum"));
    terminal_wait(watcher, "Ann's turn");
    terminal_press(bob, "\r", "Wait for Ann.");
    ck_assert(!terminal_shows(ann, "tutor"));
    terminal_press(ann, "2" LEFT "\r", "Ann took 2 from row 2.");
    terminal_wait(watcher, "Ann took 2 from row 2.");
    terminal_wait(bob, "Your turn");
    terminal_press(bob, "\r", "Ann wins!");
    terminal_wait(watcher, "Ann wins!");
    terminal_press(watcher, "w", "Ann's turn");
    terminal_press(watcher, " ", "Ann took 2 from row 2.");
    guest_expect("bob", WORDS("--", "--stats"), 0,
                 "Nim in the hall\n  Matches: Won 0, Drawn 0, Lost 1");
    guest_expect("bob", WORDS("top"), 0, "Duel ratings\n      Nobody yet.");
    terminal_wait(ann, "Ann wins!");
    terminal_press(ann, "a", "You have offered a rematch");
    terminal_press(bob, "a", "Your turn");
    terminal_wait(bob, "the last match loses");
    close_both();
}

TEST(a_watcher_who_presses_no_key_sees_the_hints_and_all_that_the_admin_says)
{
    meet(WORDS("nim", "plum", "--misere"));
    g_autoptr(Terminal) watcher = guest_open(NULL, WORDS("watch", "plum"));
    terminal_wait(watcher, "Ann's turn");
    terminal_wait(watcher, "q quit");
    admin_expect(WORDS("say", "Tea"), 0, "Said");
    terminal_wait(watcher, "says: Tea");
    admin_expect(WORDS("say", "Cake"), 0, "Said");
    terminal_wait(watcher, "says: Cake");
    close_both();
}

TEST(a_watcher_does_not_crowd_the_names_out_of_versus)
{
    meet(WORDS("versus", "plum"));
    g_autoptr(Terminal) watcher = guest_open(NULL, WORDS("watch", "plum"));
    terminal_wait(watcher, "1 watching");
    terminal_press(ann, "1", "Turn 2/40");
    terminal_wait(ann, "Ann: 0  ▶Bob: 0");
    ck_assert(!terminal_shows(ann, "…"));
    close_both();
}

TEST(nim_resumes_after_a_drop_and_a_restart)
{
    meet(WORDS("nim", "plum"));
    terminal_press(ann, "4\r", "Bob's turn");
    guest_drop(bob);
    terminal_wait(ann, "Bob is away");
    host_kill();
    close_both();
    host_start(NULL);
    ann = guest_open("ann", NULL);
    bob = guest_open("bob", NULL);
    terminal_wait(bob, "Ann took 1 from row 4.");
    terminal_wait(ann, "Ann took 1 from row 4.");
    terminal_press(bob, "3\r", "Ann's turn");
    terminal_wait(ann, "Bob took 1 from row 3.");
    close_both();
}

TEST(versus_has_a_free_call_no_resting_card_and_no_rating)
{
    meet(WORDS("versus", "plum"));
    Duel duel = {0};
    versus_rules.deal(&duel, "", latest_seed(), SEATS);
    const Round *round = duel_round(&duel);
    char key[] = "1";
    while (mix_count(round->start ^ mix_of(*key - '1')) < 2)
        key[0]++;
    terminal_press(ann, key, "Bob's turn");
    terminal_wait(bob, "Your turn");
    terminal_press(bob, key, "Ann's turn");
    terminal_wait(ann, "Your turn");
    terminal_press(ann, "c", "Calling!");
    for (int place = 0; place < PLACES; place++)
        if (mix_has(round->start ^ mix_of(round->targets[0]), place))
            terminal_send(ann, (char[]){(char)('1' + place), '\0'});
    terminal_wait(ann, "Ann wins the round");
    terminal_wait(bob, "Ann wins the round");
    terminal_press(bob, "q", "You will lose this game of versus.");
    terminal_send(bob, "y");
    terminal_wait(ann, "Bob left. Ann wins the match");
    ck_assert(!terminal_shows(ann, "1500"));
    guest_expect("ann", WORDS("--", "--stats"), 0, "Versus in the hall\n  Matches: Won 1,");
    close_both();
}

TEST(a_duel_that_is_set_up_shows_its_settings_and_is_unrated)
{
    meet(WORDS("duel", "plum", "--theme", "Bryce", "--mix", "4", "--clock", "60"));
    terminal_wait(bob, "This room: theme bryce, mix 4, clock 60, so unrated");
    terminal_wait(bob, "Unrated");
    terminal_press(bob, "r", "Resign?");
    terminal_press(bob, "y", "Unrated, since");
    ck_assert_int_eq(
        stored_number(
            "SELECT count(*) FROM matches WHERE settings LIKE 'theme=bryce mix=4 clock=60 %'"),
        1);
    close_both();
}

TEST(the_halls_own_settings_change_nothing)
{
    meet(WORDS("duel", "plum", "--hard", "--clock=30"));
    terminal_wait(ann, "Ann 1500?");
    ck_assert(!terminal_shows(ann, "nrated") && !terminal_shows(ann, "This room"));
    close_both();
}

TEST(a_race_may_have_one_theme)
{
    open_hall();
    ann = guest_open("ann", WORDS("race", "plum", "--theme", "sunsets"));
    terminal_wait(ann, "race plum (theme sunsets)");
    bob = guest_open("bob", WORDS("race", "plum"));
    terminal_wait(bob, "This room: theme sunsets");
    terminal_wait(bob, "Starts in");
    close_both();
}

TEST(the_form_sets_up_a_room)
{
    open_hall();
    ann = guest_open("ann", WORDS("watch"));
    terminal_click_text(ann, "Set up a room");
    terminal_wait(ann, "Play anyone");
    terminal_press(ann, DOWN DOWN LEFT, "‹ Nim ›");
    terminal_press(ann, DOWN RIGHT, "‹ 3,4,5 ›");
    terminal_click_text(ann, "Open the room");
    terminal_wait(ann, "Type the word");
    terminal_press(ann, "plum\r", "nim plum (rows 3,4,5)");
    bob = guest_open("bob", WORDS("nim", "plum"));
    terminal_wait(bob, "This room: rows 3,4,5");
    close_both();
}

TEST(options_that_do_not_fit_a_room_are_refused_at_once)
{
    host_start(NULL);
    guest_expect("ann", WORDS("duel", "--mix", "4"), 2, "give its word");
    guest_expect("ann", WORDS("race", "plum", "--clock", "60"), 2, "race and --clock");
    guest_expect("ann", WORDS("duel", "plum", "--clock", "1"), 2, "from 5 to 600");
    guest_expect("ann", WORDS("duel", "plum", "--seed", "1"), 2, "duel and --seed");
    guest_expect("ann", WORDS("duel", "plum", "--theme", "/etc"), 2, "a theme's name");
    guest_expect("ann", WORDS("nim", "plum", "--nim=99"), 2, "--nim takes");
    expect_failure(WORDS("--duel", "--clock", "60"), 2, "for a room in a hall");
}
