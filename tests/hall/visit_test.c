/* Guests in the real host, through the real ssh: the hall's screen, dropping, and a killed host. */
#include "hall/stored.h"
#include "hosts/host.h"
#include "rules/duel.h"
#include "rules/rush.h"
#include "store/day.h"
#include "support/suite.h"

static void open_hall(void)
{
    host_start(NULL);
    guest_name("ann", "Ann");
    guest_name("bob", "Bob");
}

static Terminal *in_the_hall(const char *key)
{
    Terminal *guest = guest_open(key, WORDS("watch"));
    terminal_wait(guest, "Who is on");
    return guest;
}

static void go_from_the_welcome_to_the_hall(Terminal *guest)
{
    terminal_wait(guest, "New here?");
    terminal_press(guest, ESCAPE, "Enter choose");
    terminal_click_text(guest, "Hall");
}

/* Ann is to move. Gives the first round, as the referee has dealt it. */
static Round start_duel(Terminal **ann, Terminal **bob, const char *anns_key, const char *bobs_key)
{
    *ann = guest_open(anns_key, WORDS("duel", "plum"));
    terminal_wait(*ann, "Waiting for a friend to join: duel plum");
    *bob = guest_open(bobs_key, WORDS("duel", "PLUM"));
    terminal_wait(*ann, "Your turn");
    Duel duel = {0};
    duel_rules.deal(&duel, "", latest_seed(), SEATS);
    return duel.rounds[0];
}

/* A toggle that ends nothing. */
static void pass(Round *round, Terminal *mover, Terminal *rival)
{
    char key[] = "1";
    while (mix_count(round->canvas ^ mix_of(*key - '1')) < 2 ||
           mix_has(round_resting(round), *key - '1'))
        key[0]++;
    round_play(round, *key);
    terminal_wait(mover, "Your turn");
    terminal_send(mover, key);
    terminal_wait_gone(mover, "Your turn");
    terminal_wait(rival, "Your turn");
}

TEST(the_menu_leads_to_a_hall_that_is_live)
{
    open_hall();
    g_autoptr(Terminal) ann = guest_open("ann", NULL);
    terminal_wait(ann, "Ann 1500?");
    go_from_the_welcome_to_the_hall(ann);
    terminal_wait(ann, "Who is on (1)");
    g_autoptr(Terminal) bob = guest_open("bob", WORDS("race"));
    terminal_wait(ann, "wants a race");
    terminal_quit(bob);
    terminal_wait_gone(ann, "Bob");
    terminal_press(ann, ESCAPE, "Themes");
}

TEST(a_guest_with_no_key_is_told_how_to_be_remembered)
{
    host_start(NULL);
    g_autoptr(Terminal) guest = guest_open(NULL, NULL);
    terminal_wait(guest, "ssh-keygen makes you one");
    go_from_the_welcome_to_the_hall(guest);
    terminal_wait(guest, "Who is on (1)");
    terminal_wait(guest, "unranked");
}

TEST(a_name_can_be_changed_in_the_hall)
{
    open_hall();
    g_autoptr(Terminal) ann = in_the_hall("ann"), bob = in_the_hall("bob");
    terminal_click_text(ann, "Your name");
    terminal_press(ann, "\025BOB\r", "That name is taken");
    terminal_send(ann, "\r\025Anna\r");
    terminal_wait(bob, "Anna");
}

TEST(a_word_that_cannot_be_one_is_refused_at_once)
{
    host_start(NULL);
    guest_expect("ann", WORDS("duel", "abcdefghijklmnopqrstuvwxy"), 2, "at most 24 letters");
    guest_expect("ann", WORDS("race", "two", "words"), 2, "one word");
    guest_expect("ann", WORDS("duel", "plum", "--daily"), 2, "--daily");
}

TEST(a_challenge_is_declined_or_accepted)
{
    open_hall();
    g_autoptr(Terminal) ann = in_the_hall("ann"), bob = guest_open("bob", NULL);
    terminal_click_text(ann, "Bob");
    terminal_wait(bob, "challenges you");
    terminal_send(bob, "n");
    terminal_wait_gone(bob, "challenges you");
    terminal_wait(ann, "Bob said no");
    go_from_the_welcome_to_the_hall(bob);
    terminal_wait(bob, "in the hall");
    terminal_send(bob, RIGHT "\r");
    terminal_wait(ann, "challenges you");
    terminal_send(ann, "y");
    terminal_wait(bob, "Your turn");
    terminal_wait(bob, "clock waits");
}

