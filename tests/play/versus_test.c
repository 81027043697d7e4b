/* Versus on a pty. */
#include <string.h>

#include "rules/duel.h"
#include "support/game.h"
#include "support/suite.h"
#include "support/tamper.h"
#include "ui/layout.h"

/* The first round mixes 2 5 7, and the targets are 8 and 4. */
#define MATCH "--versus", "--seed", "4"

static void pass_the_hand_over(Terminal *game)
{
    terminal_wait(game, "For Player 1 only");
    terminal_press(game, "  ", "For Player 2 only");
    terminal_press(game, "  ", "Turn 1/40");
}

TEST(each_target_shows_to_its_owner_alone)
{
    g_autofree Answer *answer = ask_answer(WORDS(MATCH));
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(MATCH));
    terminal_wait(game, "Player 2, look away.");
    ck_assert(!strstr(game->received->str, "38;2;"));
    terminal_press(game, " ", "Your target: card 8");
    terminal_press(game, " ", "Player 1, look away.");
    terminal_wait_gone(game, "Your target:");
    terminal_press(game, " ", "Your target: card 4");
    terminal_send(game, " ");
    wait_for_board(game, answer);
    terminal_press(game, "1p", "For Player 2 only");
    terminal_press(game, " ", "Your target: card 4");
    terminal_press(game, " ", "Player 1 toggled 1. Player 2's turn");
}

/* One that deals the same first mix as seed 4 does. */
static int seed_with_other_targets(void)
{
    for (int seed = 0;; seed++) {
        Duel duel = {0};
        versus_rules.deal(&duel, "", seed, SEATS);
        const Round *round = duel_round(&duel);
        if (round->start == 0x52 && round->targets[0] != 7 && round->targets[1] != 3)
            return seed;
    }
}

TEST(the_board_is_the_same_whichever_targets_were_dealt)
{
    g_autoptr(Terminal) first = terminal_play(80, 24, WORDS(MATCH));
    pass_the_hand_over(first);
    terminal_press(first, "1", "Turn 2/40");
    terminal_quit(first);
    g_autofree char *path = only_file_in(state_path("games")), *save = read_file(path);
    g_autoptr(GString) other_targets = g_string_new(save);
    g_autofree char *seed = g_strdup_printf("Seed=%d\n", seed_with_other_targets());
    ck_assert_int_eq(g_string_replace(other_targets, "Seed=4\n", seed, 1), 1);
    g_autofree char *sent = NULL;
    for (int deal = 0; deal < 2; deal++) {
        write_file(path, deal ? other_targets->str : save);
        g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--continue"));
        game->is_mute = true;
        terminal_wait(game, "Turn 2/40");
        terminal_press(game, "3", "Turn 3/40");
        terminal_press(game, "z", "▶3");
        terminal_quit(game);
        ck_assert(!sent || strcmp(sent, game->received->str) == 0);
        g_free(sent);
        sent = g_strdup(game->received->str);
    }
}

static const struct {
    const char *keys, *verdict, *why;
} endings[] = {
    {"c2578", "Player 1 wins the round", "called, and read the canvas right"},
    {"c253", "Player 2 wins the round", "card 3 led away"},
    {"2574", "Player 2 wins the round", "toggled 4 and made the target"},
    {"2578", "Player 1 wins the round", "made the other target"},
    {"1111111111111111111111111111111111111111", "The round is a draw", "40 turns"},
};

TEST_EACH(a_round_ends_and_reveals_both_targets, G_N_ELEMENTS(endings))
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(MATCH));
    pass_the_hand_over(game);
    terminal_press(game, endings[_i].keys, endings[_i].verdict);
    terminal_wait(game, endings[_i].why);
    terminal_wait(game, "Card 8: Player 1");
    terminal_wait(game, "Card 4: Player 2");
}

TEST_EACH(a_whole_match_is_four_rounds_and_may_end_level, 2)
{
    Duel duel = {0};
    ck_assert(versus_rules.deal(&duel, "", 4, SEATS));
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(MATCH));
    for (int index = 0; index < MOST_ROUNDS; index++) {
        const Round *round = &duel.rounds[index];
        Mix needed = round->start ^ mix_of(round->targets[round->turn]);
        bool blunders = _i && index == 1;
        pass_the_hand_over(game);
        terminal_send(game, "c");
        for (int place = 0; place < PLACES; place++)
            if (mix_has(needed, place) != blunders)
                terminal_send(game, (char[]){'1' + place, '\0'});
        terminal_wait(game, "wins the round");
        if (index + 1 < MOST_ROUNDS)
            terminal_send(game, " ");
    }
    terminal_wait(game, _i ? "Player 1: 3  ·  Player 2: 1" : "Player 1: 2  ·  Player 2: 2");
    terminal_wait(game, _i ? "Player 1 wins the match" : "The match is a draw");
    terminal_press(game, "n", "Round 1/4");
}

TEST(plain_rules_have_no_call_and_versus_has_no_undo_hint_or_explore)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(MATCH, "--no-call"));
    pass_the_hand_over(game);
    terminal_press(game, "c1uie3", "Turn 3/40");
    ck_assert(!terminal_shows(game, "c call"));
}

TEST(a_typed_name_stays_text)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(MATCH));
    terminal_wait(game, "For Player 1 only");
    terminal_press(game, "nq%sé\001x\177 long names end\r", "For q%sé long na only");
}

TEST(the_computer_moves_by_itself_and_says_so)
{
    g_autoptr(Terminal) game =
        terminal_play(80, 24, WORDS("--computer", "easy", "--seed", "4", "--no-call"));
    terminal_wait(game, "Your target: card 8");
    terminal_press(game, "1", "Computer toggled");
    terminal_press(game, "11", "Turn 5/40");
    terminal_wait(game, "Computer toggled");
    terminal_wait(game, "Your target: card 8");
    ck_assert(!strstr(game->received->str, "only"));
}

static bool is_players_turn_or_over(Terminal *game, const void *unused G_GNUC_UNUSED)
{
    return terminal_shows(game, "▶Player 1") || terminal_shows(game, "wins the round");
}

TEST(a_double_click_never_shows_the_other_target)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(MATCH));
    terminal_wait(game, "For Player 1 only");
    for (int click = 0; click < 3; click++)
        terminal_click(game, 40, 10);
    terminal_wait(game, "Your target: card 8");
    terminal_click_text(game, "go on");
    terminal_wait(game, "Player 1, look away.");
    terminal_wait_gone(game, "go on");
}

TEST(a_match_against_the_computer_is_counted)
{
    tamper_start()->skips_pauses = true;
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--computer", "hard", "--seed", "4"));
    /* Calling and toggling one card twice loses a round. */
    for (int round = 0; round < MOST_ROUNDS; round++) {
        g_autofree char *heading = g_strdup_printf("Round %d/4", round + 1);
        terminal_press(game, round ? " " : "", heading);
        terminal_wait_until(game, is_players_turn_or_over, NULL, "the computer");
        if (!terminal_shows(game, "wins the round"))
            terminal_send(game, "c11");
        terminal_wait(game, "Computer wins the round");
    }
    terminal_wait(game, "Computer wins the match");
    terminal_quit(game);
    expect_output(WORDS("--stats"), "Versus the computer\n  hard: Won 0, Drawn 0, Lost 1\n");
}
