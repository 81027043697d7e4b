/* A duel's screen in the real host, through the real ssh. */
#include <string.h>

#include "games/remarks.h"
#include "hall/stored.h"
#include "hosts/host.h"
#include "rules/duel.h"
#include "rules/duel_computer.h"
#include "support/suite.h"

static Terminal *players[SEATS];
static Match *match;
static const Series *series;

/* Ann has the first seat, and `match` is as the referee has dealt it. */
static void begin_duel(const char *second_key)
{
    host_start(NULL);
    guest_name("ann", "Ann");
    guest_name("bob", "Bob");
    players[0] = guest_open("ann", WORDS("duel", "plum"));
    terminal_wait(players[0], "Waiting");
    players[1] = guest_open(second_key, WORDS("duel", "plum"));
    terminal_wait(players[0], "Your turn");
    terminal_wait(players[1], "Ann's turn");
    match = match_new(&duel_rules, "", latest_seed(), SEATS);
    series = match->state;
}

static void end_duel(void)
{
    for (int seat = 0; seat < SEATS; seat++)
        terminal_free(players[seat]);
    match_free(match);
}

static const Round *current(void)
{
    return duel_round(match->state);
}

G_GNUC_PRINTF(2, 3) static void wait_for(Terminal *guest, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    terminal_wait(guest, text);
}

/* An ssh whose output nobody reads stops sending too, so the mover's own screen is awaited. */
static void make_move(char move)
{
    const Round *round = current();
    int seat = round->turn;
    wait_for(players[seat], "Round %d/4", series->current + 1);
    terminal_wait(players[seat], "Your turn");
    terminal_send(players[seat], (char[]){move, '\0'});
    ck_assert(match_play(match, (Move){seat, .code = move}));
    if (round->calling && round->ending == ROUND_OPEN)
        wait_for(players[seat], "a call, %d left",
                 round_reach(round, seat) - round_call_length(round));
    else
        terminal_wait_gone(players[seat], "Your turn");
}

/* Toggles a card that ends nothing, and returns its number. */
static int pass(void)
{
    int place = 0;
    while (mix_count(current()->canvas ^ mix_of(place)) < 2 ||
           mix_has(round_resting(current()), place))
        place++;
    make_move((char)('1' + place));
    return place + 1;
}

static void play_out_the_round(void)
{
    while (current()->ending == ROUND_OPEN)
        make_move(computer_faultless_move(current(), SKILL_HARD, 1));
    for (int seat = 0; seat < SEATS; seat++) {
        wait_for(players[seat], "Card %d: Ann", current()->targets[0] + 1);
        wait_for(players[seat], "Card %d: Bob", current()->targets[1] + 1);
    }
}

static void resign(Terminal *player)
{
    terminal_press(player, "r", "Resign?");
    terminal_press(player, "y", "resigned.");
}

TEST(each_sees_their_own_target_and_only_the_mover_moves)
{
    begin_duel("bob");
    for (int seat = 0; seat < SEATS; seat++) {
        wait_for(players[seat], "Your target: card %d", current()->targets[seat] + 1);
        terminal_wait(players[seat], "Ann 1500? Reach 0");
    }
    terminal_press(players[1], "8", "Wait for Ann.");
    wait_for(players[1], "Ann toggled %d. Your turn", pass());
    terminal_wait_gone(players[1], "Wait for Ann.");
    terminal_wait(players[0], "Bob 1500? Reach 0");
    end_duel();
}

TEST(help_lists_the_keys_of_a_duel_in_the_hall)
{
    begin_duel("bob");
    terminal_press(players[0], "?", "say a set phrase");
    terminal_wait(players[0], "resign");
    ck_assert(!terminal_shows(players[0], "peek"));
    terminal_press(players[0], RIGHT, "peek");
    end_duel();
}

TEST(the_clock_runs_for_both_and_is_wound_for_each_turn)
{
    begin_duel("bob");
    pass();
    pass();
    terminal_wait(players[0], "●●●●●○");
    terminal_wait(players[1], "●●●●●○");
    pass();
    terminal_wait(players[1], "●●●●●●");
    end_duel();
}

static const struct {
    int age;
    const char *clock;
    int lasts;
} readings[] = {{0, "●●●●●●", 5000},  {4999, "●●●●●●", 1},   {5000, "●●●●●○", 5000},
                {19999, "●●●○○○", 1}, {20000, "0:10", 1000}, {29500, "0:01", 500},
                {30000, "0:00", 1000}};

TEST_EACH(a_turns_clock_is_a_gauge_and_then_counts_its_last_ten_seconds, G_N_ELEMENTS(readings))
{
    Series turn = {MOST_ROUNDS, .clock_ms = 30000, .turns_taken = SEATS};
    gint64 before = g_get_monotonic_time();
    /* A view from the future has no age, so the reading does not depend on the test's speed. */
    Link link = {.view = &turn,
                 .viewed_at = G_MAXINT64,
                 .room = {.at = readings[_i].age, .is_running = true}};
    Remarks remarks = remarks_of(&link);
    gint64 changed_from = remarks.changes_at - readings[_i].lasts * G_TIME_SPAN_MILLISECOND;
    ck_assert_str_eq(remarks.clock, readings[_i].clock);
    ck_assert_int_eq(remarks.is_hurried, readings[_i].age >= 20000);
    ck_assert(before <= changed_from && changed_from <= g_get_monotonic_time());
}

