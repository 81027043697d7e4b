/* Rush on a pty. The test moves the game's clock. */
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>

#include "engine/code.h"
#include "rules/rush.h"
#include "support/game.h"
#include "support/suite.h"
#include "support/tamper.h"

/* Seed 7 begins 4 6, 2 5, 2 4, 2 5 8. */
#define SEED_7 "--rush", "--seed", "7"
#define NO_MOVE "zz"

static Tamper *tamper;

static Terminal *start(const char *const *flags)
{
    tamper = tamper ? tamper : tamper_start();
    Terminal *game = terminal_play(80, 24, flags);
    terminal_wait(game, "Press Space to start.");
    terminal_press(game, " ", "Find 2");
    return game;
}

static void press_after(Terminal *game, int milliseconds, const char *keys, const char *text)
{
    tamper_pass(tamper, milliseconds);
    terminal_press(game, keys, text);
}

/* Makes the first `goal` right toggles of a run, `pause` apart. */
static void score_up(Terminal *game, uint64_t seed, int goal, int pause)
{
    for (int puzzle = 0, made = 0; made < goal; puzzle++) {
        for (Mix left = rush_deal(seed, puzzle).mix; left && made < goal; left &= left - 1) {
            g_autofree char *text = g_strdup_printf("Score %d ", ++made);
            press_after(game, pause, (char[]){(char)('1' + mix_first(left)), '\0'}, text);
        }
    }
}

static void run_out(Terminal *game)
{
    press_after(game, 2 * RUSH_MS, "1", "Accuracy");
}

static void play_run(const char *seed, int score)
{
    g_autoptr(Terminal) game = start(WORDS("--rush", "--seed", seed));
    score_up(game, g_ascii_strtoull(seed, NULL, 10), score, 20000);
    run_out(game);
    terminal_quit(game);
}

static void wait_for_puzzle(Terminal *game, uint64_t seed, int puzzle, Mix made)
{
    Deal deal = rush_deal(seed, puzzle);
    deal.mix ^= made;
    g_autofree Answer *answer = ask_answer(WORDS("--code", code_write(&deal).text));
    wait_for_board(game, answer);
}

TEST(solve_prints_forty_solutions_whatever_the_theme)
{
    g_autoptr(Result) all = run_game(WORDS(SEED_7, "--solve"));
    g_autoptr(Result) one = run_game(WORDS(SEED_7, "--theme", "bryce", "--solve"));
    g_auto(GStrv) lines = g_strsplit(all->out, "\n", -1);
    ck_assert(g_str_has_prefix(all->out, "4 6\n2 5\n2 4\n2 5 8\n3 5 6\n2 3 6\n4 7 8\n4 6 7 8\n"));
    ck_assert_int_eq(g_strv_length(lines), 41);
    ck_assert_int_eq(strlen(lines[39]), strlen("1 2 3 4 5"));
    ck_assert_str_eq(one->out, all->out);
    expect_failure(WORDS("--rush", "--hard"), 2, "do not go together");
    expect_failure(WORDS("--rush", "--versus"), 2, "do not go together");
}

TEST(the_cards_are_covered_and_the_clock_stands_until_space)
{
    tamper = tamper_start();
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(SEED_7));
    terminal_wait(game, "Score 0  Time 3:00");
    press_after(game, 2 * RUSH_MS, "46?", "Nothing stops");
    terminal_press(game, "?", "Press Space to start.");
    ck_assert(terminal_shows(game, "Score 0  Time 3:00") && !strstr(game->received->str, "▀"));
    terminal_press(game, "  ", "Find 2");
    wait_for_puzzle(game, 7, 0, 0);
    terminal_wait(game, "Time 2:5");
    ck_assert(!terminal_shows(game, "×"));
}

TEST(a_right_toggle_stays_a_wrong_one_costs_and_a_combo_pays)
{
    g_autoptr(Terminal) game = start(WORDS(SEED_7));
    terminal_press(game, "441", "Score 1  Time 2:4");
    terminal_wait(game, "Combo 0/5");
    terminal_wait(game, "×");
    wait_for_puzzle(game, 7, 0, mix_of(3));
    terminal_press(game, "6", "Score 2");
    wait_for_puzzle(game, 7, 1, 0);
    terminal_press(game, "25", "Score 4");
    terminal_press(game, "24", "+3 s");
    terminal_wait(game, "Combo 5/12  Find 3");
}

