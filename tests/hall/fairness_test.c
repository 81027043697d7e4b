/* Results that strangers, bad links and restarts must not change, through the real ssh. The test
 * moves the host's clock. */
#include <signal.h>
#include <string.h>

#include "hall/stored.h"
#include "host/referee/seating.h"
#include "hosts/host.h"
#include "rules/duel.h"
#include "rules/rush.h"
#include "support/suite.h"
#include "support/tamper.h"

static Tamper *tamper;

static void start_host(void)
{
    tamper = tamper_start();
    host_start(NULL);
    tamper_stop();
}

static void open_hall(void)
{
    start_host();
    guest_name("ann", "Ann");
    guest_name("bob", "Bob");
}

/* The referee notices the jump when it is next spoken to. */
static void pass(int milliseconds)
{
    tamper_pass(tamper, milliseconds);
    guest_expect(NULL, WORDS("top"), 0, "Duel ratings");
}

static Terminal *seek(const char *key, const char *const *words, const char *text)
{
    Terminal *guest = guest_open(key, words);
    terminal_wait(guest, text);
    return guest;
}

/* A public duel in which both have moved, so that it may be rated. */
static void begin_duel(const char *first_key, Terminal **first, Terminal **bob)
{
    open_hall();
    *first = seek(first_key, WORDS("duel"), "Waiting");
    *bob = seek("bob", WORDS("duel"), "'s turn");
    Match *match = match_new(&duel_rules, "", latest_seed(), SEATS);
    const Round *round = duel_round(match->state);
    for (int seat = 0; seat < SEATS; seat++) {
        int place = 0;
        while (mix_count(round->canvas ^ mix_of(place)) < 2 || mix_has(round_resting(round), place))
            place++;
        terminal_wait(seat ? *bob : *first, "Your turn");
        terminal_send(seat ? *bob : *first, (char[]){(char)('1' + place), '\0'});
        terminal_wait_gone(seat ? *bob : *first, "Your turn");
        match_play(match, (Move){seat, .code = '1' + place});
    }
    terminal_wait(*first, "Your turn");
    match_free(match);
}

TEST(a_guest_whose_link_is_silent_is_paired_only_once_it_answers)
{
    open_hall();
    g_autoptr(Terminal) ann = seek("ann", WORDS("duel"), "Waiting");
    kill(ann->pid, SIGSTOP);
    pass(SECOND);
    g_autoptr(Terminal) bob = seek("bob", WORDS("duel"), "Waiting");
    pass(SILENT_MS);
    pass(2 * MINUTE);
    ck_assert_int_eq(stored_number("SELECT count(*) FROM matches"), 0);
    kill(ann->pid, SIGCONT);
    terminal_wait(bob, "Your turn");
    terminal_wait(ann, "Bob's turn");
}

static bool is_bob_gone(Terminal *terminal G_GNUC_UNUSED, const void *data G_GNUC_UNUSED)
{
    g_autoptr(Result) who = host_admin(WORDS("who"));
    return !strstr(who->out, "Bob");
}

TEST(one_who_drops_just_after_their_rival_still_wins)
{
    g_autoptr(Terminal) ann = NULL, bob = NULL;
    begin_duel("ann", &ann, &bob);
    guest_drop(ann);
    terminal_wait(bob, "Ann is away");
    pass(45 * SECOND);
    guest_drop(bob);
    terminal_wait_until(host_terminal(), is_bob_gone, NULL, "the drop");
    pass(20 * SECOND);
    g_autoptr(Terminal) back = seek("bob", NULL, "Bob wins the match");
    terminal_wait(back, "Bob 1742? (+242)");
}

TEST(a_neighbour_is_not_given_the_seat_of_a_guest_with_no_key)
{
    g_autoptr(Terminal) keyless = NULL, bob = NULL;
    begin_duel(NULL, &keyless, &bob);
    guest_drop(keyless);
    terminal_wait(bob, "is away");
    g_autoptr(Terminal) neighbour = seek(NULL, WORDS("duel"), "Waiting");
    ck_assert_ptr_null(strstr(neighbour->received->str, "Your target"));
}

