/* tests/formats holds a sample of every released format. Each must open in every later release. */
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "support/game.h"
#include "support/reference.h"
#include "support/suite.h"
#include "support/tamper.h"

static void install_sample(const char *name, const char *path)
{
    g_autofree char *sample = g_build_filename(SOURCE_DIR, "tests/formats/v1", name, NULL);
    g_autofree char *text = read_file(sample);
    write_file(path, text);
}

/* Puts a whole version's folder in place of the player's. */
static void install_folder(const char *version)
{
    g_autofree char *samples = g_build_filename(SOURCE_DIR, "tests/formats", version, NULL);
    g_autoptr(Result) copied = run_command(WORDS(
        "sh", "-c", "rm -rf \"$2\"; mkdir -p \"$2\"; cp -R \"$1\"/* \"$2\"; chmod -R u+w \"$2\"",
        "sh", samples, state_path("")));
    ck_assert_int_eq(copied->status, 0);
}

static const char *const samples[][2] = {
    {"solitaire.ini", "Moves 5"},
    {"daily.ini", "2026-12-30"},
    {"versus.ini", "Ada toggled 3. Zoë's turn"},
    {"nim.ini", "Computer took 2 from row 2."},
};

TEST_EACH(released_saves_open, G_N_ELEMENTS(samples))
{
    install_sample(samples[_i][0], state_path(samples[_i][0]));
    for (int visit = 0; visit < 2; visit++) {
        g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--continue"));
        terminal_wait(game, samples[_i][1]);
    }
}

TEST(released_themes_and_photo_saves_open)
{
    write_patchwork_folder(scratch_path(".local/share/imagenim/themes/quilt"), 8, 1);
    install_sample("theme.ini", scratch_path(".local/share/imagenim/themes/quilt/theme.ini"));
    install_sample("photos.ini", state_path("solitaire.ini"));
    for (int visit = 0; visit < 2; visit++) {
        g_autoptr(Terminal) game = terminal_play(160, 50, WORDS("--continue"));
        terminal_wait(game, "Moves 1");
        terminal_wait(game, "Patch");
    }
}

TEST(released_stats_and_settings_open)
{
    install_sample("stats.ini", state_path("stats.ini"));
    install_sample("settings.ini", state_path("settings.ini"));
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(NULL));
    terminal_wait(game, "▶ Two players");
    terminal_press(game, "\r", "▶ Duel");
    terminal_press(game, "\r", "Computer, hard");
    terminal_wait(game, "‹ Versus ›");
    terminal_press(game, "m", "Themes");
    terminal_click_text(game, "Stats");
    terminal_wait(game, "3 cards     ▇▇▇▇▅▅▅▅▅▅▅▅▅▅▃▃▃▃▃▃▁▁");
}

/* As release 1.0 printed them from its sample, on the day after its last daily. */
static const char sample_stats[] =
    "Games 34\nFirst tries 32\nDaily streak 3\nBest streak 5\nLadder at 4 cards\n\n"
    "By card count\n"
    "  2 cards: Perfect 9, Great 3, Good 0, Solved 0\n"
    "  3 cards: Perfect 2, Great 5, Good 3, Solved 1\n"
    "  5 cards: Perfect 0, Great 0, Good 2, Solved 6\n"
    "  6 cards: Perfect 0, Great 1, Good 0, Solved 0\n\n"
    "By theme\n  zion: Perfect 11, Great 9, Good 5, Solved 7\n\n"
    "Versus the computer\n  easy: Won 3, Drawn 1, Lost 0\n  hard: Won 1, Drawn 0, Lost 4\n\n"
    "Nim with the computer\n  medium: Won 2, Drawn 0, Lost 0\n";

static Tamper *start_on_the_next_day(void)
{
    g_setenv("TZ", "UTC", TRUE);
    Tamper *tamper = tamper_start();
    tamper_set_date(tamper, "2026-12-25T12:00:00");
    return tamper;
}

static void expect_the_samples_whole(void)
{
    g_autoptr(Result) stats = run_game(WORDS("--stats"));
    ck_assert_str_eq(stats->out, sample_stats);
    ck_assert_str_eq(stats->err, "");
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(NULL));
    terminal_wait(game, "Streak 3");
    terminal_press(game, "\r", "1 of 4");
    static const char *const rows[] = {"Hard, at move 5", "Daily 12-30", "Round 1", "Classic Nim"};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        terminal_wait(game, rows[i]);
}