TEST(keys_typed_ahead_do_not_land_on_the_next_puzzle)
{
    g_autoptr(Terminal) game = start(WORDS(SEED_7));
    terminal_press(game, "46213", "Score 2");
    run_out(game);
    terminal_wait(game, "Score 2  ·  Accuracy 100%  ·  Best combo 2");
}

TEST(a_key_that_crosses_the_new_puzzle_on_a_slow_line_does_not_land)
{
    g_autoptr(Terminal) game = start(WORDS(SEED_7));
    terminal_press(game, "4", "Score 1");
    game->is_mute = true;
    tamper->steady_stopped_at = g_get_monotonic_time(); /* so that its patience cannot run out */
    terminal_press(game, "6", "Score 2");
    terminal_press(game, "1\033[?1;2c2", "Score 3");
    tamper->steady_stopped_at = 0;
    run_out(game);
    terminal_wait(game, "Score 3  ·  Accuracy 100%");
}

TEST(the_clock_runs_under_a_popup)
{
    g_autoptr(Terminal) game = start(WORDS(SEED_7));
    terminal_press(game, "?", "Nothing stops");
    press_after(game, 120000, "?", "Time 0:5");
    press_after(game, 60000, "4", "Score 0  ·  Accuracy 0%");
}

TEST(the_clock_runs_through_ctrl_z)
{
    tamper = tamper_start();
    g_setenv("PS1", "ready> ", TRUE);
    g_setenv("GAME", GAME_PATH, TRUE);
    g_setenv("LC_MESSAGES", "C", TRUE);
    g_autoptr(Terminal) shell = terminal_run(80, 24, WORDS("bash", "--norc", "--noediting", "-i"));
    terminal_wait(shell, "ready> ");
    terminal_press(shell, "\"$GAME\" --rush\r", "Press Space");
    terminal_press(shell, " ", "Find 2");
    terminal_press(shell, "\032", "Stopped");
    press_after(shell, 120000, "fg\r", "Time 0:5");
}

TEST(pressing_every_key_in_turn_spends_the_clock_on_five_puzzles)
{
    static const char *const scores[] = {"Score 2", "Score 4", "Score 6", "Score 9", "Score 12"};
    g_autoptr(Terminal) game = start(WORDS(SEED_7));
    for (size_t puzzle = 0; puzzle < G_N_ELEMENTS(scores); puzzle++)
        terminal_press(game, "12345678", scores[puzzle]);
    terminal_press(game, "12345678", "Score 12  ·  Accuracy 40%");
}

TEST(the_costliest_puzzle_opens_in_the_teaching_view)
{
    g_autoptr(Terminal) game = start(WORDS(SEED_7));
    score_up(game, 7, 3, 1000);
    press_after(game, 60000, "75", "Score 4");
    terminal_press(game, "r", "End this run?");
    terminal_press(game, "y", "Score 4  ·  Accuracy 80%  ·  Best combo 3");
    terminal_wait(game, "▶ Puzzle 2    7");
    terminal_wait(game, "The mix: 2 5");
    terminal_press(game, "\r", "5 Lavender Rows is in the canvas");
    terminal_press(game, "  ", "is missing");
    terminal_press(game, ESCAPE, "cost most");
    terminal_click_text(game, "Puzzle 1 ");
    terminal_wait_gone(game, "cost most");
    terminal_wait(game, "Puzzle 1");
    terminal_press(game, ESCAPE, "The mix: 4 6");
}

TEST(the_best_run_keeps_pace_and_a_repeated_seed_sets_no_record)
{
    play_run("7", 3);
    g_autoptr(Terminal) game = start(WORDS(SEED_7));
    terminal_wait(game, "Best pace   0");
    press_after(game, 41000, NO_MOVE, "Best pace   2");
    terminal_wait(game, "2 behind");
    score_up(game, 7, 6, 1000);
    run_out(game);
    terminal_wait(game, "A repeated seed sets no record.");
    terminal_quit(game);
    ck_assert(
        strstr(game->received->str, "imagenim Rush 6 (replay) 🟩🟩🟩 --rush --seed 7\r\n"));
    expect_output(WORDS("--stats"), "Rush\n  Runs 2\n  Best today 3\n");
}

TEST(a_stored_best_keeps_its_pace_and_its_seed)
{
    write_file(state_path("stats.ini"),
               "[Stats]\nVersion=2\n[Games]\n"
               "rush-1=rush;2026-12-25;;f;225a6f9a;95;4;0;3;;;;7 186:4 395:6 899:1 91000:2;\n"
               "[End]\nWhole=true\n");
    g_autoptr(Terminal) game = start(WORDS(SEED_7));
    terminal_wait(game, "Best pace   2");
    press_after(game, 91000, NO_MOVE, "Best pace   3");
    run_out(game);
    terminal_wait(game, "A repeated seed");
}

