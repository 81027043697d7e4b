/* No game or result is lost to another game, another window, a failed write or a wrong clock. */
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "store/shelf.h"
#include "support/game.h"
#include "support/suite.h"
#include "support/tamper.h"

#define HARD WORDS("--hard", "--seed", "7")
#define HARD_SOLUTION "134678"

static Terminal *open_game(const char *const *flags, const char *opening)
{
    Terminal *game = terminal_play(80, 24, flags);
    terminal_wait(game, opening);
    return game;
}

/* Opens a game, presses `keys`, and quits once it shows `result`. */
static void play(const char *const *flags, const char *opening, const char *keys,
                 const char *result)
{
    g_autoptr(Terminal) game = open_game(flags, opening);
    terminal_press(game, keys, result);
    terminal_quit(game);
}

static void solve_daily(const char *result)
{
    g_autofree Answer *answer = ask_answer(WORDS("--daily"));
    play(WORDS("--daily"), "Moves 0", answer->solution, result);
}

static Tamper *start_at(const char *local_time)
{
    g_setenv("TZ", "UTC", TRUE);
    Tamper *tamper = tamper_start();
    tamper_set_date(tamper, local_time);
    return tamper;
}

TEST(a_daily_finished_in_one_window_stays_finished_and_the_other_catches_up)
{
    start_at("2026-03-04T12:00:00");
    g_autofree Answer *answer = ask_answer(WORDS("--daily"));
    g_autoptr(Terminal) first = open_game(WORDS("--daily"), "Moves 0");
    g_autoptr(Terminal) second = open_game(WORDS("--daily"), "Moves 0");
    terminal_press(first, answer->solution, "Daily streak: 1");
    terminal_press(second, answer->wrong, "Daily streak: 1");
    terminal_quit(first);
    terminal_quit(second);
    play(WORDS("--daily"), "Perfect", "", "Daily streak: 1");
    expect_output(WORDS("--stats"), "Games 1\nFirst tries 1\nDaily streak 1");
}

TEST_EACH(an_unfinished_daily_is_kept_beside_another_days, 2)
{
    Tamper *tamper = start_at("2026-03-04T12:00:00");
    play(WORDS("--daily"), "Moves 0", "11", "Moves 2");
    tamper_set_date(tamper, _i ? "2026-03-03T22:00:00" : "2026-03-05T12:00:00");
    play(WORDS("--daily"), "Moves 0", "1", "Moves 1");
    play(WORDS("--continue"), "Moves 1", "", _i ? "2026-03-03" : "2026-03-05");
    play(WORDS("--daily=2026-03-04"), "Moves 2", "", "2026-03-04");
}

TEST(continue_offers_an_earlier_game_once_the_later_is_finished)
{
    play(WORDS("--mix", "8", "--seed", "1"), "Moves 0", "12345", "Moves 5");
    play(HARD, "Moves 0", "1", "Moves 1");
    play(WORDS("--continue"), "Moves 1", "34678", "Perfect");
    play(WORDS("--continue"), "Moves 5", "678", "Perfect");
    expect_output(WORDS("--stats"), "Games 2\nFirst tries 2\n");
}

TEST(the_shelf_keeps_the_latest_fifty_and_every_daily)
{
    enum { GAMES = SHELF_ROOM + 3 };
    play(WORDS("--daily=2026-03-04"), "Moves 0", "11", "Moves 2");
    g_autoptr(Terminal) game = open_game(HARD, "Moves 0");
    for (int i = 0; i < GAMES; i++)
        terminal_send(game, i ? "n1" : "1");
    terminal_press(game, "m\r", "1 of 51");
    terminal_press(game, UP, "▶ Daily 03-04");
    terminal_press(game, "\r", "Moves 2");
    terminal_quit(game);
    play(HARD, "Moves 0", HARD_SOLUTION, "a replay");
}

TEST(continue_lists_every_unfinished_game_with_its_picture)
{
    play(HARD, "Moves 0", "1", "Moves 1");
    play(WORDS("--nim"), "Classic Nim", "\r", "took 1");
    g_autoptr(Terminal) game = open_game(WORDS("--continue"), "took 1");
    terminal_press(game, "m\r", "1 of 2");
    terminal_wait(game, "0,3,5,7, at move 1");
    terminal_press(game, DOWN, "Solitaire, zion");
    g_autofree Answer *answer = ask_answer(HARD);
    card_toggle(&answer->canvas, &answer->cards[0]);
    terminal_wait_picture(game, (Rect){38, 3, 40, 15}, &answer->canvas);
    terminal_press(game, "\r", "Moves 1");
}