TEST(a_whole_match_is_played_and_rated)
{
    begin_duel("bob");
    for (play_out_the_round(); match_play(match, (Move){.code = MOVE_READY});
         play_out_the_round()) {
        terminal_press(players[0], " ", "Ann is ready");
        terminal_wait(players[1], "Ann is ready");
        terminal_send(players[1], " ");
        wait_for(players[1], "Round %d/4", series->current + 1);
    }
    int winner = series_leader(series);
    for (int seat = 0; seat < SEATS; seat++) {
        wait_for(players[seat], "Ann: %d  ·  Bob: %d", series->scores[0], series->scores[1]);
        terminal_wait(players[seat], winner == NOBODY ? "The match is a draw"
                                     : winner         ? "Bob wins the match"
                                                      : "Ann wins the match");
        terminal_wait(players[seat], winner == NOBODY ? "1500? (+0)" : "(+");
    }
    end_duel();
}

TEST(resigning_asks_first_changes_the_ratings_and_may_lead_to_a_rematch)
{
    begin_duel("bob");
    terminal_press(players[0], "r", "Resign?");
    terminal_send(players[0], "n");
    terminal_wait_gone(players[0], "Resign?");
    pass();
    pass();
    resign(players[0]);
    terminal_wait(players[1], "Ann resigned. Bob wins the match");
    terminal_wait(players[1], "Bob 1742? (+242)");
    terminal_wait(players[1], "Ann 1258? (-242)");
    terminal_press(players[0], "a", "You have offered a rematch");
    terminal_wait(players[1], "Ann offers a rematch");
    terminal_press(players[1], "a", "Your turn");
    terminal_wait(players[0], "Bob 1742? Reach 0");
    end_duel();
}

TEST(a_duel_with_a_guest_who_has_no_key_is_unranked)
{
    begin_duel(NULL);
    pass();
    pass();
    resign(players[1]);
    terminal_wait(players[0], "Unranked, since");
    ck_assert(!terminal_shows(players[0], "(+"));
    end_duel();
}

TEST(leaving_asks_first_and_loses)
{
    begin_duel("bob");
    terminal_press(players[0], "m", "You will lose this duel.");
    terminal_press(players[0], "y", "Themes");
    terminal_wait(players[1], "Ann left. Bob wins the match");
    terminal_wait_gone(players[1], "rematch");
    end_duel();
}

TEST(a_set_phrase_reaches_the_rival)
{
    begin_duel("bob");
    terminal_send(players[1], "t");
    terminal_click_text(players[1], "Good luck!");
    terminal_wait(players[1], "Bob: Good luck!");
    terminal_wait(players[0], "Bob: Good luck!");
    end_duel();
}

TEST(a_watcher_sees_no_target_until_the_round_is_over_and_cannot_move)
{
    begin_duel("bob");
    g_autoptr(Terminal) watcher = guest_open("cat", WORDS("watch", "plum"));
    terminal_wait(watcher, "Ann's turn");
    terminal_wait(players[0], "1 watching");
    terminal_press(watcher, "8z", "▶8");
    wait_for(watcher, "Ann toggled %d. Bob's turn", pass());
    ck_assert(!strstr(watcher->received->str, "★") && !strstr(watcher->received->str, "arget"));
    play_out_the_round();
    wait_for(watcher, "Card %d: Bob", current()->targets[1] + 1);
    terminal_press(watcher, ESCAPE, "Who is on");
    end_duel();
}

TEST(a_finished_match_is_replayed_with_both_targets)
{
    begin_duel("bob");
    int card = pass();
    resign(players[1]);
    terminal_press(players[1], "w", "The deal. Ann starts.");
    wait_for(players[1], "Card %d: Ann", current()->targets[0] + 1);
    wait_for(players[1], "Card %d: Bob", current()->targets[1] + 1);
    terminal_send(players[1], " ");
    wait_for(players[1], "Ann %s %d", mix_has(current()->start, card - 1) ? "takes out" : "puts in",
             card);
    terminal_wait(players[1], "Bob resigned. Ann wins the match");
    terminal_press(players[1], ESCAPE, "a rematch");
    end_duel();
}

TEST(a_rival_is_told_of_a_drop_and_the_duel_goes_on_from_the_same_move)
{
    begin_duel("bob");
    int card = pass();
    guest_drop(players[1]);
    terminal_free(players[1]);
    terminal_wait(players[0], "Bob is away: 0:5");
    players[1] = guest_open("bob", NULL);
    wait_for(players[1], "Ann toggled %d. Your turn", card);
    wait_for(players[1], "Your target: card %d", current()->targets[1] + 1);
    terminal_wait_gone(players[0], "away");
    wait_for(players[0], "Bob toggled %d. Your turn", pass());
    end_duel();
}