TEST(a_guest_who_plays_alone_is_fetched_and_no_stray_key_is_a_move)
{
    open_hall();
    g_autoptr(Terminal) ann = guest_open("ann", WORDS("duel")), bob = in_the_hall("bob");
    terminal_click_text(ann, "Play alone");
    terminal_wait(ann, "Themes");
    terminal_wait(ann, "Waiting for someone to duel");
    terminal_click_text(ann, "Daily");
    terminal_click_text(ann, "Puzzle");
    terminal_wait(ann, "Moves");
    terminal_click_text(bob, "wants a duel");
    terminal_wait(ann, "Bob is here");
    terminal_send(ann, "1");
    terminal_wait_gone(ann, "Bob is here");
    terminal_wait(ann, "Your turn");
    ck_assert_int_eq(stored_number("SELECT count(*) FROM moves"), 0);
}

TEST_EACH(each_daily_reaches_its_board, 2)
{
    const char *const *words = _i ? WORDS("--", "--riddle", "--daily") : WORDS("--", "--daily");
    open_hall();
    g_autofree Answer *answer = ask_answer(words + 1);
    g_autoptr(Terminal) ann = guest_open("ann", words);
    terminal_wait(ann, "Moves");
    terminal_press(ann, answer->solution, "Perfect");
    terminal_quit(ann);
    guest_expect("bob", WORDS("top"), 0,
                 _i ? "Daily riddle\n   1  Ann           Perfect"
                    : "Daily puzzle\n   1  Ann           Perfect");
    g_autoptr(Terminal) bob = in_the_hall("bob");
    terminal_click_text(bob, "Boards");
    terminal_wait(bob, "1 Ann          Perfect");
    terminal_wait(bob, "on honour");
}

TEST(the_daily_expedition_reaches_its_board_with_the_lives_that_are_left)
{
    open_hall();
    g_autoptr(Result) solved = run_game(WORDS("--expedition", "--daily", "--solve"));
    g_autoptr(Terminal) ann = guest_open("ann", WORDS("--", "--expedition", "--daily"));
    terminal_wait(ann, "Looks 3");
    terminal_press(ann, "fz", "Looks 2");
    g_auto(GStrv) boards = g_strsplit(g_strchomp(solved->out), "\n", -1);
    for (char **board = boards; *board; board++) {
        g_autofree char *keys = keys_of_solution(*board);
        terminal_press(ann, keys, board[1] ? "Expedition of" : "is in your Album.");
        terminal_press(ann, "\r", board[1] ? "Board " : "Daily streak: 1");
    }
    terminal_quit(ann);
    guest_expect("bob", WORDS("top"), 0, "Daily expedition\n   1  Ann           3 lives");
}

TEST(linking_asks_before_it_erases_a_saved_game)
{
    open_hall();
    g_autoptr(Terminal) bob = guest_open("bob", WORDS("--", "--hard"));
    terminal_wait(bob, "Moves");
    terminal_send(bob, "1");
    terminal_quit(bob);
    g_autoptr(Result) offer = guest_run("ann", WORDS("link"));
    g_autofree char *code = g_strndup(strstr(offer->out, "link ") + strlen("link "), 8);
    guest_expect("bob", WORDS("link", code), 1, "would be erased");
    guest_expect("bob", WORDS("link", code, "Bob"), 0, "now Ann");
}

TEST_EACH(a_dropped_guest_returns_to_the_same_move_with_or_without_the_word, 2)
{
    open_hall();
    g_autoptr(Terminal) ann = NULL, bob = NULL;
    Round round = start_duel(&ann, &bob, "ann", "bob");
    pass(&round, ann, bob);
    guest_drop(bob);
    host_wait_log("dropped");
    g_autoptr(Terminal) back = guest_open("bob", _i ? WORDS("duel", "plum") : NULL);
    pass(&round, back, ann);
    ck_assert_int_eq(stored_number("SELECT count(*) FROM moves"), 2);
}

TEST(a_window_that_fails_to_open_takes_no_seat)
{
    open_hall();
    g_autoptr(Terminal) ann = NULL, bob = NULL;
    Round round = start_duel(&ann, &bob, "ann", "bob");
    g_autoptr(Terminal) other = guest_open("ann", WORDS("--", "--continue"));
    ck_assert_int_eq(terminal_wait_exit(other), 1);
    pass(&round, ann, bob);
}