TEST(a_window_whose_write_failed_erases_nothing_that_others_recorded)
{
    Tamper *own = start_at("2026-03-04T12:00:00");
    g_autoptr(Terminal) first = open_game(WORDS("--mix", "8", "--seed", "100"), "Moves 0");
    own->is_read_only = true;
    terminal_press(first, "12345678", "Cannot save");
    start_at("2026-03-04T12:00:00");
    solve_daily("Daily streak: 1");
    play(WORDS("--mix", "8", "--seed", "1"), "Moves 0", "12345678n12345678n12345678n1", "Moves 1");
    own->is_read_only = false;
    terminal_press(first, "n", "Moves 0");
    terminal_press(first, "12345678", "Perfect");
    terminal_quit(first);
    expect_output(WORDS("--stats"), "Games 6\nFirst tries 6\nDaily streak 1\n");
}

TEST_EACH(a_win_that_could_not_be_written_is_written_once_it_can_be, 2)
{
    Tamper *tamper = tamper_start();
    g_autoptr(Terminal) game = open_game(HARD, "Moves 0");
    tamper->is_read_only = true;
    terminal_press(game, HARD_SOLUTION, "Perfect");
    terminal_press(game, "q", "will be lost");
    terminal_send(game, "n");
    terminal_wait_gone(game, "will be lost");
    tamper->is_read_only = false;
    if (_i)
        kill(game->pid, SIGHUP);
    else
        terminal_send(game, "q");
    ck_assert_int_eq(terminal_wait_exit(game), _i ? 128 + SIGHUP : 0);
    expect_output(WORDS("--stats"), "Games 1\nFirst tries 1\n");
}

TEST(an_idle_game_that_was_not_saved_does_not_say_that_it_was)
{
    Tamper *tamper = tamper_start();
    tamper->is_read_only = true;
    g_autoptr(Terminal) game =
        open_game(WORDS("--restricted", "--player", "ada", "--hard"), "Moves 0");
    terminal_press(game, "1", "Moves 1");
    tamper_pass(tamper, 16 * 60 * 1000);
    terminal_wait_exit(game);
    ck_assert(terminal_shows(game, "could not be written") && !terminal_shows(game, "saved"));
}

TEST(a_seed_that_was_moved_in_is_a_replay)
{
    play(WORDS("--easy", "--seed", "101"), "Moves 0", "134", "Moves 3");
    play(WORDS("--easy", "--seed", "101"), "Moves 0", "72", "a replay");
    expect_output(WORDS("--stats"), "Games 1\nFirst tries 0\n");
}

TEST_EACH(a_daily_that_was_hinted_by_code_or_ahead_of_its_day_is_no_first_try, 2)
{
    Tamper *tamper = start_at(_i ? "2026-03-01T12:00:00" : "2026-03-04T12:00:00");
    g_autoptr(Terminal) look = open_game(WORDS("--daily=2026-03-04"), "Code ");
    g_autofree char *screen = terminal_text(look);
    g_autofree char *code = g_strndup(strstr(screen, "Code ") + strlen("Code "), 14);
    terminal_quit(look);
    play(WORDS(_i ? "--daily=2026-03-04" : "--code", _i ? NULL : code), "Moves 0", "i",
         "Hint: card");
    tamper_set_date(tamper, "2026-03-04T13:00:00");
    g_autofree Answer *answer = ask_answer(WORDS("--daily"));
    /* By its date it is the same attempt, which has paid for its hint. */
    play(WORDS("--daily"), _i ? "Moves 2" : "Moves 0", answer->solution, _i ? "Great" : "a replay");
    g_autoptr(Result) stats = run_game(WORDS("--stats"));
    ck_assert_ptr_null(strstr(stats->out, "Perfect 1"));
}

TEST(the_streak_grows_again_after_a_clock_that_was_a_year_ahead)
{
    Tamper *tamper = start_at("2026-03-04T12:00:00");
    solve_daily("Daily streak: 1");
    tamper_set_date(tamper, "2027-03-05T12:00:00");
    solve_daily("Daily streak: 1");
    tamper_set_date(tamper, "2026-03-05T12:00:00");
    solve_daily("Daily streak: 2");
    tamper_set_date(tamper, "2026-03-06T12:00:00");
    solve_daily("Daily streak: 3");
}

static const char *const late_finishes[][2] = {
    {"2026-03-05T00:00:05", "Daily streak: 2"},
    {"2026-03-05T23:59:00", "Daily streak: 2"},
    {"2026-03-06T00:00:05", "adds to a streak"},
};

TEST_EACH(a_daily_begun_on_its_day_counts_until_the_end_of_the_next, G_N_ELEMENTS(late_finishes))
{
    Tamper *tamper = start_at("2026-03-03T12:00:00");
    solve_daily("Daily streak: 1");
    tamper_set_date(tamper, "2026-03-04T23:59:00");
    g_autofree Answer *answer = ask_answer(WORDS("--daily"));
    g_autoptr(Terminal) game = open_game(WORDS("--daily"), "2026-03-04");
    tamper_set_date(tamper, late_finishes[_i][0]);
    terminal_press(game, answer->solution, late_finishes[_i][1]);
}