TEST(version_1_migrates_whole_wherever_it_is_killed)
{
    Tamper *tamper = start_on_the_next_day();
    bool was_killed = true;
    int steps = 0;
    while (was_killed) {
        install_folder("v1");
        tamper->steps_to_live = ++steps;
        g_autoptr(Terminal) first = terminal_play(80, 24, WORDS("--stats"));
        was_killed = terminal_wait_exit(first) == -SIGKILL;
        tamper->steps_to_live = 0;
        expect_the_samples_whole();
        ck_assert(!g_file_test(state_path("solitaire.ini"), G_FILE_TEST_EXISTS));
    }
    ck_assert_int_gt(steps, 16);
}

TEST(version_1_is_kept_and_played_while_nothing_can_be_written)
{
    start_on_the_next_day()->is_read_only = true;
    install_folder("v1");
    expect_output(WORDS("--stats"), sample_stats);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--daily=2026-12-30"));
    terminal_wait(game, "Moves 1");
    terminal_quit(game);
    start_on_the_next_day();
    expect_the_samples_whole();
}

TEST(a_running_streak_goes_on_after_migration)
{
    start_on_the_next_day();
    install_folder("v1");
    g_autofree Answer *answer = ask_answer(WORDS("--daily"));
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--daily"));
    terminal_wait(game, "Moves 0");
    terminal_press(game, answer->solution, "Daily streak: 4");
}

/* Version 1 has no last line to miss, but its counts must add up. */
TEST_EACH(no_cut_of_version_1_stats_reads_as_smaller_totals_without_a_word, SLICES)
{
    start_on_the_next_day();
    g_autofree char *whole = read_file(SOURCE_DIR "/tests/formats/v1/stats.ini");
    for (size_t length = _i; length < strlen(whole) - 1; length += SLICES) {
        g_autofree char *cut = g_strndup(whole, length);
        write_file(state_path("stats.ini"), cut);
        g_autoptr(Result) stats = run_game(WORDS("--stats"));
        ck_assert_msg(strstr(stats->err, "stats.ini"), "cut at %zu", length);
        ck_assert(!strstr(cut, "Rung=4\n") || strstr(stats->out, "First tries 32"));
        remove(state_path("stats.ini.damaged"));
    }
}

TEST(version_2_opens_whole)
{
    static const char *const rows[] = {
        "Hard, at move 5", "Easy, at move 0", "Riddles", "Versus", "Duel", "0,3,5,7, at move 1"};
    start_on_the_next_day();
    install_folder("v2");
    expect_output(WORDS("--stats"), "Games 1\nFirst tries 1\nDaily streak 1\n");
    expect_output(WORDS("--stats"), "Campaign 1 of 48\n  Riddle streak 1\n");
    expect_output(WORDS("--stats"), "Runs 1\n  Best today 4\n");
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(NULL));
    terminal_wait(game, "Welcome");
    terminal_press(game, "n\r", "1 of 6");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        terminal_wait(game, rows[i]);
    g_autoptr(Terminal) daily = terminal_play(80, 24, WORDS("--riddle", "--daily"));
    terminal_wait(daily, " Perfect ");
}

TEST(version_3_opens_whole)
{
    static const char *const rows[] = {"Round 1, at 0-0", "No. 13, at move 1", "2,4,5, at move 1",
                                       "Board 1/5, 3 lives", "Mirror, at move 1"};
    g_setenv("TZ", "UTC", TRUE);
    tamper_set_date(tamper_start(), "2026-12-30T12:00:00");
    install_folder("v3");
    expect_output(WORDS("--stats"), "Games 2\nFirst tries 2\nDaily streak 1\n");
    expect_output(WORDS("--stats"), "By twist\n  dominoes: Perfect 1,");
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(NULL));
    terminal_wait(game, "Continue");
    terminal_press(game, "\r", "1 of 5");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        terminal_wait(game, rows[i]);
    terminal_press(game, "\r", "Your target: card 8");
    g_autoptr(Terminal) daily = terminal_play(80, 24, WORDS("--daily"));
    terminal_wait(daily, " Perfect ");
}