TEST(bests_are_kept_for_the_day_the_week_and_all_time)
{
    static const char *const dates[] = {"2027-01-03T12:00:00", "2027-01-04T12:00:00",
                                        "2027-01-10T12:00:00"};
    tamper = tamper_start();
    for (int run = 0; run < 3; run++) {
        tamper_set_date(tamper, dates[run]);
        play_run((char[]){(char)('1' + run), '\0'}, 3 - run);
    }
    expect_output(WORDS("--stats"), "Best today 1\n  Best this week 2\n  Best of all time 3\n");
    g_autoptr(Terminal) menu = terminal_play(80, 24, WORDS("--color", "256"));
    terminal_wait(menu, "Welcome");
    terminal_send(menu, "n");
    terminal_click_text(menu, "Stats");
    terminal_wait(menu, "Recent games");
    terminal_click_text(menu, "Rush");
    terminal_wait(menu, "Best this week 2");
    terminal_wait(menu, "0│ ███ ███ ███ ");
}

TEST(a_held_space_starts_the_clock_and_toggles_nothing)
{
    g_autoptr(Terminal) game = start(WORDS(SEED_7));
    press_after(game, 500, "        4", "Score 1");
    run_out(game);
    terminal_wait(game, "Score 1  ·  Accuracy 100%");
}

TEST_EACH(a_run_that_is_left_is_over_and_its_seed_is_spent, 3)
{
    g_autoptr(Terminal) game = start(WORDS(SEED_7));
    terminal_press(game, "4", "Score 1");
    if (_i == 0) {
        terminal_press(game, "q", "A run that is left is over.");
        terminal_send(game, "y");
    } else {
        kill(game->pid, _i == 1 ? SIGHUP : SIGKILL);
    }
    terminal_wait_exit(game);
    g_autoptr(Terminal) resumed = terminal_play(80, 24, WORDS("--continue"));
    ck_assert_int_eq(terminal_wait_exit(resumed), 1);
    play_run("7", 2);
    expect_output(WORDS("--stats"), "Best of all time 1\n");
    expect_output(WORDS("--stats"), "Runs 2\n");
}

TEST(a_killed_run_counts_once_on_its_own_day_and_for_good)
{
    tamper = tamper_start();
    tamper_set_date(tamper, "2026-01-05T12:00:00");
    g_autoptr(Terminal) game = start(WORDS(SEED_7));
    terminal_press(game, "46", "Score 2");
    kill(game->pid, SIGKILL);
    terminal_wait_exit(game);
    expect_output(WORDS("--stats"), "Runs 1\n  Best today 2\n");
    tamper_set_date(tamper, "2026-01-08T12:00:00");
    for (int look = 0; look < 2; look++)
        expect_output(WORDS("--stats"), "Runs 1\n  Best today 0\n  Best this week 2\n");
    g_autofree char *finished = only_file_in(state_path("finished"));
}

TEST(a_friends_line_opens_the_same_run_from_the_menu)
{
    g_autoptr(Terminal) first = start(WORDS(SEED_7, "--theme", "bryce"));
    terminal_press(first, "146", "Score 2");
    terminal_wait(first, "Bryce");
    run_out(first);
    terminal_quit(first);
    const char *line = "imagenim Rush 2 🟥 --rush --seed 7 --theme bryce";
    ck_assert(strstr(first->received->str, line));
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--player", "friend"));
    terminal_wait(game, "Welcome");
    terminal_send(game, "n");
    terminal_click_text(game, "Rush");
    terminal_click_text(game, "friend's run");
    terminal_press(game, "seven\r", "That has no seed.");
    terminal_send(game, "\025");
    terminal_send(game, line);
    terminal_press(game, "\r", "Press Space to start.");
    terminal_press(game, " 46", "Score 2");
    terminal_wait(game, "Bryce");
}

TEST(a_run_goes_on_when_its_photos_vanish)
{
    const char *folder = scratch_path("photos");
    g_autoptr(Result) made = run_game(WORDS("--mix", "3", "--export", folder));
    g_autoptr(Terminal) game = start(WORDS(SEED_7, "--theme", folder));
    ck_assert_int_eq(g_rename(folder, scratch_path("gone")), 0);
    score_up(game, 7, 4, 1000);
    terminal_wait(game, "No new cards");
    press_after(game, 1000, "24", "Score 6");
}