TEST_EACH(the_hall_opens_no_future_daily, 2)
{
    host_start(NULL);
    g_autofree char *flag = g_strconcat("--daily=", day_text(day_today() + 2).text, NULL);
    guest_expect("ann", WORDS("--", flag, _i ? "--riddle" : NULL), 2, "no future daily");
}

TEST(quitting_resigns_at_once)
{
    open_hall();
    g_autoptr(Terminal) ann = NULL, bob = NULL;
    Round round = start_duel(&ann, &bob, "ann", "bob");
    pass(&round, ann, bob);
    pass(&round, bob, ann);
    terminal_press(ann, "q", "Quit?");
    terminal_send(ann, "y");
    ck_assert_int_eq(terminal_wait_exit(ann), 0);
    guest_expect("bob", WORDS("top"), 0, "1742?  (you)");
    guest_expect("ann", WORDS("--", "--stats"), 0,
                 "Duels in the hall\n  Matches: Won 0, Drawn 0, Lost 1\n");
}

TEST(a_duel_outlives_a_killed_host)
{
    open_hall();
    g_autoptr(Terminal) ann = NULL, bob = NULL;
    Round round = start_duel(&ann, &bob, "ann", "bob");
    pass(&round, ann, bob);
    pass(&round, bob, ann);
    pass(&round, ann, bob);
    host_kill();
    host_start(NULL);
    g_autoptr(Terminal) bob_again = guest_open("bob", WORDS("duel", "plum"));
    g_autoptr(Terminal) ann_again = guest_open("ann", NULL);
    pass(&round, bob_again, ann_again);
    ck_assert_int_eq(stored_number("SELECT count(*) FROM moves"), 4);
    ck_assert_int_eq(stored_number("SELECT count(*) FROM matches"), 1);
}

static bool has_one_move(Terminal *terminal G_GNUC_UNUSED, const void *data G_GNUC_UNUSED)
{
    return stored_number("SELECT count(*) FROM moves") == 1;
}

static bool has_begun(Terminal *terminal G_GNUC_UNUSED, const void *data G_GNUC_UNUSED)
{
    return stored_number("SELECT count(*) FROM matches") == 1;
}

TEST(a_run_outlives_a_killed_host_and_ends_as_a_score_and_a_replay)
{
    open_hall();
    g_autoptr(Terminal) ann = in_the_hall("ann");
    terminal_click_text(ann, "Rush alone");
    terminal_wait_until(ann, has_begun, NULL, "the start");
    terminal_wait(ann, "2:59");
    char key[] = "1";
    while (!mix_has(rush_deal(latest_seed(), 0).mix, *key - '1'))
        key[0]++;
    terminal_send(ann, key);
    terminal_wait_until(ann, has_one_move, NULL, "the move");
    host_kill();
    host_start(NULL);
    g_autoptr(Terminal) back = guest_open("ann", NULL);
    terminal_wait(back, "Find 1");
    terminal_press(back, "r", "End your run?");
    terminal_press(back, "y", "Accuracy");
    guest_expect("bob", WORDS("top"), 0, "Rush this week\n   1  Ann                 1\n");
    g_autoptr(Terminal) bob = in_the_hall("bob");
    terminal_click_text(bob, "Replays");
    terminal_wait(bob, "Rush  Ann 1");
}

/* Without q, y or Esc, nobody can quit, so both must still be on at the end. */
TEST(any_keys_in_the_hall_leave_it_standing)
{
    static const char *const keys[] = {UP,   UP,  DOWN, DOWN, DOWN, LEFT, RIGHT, "\t", "\r",
                                       "\r", "1", "4",  "c",  "t",  "n",  "m",   "a",  "?"};
    open_hall();
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    Terminal *guests[] = {in_the_hall("ann"), in_the_hall("bob")};
    for (int press = 0; press < 400; press++) {
        Terminal *guest = guests[press % 2];
        terminal_send(guest, keys[g_rand_int_range(dice, 0, G_N_ELEMENTS(keys))]);
        terminal_wait_read(guest);
    }
    g_autoptr(Result) who = host_admin(WORDS("who"));
    ck_assert_ptr_nonnull(strstr(who->out, "2 guests are on"));
    host_stop();
    terminal_free(guests[0]);
    terminal_free(guests[1]);
}
