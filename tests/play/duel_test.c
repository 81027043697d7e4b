/* Duel on a pty. */
#include <string.h>

#include "rules/duel.h"
#include "rules/duel_computer.h"
#include "store/attempt.h"
#include "support/game.h"
#include "support/suite.h"
#include "support/tamper.h"

/* The first round mixes 2 5 7, and the targets are 8 and 4. */
#define DUEL "--duel", "--seed", "4"

static Terminal *seat_two_players(int columns, int rows)
{
    Terminal *game = terminal_play(columns, rows, WORDS(DUEL));
    terminal_wait(game, "For Player 1 only");
    terminal_press(game, " ", "Your target: card 8");
    terminal_press(game, " ", "For Player 2 only");
    terminal_press(game, " ", "Your target: card 4");
    terminal_press(game, " ", "Reach 0");
    return game;
}

TEST_EACH(a_duel_deals_and_solves_as_versus_does, 3)
{
    const char *level = WORDS("--hard", "--easy", "--mix=5")[_i];
    g_autoptr(Result) versus = run_game(WORDS("--versus", "--seed", "9", level, "--solve"));
    g_autoptr(Result) duel = run_game(WORDS("--duel", "--seed", "9", level, "--solve"));
    ck_assert_int_eq(duel->status, 0);
    ck_assert_str_eq(duel->out, versus->out);
}

TEST(a_duel_takes_no_other_rules)
{
    expect_failure(WORDS("--duel", "--no-call"), 2, "--duel and --no-call");
    expect_failure(WORDS("--duel", "--versus"), 2, "--duel and --versus");
}

TEST(reach_grows_for_both_and_no_call_is_offered_below_2)
{
    g_autoptr(Terminal) game = seat_two_players(80, 24);
    terminal_wait(game, "Player 1 Reach 0");
    terminal_wait(game, "Player 2 Reach 0");
    terminal_press(game, "13c", "A call needs a reach of 2.");
    terminal_press(game, "6", "Player 1 Reach 2 │ 1   6");
    terminal_wait(game, "Player 2 Reach 1 │   3");
    ck_assert(!terminal_shows(game, "c call"));
    terminal_press(game, "1", "c call");
    terminal_press(game, "c", "Player 1 calls: 2 left");
    terminal_press(game, "c", "Player 1's turn");
}

TEST(the_card_just_toggled_rests_except_in_a_call)
{
    g_autoptr(Terminal) game = seat_two_players(80, 24);
    terminal_press(game, "z2", "2●z");
    terminal_press(game, "2", "Card 2 is resting");
    terminal_press(game, "1", "1●z");
    terminal_wait(game, "Player 2 Reach 1 │   1");
    ck_assert(!terminal_shows(game, "2●z"));
    terminal_press(game, "51c", "Player 1 calls: 2 left");
    ck_assert(!terminal_shows(game, "1●z"));
    terminal_press(game, "1", "card 1 led away");
}

static const struct {
    const char *keys, *verdict, *why;
} endings[] = {
    {"1251c78", "Player 1 wins the round", "called, and read the canvas right"},
    {"1313c25", "Player 2 wins the round", "ran out of reach"},
    {"1251c3", "Player 2 wins the round", "card 3 led away"},
};

TEST_EACH(a_call_must_arrive_within_reach, G_N_ELEMENTS(endings))
{
    g_autoptr(Terminal) game = seat_two_players(60, 20);
    terminal_press(game, endings[_i].keys, endings[_i].verdict);
    terminal_wait(game, endings[_i].why);
}

TEST(a_round_is_replayed_with_both_targets)
{
    Tamper *tamper = tamper_start();
    g_autoptr(Terminal) game = seat_two_players(80, 24);
    terminal_press(game, "125163c7", "Player 1 calls: 2 left");
    terminal_press(game, "8", "Player 1 calls: 1 left");
    terminal_press(game, "6", "ran out of reach");
    terminal_press(game, "r", "The deal. Player 1 starts.");
    terminal_wait(game, "Card 8: Player 1");
    terminal_wait(game, "Card 4: Player 2");
    terminal_wait(game, "Player 1 puts in 1.");
    tamper->skips_pauses = true;
    terminal_wait(game, "ran out of reach");
    terminal_press(game, LEFT LEFT LEFT LEFT LEFT, "Player 1 puts in 6, but could have won.");
    terminal_press(game, RIGHT, "Player 2 puts in 3.");
    terminal_press(game, " ", "Round 2/4");
}

TEST(a_suspect_is_pencilled_in_and_costs_no_turn)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(DUEL, "--computer", "easy"));
    terminal_wait(game, "Your turn");
    terminal_press(game, "x", "Suspect which card?");
    terminal_press(game, "8", "That card is your own target.");
    terminal_press(game, "x4z", "▶4?");
    terminal_send(game, "x4");
    terminal_wait_gone(game, "4?");
    terminal_wait(game, "Player 1 Reach 0");
}

