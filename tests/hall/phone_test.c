/* The hall in a phone's window, through the real ssh, with no key pressed. */
#include "hall/stored.h"
#include "host/referee/seating.h"
#include "hosts/host.h"
#include "rules/rush.h"
#include "support/suite.h"
#include "support/tamper.h"
#include "ui/layout.h"

static void open_hall(void)
{
    host_start(NULL);
    guest_name("ann", "Ann");
    guest_name("bob", "Bob");
}

static Terminal *come(const char *key, const char *const *words, const char *first_words)
{
    Terminal *guest =
        terminal_keep_reading(guest_open_sized(UPRIGHT_WIDTH, UPRIGHT_HEIGHT, key, words));
    terminal_wait(guest, first_words);
    return guest;
}

static void tap(Terminal *guest, const char *button, const char *result)
{
    terminal_tap(guest, button);
    terminal_wait(guest, result);
}

static void tap_text(Terminal *guest, const char *text, const char *result)
{
    terminal_click_text(guest, text);
    terminal_wait(guest, result);
}

static Terminal *enter_hall(const char *key)
{
    Terminal *guest = come(key, NULL, "Welcome");
    tap_text(guest, "skip", "dailies are waiting");
    tap_text(guest, " Hall", "Who is on");
    return guest;
}

static void type_on_keypad(Terminal *guest, const char *word, const char *result)
{
    for (; *word; word++)
        terminal_click_text(guest, (char[]){' ', *word, ' ', '\0'});
    tap_text(guest, "OK", result);
}

TEST(whoever_waits_is_joined_by_a_button_and_no_key_is_named)
{
    open_hall();
    g_autoptr(Terminal) ann = come("ann", WORDS("duel"), "Waiting");
    g_autoptr(Terminal) bob = come("bob", NULL, "Welcome");
    terminal_wait(bob, "1 waiting to duel  play");
    terminal_click_text(bob, "skip");
    terminal_wait_gone(bob, "Welcome");
    tap_text(bob, "1 waiting to duel", "Ann's turn");
    host_stop();
}

TEST(a_private_duel_is_opened_played_and_resigned)
{
    open_hall();
    g_autoptr(Terminal) ann = enter_hall("ann");
    tap_text(ann, "Duel a friend", "shift");
    type_on_keypad(ann, "plum", "Waiting for a friend");
    g_autoptr(Terminal) bob = come("bob", WORDS("duel", "plum"), "Ann's turn");
    terminal_wait(ann, "Your turn");
    Rect card = layout_upright(window_of(ann), 7).cards[2]; /* over a first duel's rules */
    terminal_click(ann, card.x, card.y);
    terminal_wait(bob, "Ann toggled 3. Your turn");
    tap(bob, "talk", "Good luck");
    tap_text(bob, "Good luck", "Bob: Good");
    terminal_wait(ann, "Bob: Good");
    tap(bob, "resign", "Resign?");
    tap_text(bob, " yes ", "Bob resigned. Ann wins the match");
    terminal_wait(ann, "rematch");
    tap(ann, "back", "Who is on");
    tap_text(ann, "Replays", "Ann beat Bob, who resigned");
    tap(ann, "back", "Who is on");
    tap_text(ann, "Boards", "1 of");
    tap(ann, "→", "2 of");
}

TEST(a_name_is_given_a_room_set_up_and_a_challenge_answered)
{
    open_hall();
    g_autoptr(Terminal) ann = enter_hall("ann");
    g_autoptr(Terminal) bob = enter_hall("bob");
    tap_text(bob, "Your name", "Bob_");
    type_on_keypad(bob, "by", "Who is on");
    tap_text(bob, "Set up a room", "30 seconds");
    tap_text(bob, "30 seconds", "60 seconds");
    tap_text(bob, "back", "Who is on");
    tap_text(ann, "Who is on", "Bobby");
    terminal_click_text(ann, "Bobby");
    terminal_wait(bob, "A challenge");
    tap_text(bob, " yes ", "Reach 0");
    terminal_wait(ann, "Reach 0");
}

TEST(a_cup_is_started_played_and_won)
{
    open_hall();
    g_autoptr(Terminal) ann =
        come("ann", WORDS("cup", "club", "--nim", "--rounds", "1"), "1 player");
    g_autoptr(Terminal) bob = come("bob", WORDS("cup", "club"), "Ann will start it.");
    terminal_wait(ann, "2 players");
    tap(ann, "start", "Standings");
    terminal_wait(bob, "The last match");
    tap(bob, "resign", "Resign?");
    tap_text(bob, " yes ", "Ann wins the cup");
}

TEST(a_race_is_run_won_and_replayed)
{
    Tamper *tamper = tamper_start();
    open_hall();
    tamper_stop();
    g_autoptr(Terminal) ann = come("ann", WORDS("race", "plum"), "Waiting");
    g_autoptr(Terminal) bob = come("bob", WORDS("race", "plum"), "Starts in");
    tamper_pass(tamper, GATHER_MS);
    guest_expect("ann", WORDS("name"), 0, "Ann");
    terminal_wait(ann, "Find 2");
    terminal_wait(bob, "Find 2");
    Rect card = layout_grid(window_of(ann)).cards[mix_first(rush_deal(latest_seed(), 0).mix)];
    terminal_click(ann, card.x, card.y);
    terminal_wait(ann, "Score 1");
    tap(bob, "resign", " yes ");
    tap_text(bob, " yes ", "Your run is over.");
    tap(ann, "resign", " yes ");
    tap_text(ann, " yes ", "You win!");
    tap(ann, "watch replay", "Replay");
    tap(ann, "back", "You win!");
    tap(ann, "back", "Who is on");
}