TEST(a_guest_with_no_key_returns_by_the_word_and_a_neighbour_who_has_it_does_not)
{
    open_hall();
    g_autoptr(Terminal) keyless = seek(NULL, WORDS("duel", "tea"), "Waiting");
    g_autoptr(Terminal) bob = seek("bob", WORDS("duel", "tea"), "'s turn");
    guest_drop(keyless);
    terminal_wait(bob, "is away");
    g_autoptr(Terminal) neighbour =
        guest_open_with(WORDS("-l", "neighbour"), 80, 24, NULL, WORDS("duel", "tea"));
    terminal_wait(neighbour, "full or has begun");
    g_autoptr(Terminal) back = seek(NULL, WORDS("duel", "tea"), "Your turn");
    terminal_wait_gone(bob, "is away");
}

TEST(forgetting_in_mid_duel_loses_it)
{
    g_autoptr(Terminal) ann = NULL, bob = NULL;
    begin_duel("ann", &ann, &bob);
    guest_expect("ann", WORDS("forget", "Ann"), 0, "is erased");
    terminal_wait(bob, "Ann 1258? (-242)");
}

TEST(after_a_restart_a_duel_goes_to_the_one_who_comes_back)
{
    g_autoptr(Terminal) ann = NULL, bob = NULL;
    begin_duel("ann", &ann, &bob);
    host_kill();
    start_host();
    g_autoptr(Terminal) back = seek("bob", NULL, "Ann is away: 9:");
    pass(CLAIM_MS);
    terminal_wait(back, "Bob 1742? (+242)");
}

TEST(quitting_before_both_have_moved_is_not_rated)
{
    open_hall();
    g_autoptr(Terminal) ann = seek("ann", WORDS("duel"), "Waiting");
    g_autoptr(Terminal) bob = seek("bob", WORDS("duel"), "Ann's turn");
    terminal_press(bob, "q", "You will lose");
    terminal_send(bob, "y");
    terminal_wait(ann, "Unrated");
    guest_expect("ann", WORDS("top"), 0, "Duel ratings\n      Nobody yet.");
}

TEST(a_private_race_seats_a_key_once_and_reaches_no_board_or_stranger)
{
    open_hall();
    g_autoptr(Terminal) first = seek("ann", WORDS("race", "secret"), "race secret");
    g_autoptr(Terminal) ann = seek("ann", WORDS("race", "secret"), "race secret");
    g_autoptr(Terminal) bob = seek("bob", WORDS("race", "secret"), "Starts in");
    pass(GATHER_MS);
    terminal_wait(ann, "Find 2");
    ck_assert_int_eq(stored_number("SELECT count(*) FROM seats"), 2);
    char key[] = {(char)('1' + mix_first(rush_deal(latest_seed(), 0).mix)), '\0'};
    terminal_press(ann, key, "Score 1 ");
    pass(RUSH_MS);
    terminal_wait(ann, "Accuracy");
    guest_expect("ann", WORDS("top"), 0, "Rush, all time\n      Nobody yet.");

    g_autoptr(Terminal) stranger = guest_open("cat", WORDS("watch"));
    terminal_click_text(stranger, "Race recordings");
    terminal_wait(stranger, "Starts in");
    pass(COUNTDOWN_MS);
    terminal_wait(stranger, "Find 2");
    ck_assert_int_eq(stored_number("SELECT count(DISTINCT seed) FROM matches"), 2);
    ck_assert(!terminal_shows(stranger, "Ann"));
}

TEST(a_name_cannot_be_copied_by_its_looks_nor_taken_back_from_the_admin)
{
    host_start(NULL);
    guest_name("ann", "Willow");
    guest_expect("bob", WORDS("name", "WiIIow"), 1, "looks like");
    guest_expect("bob", WORDS("name", "Admin"), 1, "keeps that name");
    g_autoptr(Result) renamed = host_admin(WORDS("rename", "Willow", "Ash"));
    guest_expect("ann", WORDS("name", "Willow"), 1, "does not allow");
    host_wait_log("the admin renamed Willow to Ash");
}

TEST(what_the_admin_says_reaches_the_menu_and_a_duel)
{
    g_autoptr(Terminal) ann = NULL, bob = NULL;
    begin_duel("ann", &ann, &bob);
    g_autoptr(Terminal) cat = seek("cat", NULL, "Themes");
    g_autoptr(Result) said = host_admin(WORDS("say", "Pizza is here"));
    terminal_wait(ann, "The host says: Pizza is here");
    terminal_wait(cat, "The host says: Pizza is here");
    host_wait_log("the admin said: Pizza is here");
}