TEST(two_players_keep_a_suspect_each)
{
    g_autoptr(Terminal) game = seat_two_players(80, 24);
    terminal_press(game, "zx4", "4?");
    terminal_press(game, "1", "Player 2's turn");
    terminal_wait_gone(game, "4?");
    terminal_press(game, "3", "4?");
}

TEST(a_duel_continues_under_its_own_rules)
{
    g_autoptr(Terminal) first = seat_two_players(80, 24);
    terminal_press(first, "1313c2", "Player 1 calls: 1 left");
    terminal_quit(first);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--continue"));
    terminal_wait(game, "Player 1 calls: 1 left");
    terminal_press(game, "5", "ran out of reach");
}

TEST(a_released_save_opens_with_its_names_score_and_call)
{
    g_autofree char *sample = read_file(SOURCE_DIR "/tests/formats/v2/duel.ini");
    write_file(state_path("games/duel-4971b48e25.ini"), sample);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--continue"));
    terminal_wait(game, "Round 2/4   Zoë: 1  ▶Player 2: 0");
    terminal_wait(game, "Player 2 Reach 2 │ 1   1   c");
    terminal_wait(game, "Player 2 calls: 2 left");
}

TEST(a_released_save_has_no_resting_card_until_the_next_match)
{
    g_autofree char *sample = read_file(SOURCE_DIR "/tests/formats/v2/duel.ini");
    write_file(state_path("games/duel-4971b48e25.ini"), sample);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--continue"));
    terminal_wait(game, "Player 2 calls: 2 left");
    terminal_press(game, "c1", "Player 2 Reach 3");
    terminal_press(game, "n", "Round 1/4");
    terminal_press(game, "    ", "Reach 0");
    terminal_press(game, "11", "Card 1 is resting");
}

/* Gives the computer no pause: a move out of turn only makes it move. */
static void play_a_round(Terminal *game, Match *match)
{
    const Duel *duel = match->state;
    const Round *round = duel_round(duel);
    g_autofree char *heading = g_strdup_printf("Round %d/4", duel->series.current + 1);
    g_autoptr(GString) keys = g_string_new(NULL);
    while (round->ending == ROUND_OPEN) {
        bool is_own = round->turn != COMPUTER_SEAT;
        char move = is_own ? computer_faultless_move(round, SKILL_HARD, 1)
                           : (char)duel_rules.think(duel, SKILL_EASY, match->seed);
        g_string_append_c(keys, is_own ? move : '1');
        ck_assert(match_play(match, (Move){round->turn, .code = move}));
    }
    terminal_wait(game, heading);
    terminal_press(game, keys->str,
                   round_winner(round) ? "Computer wins the round" : "Player 1 wins the round");
}

TEST(a_good_reader_beats_the_easy_computer_with_no_curtain_and_is_counted)
{
    g_autoptr(Match) match = match_new(&duel_rules, "", 4, SEATS);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(DUEL, "--computer", "easy"));
    terminal_wait(game, "Your target: card 8");
    play_a_round(game, match);
    while (match_play(match, (Move){.code = MOVE_READY})) {
        terminal_send(game, " ");
        play_a_round(game, match);
    }
    terminal_wait(game, "Player 1 wins the match");
    ck_assert(!strstr(game->received->str, "only"));
    terminal_quit(game);
    expect_output(WORDS("--stats"), "Duels with the computer\n  easy: Won 1, Drawn 0, Lost 0\n");
}

TEST(the_menu_offers_duel_first_with_a_lesson)
{
    g_autoptr(Terminal) game = terminal_play(60, 20, WORDS(NULL));
    terminal_wait(game, "Welcome");
    terminal_send(game, "n");
    terminal_wait_gone(game, "Welcome");
    terminal_click_text(game, "Two players");
    terminal_wait(game, "▶ Duel");
    terminal_send(game, "\r");
    terminal_click_text(game, "Take the lesson");
    terminal_wait(game, "Press 1.");
    terminal_press(game, "2", "Not that one");
    terminal_press(game, "1", "pencil it in.");
    terminal_press(game, "x6", "press 8.");
    terminal_press(game, "6", "Card 6 is resting");
    terminal_press(game, "8", "Press c.");
    terminal_press(game, "c", "press 3.");
    terminal_press(game, "3", "Press 6.");
    terminal_press(game, "6", "That is Duel.");
    terminal_wait(game, "You suspected 6");
    terminal_send(game, " ");
    terminal_click_text(game, "Start a new game");
    terminal_wait(game, "For Player 1 only");
}