TEST(a_result_is_recorded_exactly_once_wherever_the_game_is_killed)
{
    Tamper *tamper = tamper_start();
    bool was_killed = true;
    int steps = 0;
    while (was_killed) {
        g_autofree char *name = g_strdup_printf("%d", ++steps);
        g_autoptr(Terminal) game =
            open_game(WORDS("--player", name, "--hard", "--seed", "7"), "Moves 0");
        terminal_press(game, "13467", "Moves 5");
        tamper->steps_to_live = steps;
        terminal_send(game, "8q");
        was_killed = terminal_wait_exit(game) == -SIGKILL;
        tamper->steps_to_live = 0;
        g_autoptr(Result) stats = run_game(WORDS("--player", name, "--stats"));
        if (g_str_has_prefix(stats->out, "Games 0"))
            play(WORDS("--player", name, "--continue"), "Moves 5", "8", "Perfect");
        expect_output(WORDS("--player", name, "--stats"), "Games 1\nFirst tries 1\n");
        g_autoptr(Terminal) after =
            open_game(WORDS("--player", name, "--continue"), "no saved game");
        g_autoptr(Result) litter = run_command(WORDS("find", state_path(""), "-name", ".*.ini.*"));
        ck_assert_str_eq(litter->out, "");
    }
    ck_assert_int_gt(steps, 4);
}

TEST_EACH(every_cut_of_the_stats_is_named_and_its_whole_lines_are_kept, SLICES)
{
    play(WORDS("--mix", "8", "--seed", "1"), "Moves 0", "12345678n12345678n1", "Moves 1");
    g_autoptr(Result) emptied = run_command(WORDS("rm", "-r", state_path("finished")));
    g_autofree char *whole = read_file(state_path("stats.ini"));
    for (size_t length = _i; length < strlen(whole) - 1; length += SLICES) {
        g_autofree char *cut = g_strndup(whole, length);
        write_file(state_path("stats.ini"), cut);
        int games = 0;
        for (const char *end = cut; (end = strstr(end, ";\n")); end++)
            games++;
        g_autoptr(Result) stats = run_game(WORDS("--stats"));
        g_autofree char *kept = g_strdup_printf("Games %d\n", games);
        ck_assert_msg(strstr(stats->err, "stats.ini") && g_str_has_prefix(stats->out, kept),
                      "cut at %zu: %s%s", length, stats->err, stats->out);
        g_unlink(state_path("stats.ini.damaged"));
    }
}

TEST(a_draft_left_by_a_failed_write_adds_nothing_to_the_next)
{
    g_autoptr(Terminal) game = open_game(HARD, "Moves 0");
    g_autofree char *draft = g_strdup_printf(".stats.ini.%d", game->pid);
    g_autofree char *longer = g_strnfill(4000, '\t');
    write_file(state_path(draft), longer);
    terminal_press(game, HARD_SOLUTION, "Perfect");
    g_autofree char *stats = read_file(state_path("stats.ini"));
    ck_assert(g_str_has_suffix(stats, "Whole=true\n"));
    ck_assert(!g_file_test(state_path("stats.ini.damaged"), G_FILE_TEST_EXISTS));
}

TEST(a_state_file_that_is_a_link_stays_one)
{
    static const char *const names[] = {"stats.ini", "settings.ini"};
    write_file(state_path("other"), "");
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        ck_assert_int_eq(symlink(scratch_path(names[i]), state_path(names[i])), 0);
    play(HARD, "Moves 0", HARD_SOLUTION "d" UP "\r", "Ladder");
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        ck_assert(g_file_test(state_path(names[i]), G_FILE_TEST_IS_SYMLINK));
        g_autofree char *text = read_file(scratch_path(names[i]));
        ck_assert_ptr_nonnull(strstr(text, i ? "Difficulty=Ladder" : "Perfect"));
    }
}

static const char *const pasted_codes[] = {
    "\tWAT6KCV94EQ1T4",     "WAT6KCV94EQ1T4\r\n",   "WAT6KCV94EQ1T4.",
    "WAT6KCV\u201394EQ1T4", "WAT6KCV\u00a094EQ1T4", "imagenim\u00a0WAT6KCV94EQ1T4\tPerfect",
};

TEST_EACH(a_code_opens_with_whatever_pasting_adds, G_N_ELEMENTS(pasted_codes))
{
    expect_output(WORDS("--code", pasted_codes[_i], "--solve"), "1 3 4 6 7 8\n");
    g_autoptr(Terminal) game = open_game(WORDS(NULL), "Welcome");
    terminal_press(game, "n\r" DOWN "\r", "paste the code");
    g_autofree char *paste = g_strconcat("\033[200~", pasted_codes[_i], "\033[201~\r", NULL);
    terminal_press(game, paste, "Code WAT6KCV94EQ1T4");
}
