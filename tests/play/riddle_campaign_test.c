/* The ways into riddles, and what is kept of them: flags, the map, the daily, saves and stats. */
#include <string.h>

#include "support/game.h"
#include "support/suite.h"
#include "support/tamper.h"

static void solve(Terminal *game, const char *const *flags, const char *rating)
{
    g_autofree Answer *answer = ask_answer(flags);
    terminal_press(game, answer->solution, rating);
}

static const struct {
    const char *flags[5], *words;
} refusals[] = {
    {{"--riddle=0"}, "from 1 to 48"},
    {{"--riddle=49"}, "from 1 to 48"},
    {{"--riddle", "--grade", "5"}, "from 1 to 4,"},
    {{"--riddle=3", "--grade=2"}, "--riddle=3 and --grade"},
    {{"--riddle=3", "--daily"}, "--riddle=3 and --daily"},
    {{"--riddle", "--daily", "--seed=1"}, "--daily and --seed"},
    {{"--riddle", "--theme=zion"}, "--riddle and --theme"},
    {{"--riddle", "--solve"}, "say which riddle"},
    {{"--code=ZD9JPGNBV9H1JG", "--explore"}, "--code and --explore"},
};

TEST_EACH(flags_that_name_no_one_riddle_are_refused, G_N_ELEMENTS(refusals))
{
    expect_failure(refusals[_i].flags, 2, refusals[_i].words);
}

TEST(the_map_shows_how_each_went_and_lets_a_player_run_three_ahead)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--riddle"));
    terminal_wait(game, "0 of 48 solved");
    terminal_click_text(game, "05");
    terminal_wait(game, "Solve earlier riddles first");
    terminal_press(game, LEFT "\r", "Riddle 4  Grade 1");
    solve(game, WORDS("--riddle=4"), "Press n for riddle 5.");
    terminal_press(game, "n", "Riddle 5  Grade 1");
    terminal_press(game, "11", "Moves 2");
    solve(game, WORDS("--riddle=5"), " Great ");
    terminal_press(game, "n2c", "·   ·   ·   ★   ●   …    ");
    terminal_wait(game, "2 of 48 solved");
    terminal_press(game, RIGHT, "Riddle 7: locked");
    terminal_press(game, LEFT "\r", "Riddle 6  Grade 1  Moves 1");
    terminal_quit(game);
    expect_output(WORDS("--stats"), "Campaign 2 of 48");
    expect_output(WORDS("--stats"), "Grade 1: Perfect 1, Great 1, Good 0, Solved 0");
}

TEST(a_replay_is_solved_but_never_rated)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--riddle=40"));
    terminal_press(game, "1r", "counts as a replay");
    terminal_press(game, "y", "Moves 0");
    solve(game, WORDS("--riddle=40"), "a replay");
    terminal_press(game, "c", "Riddle 40: Solved");
    terminal_quit(game);
    g_autoptr(Result) stats = run_game(WORDS("--stats"));
    ck_assert(strstr(stats->out, "Riddles solved 1") && !strstr(stats->out, "Grade 4"));
}

TEST(the_daily_has_a_streak_of_its_own)
{
    static const char *const days[][3] = {
        {"2027-01-03T12:00:00", "Daily 2027-01-03  Grade 4", "Riddle streak: 1"},
        {"2027-01-04T12:00:00", "Daily 2027-01-04  Grade 1", "Riddle streak: 2"},
    };
    Tamper *tamper = tamper_start();
    for (size_t day = 0; day < G_N_ELEMENTS(days); day++) {
        tamper_set_date(tamper, days[day][0]);
        g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--riddle", "--daily"));
        terminal_wait(game, days[day][1]);
        solve(game, WORDS("--riddle", "--daily"), days[day][2]);
        terminal_quit(game);
    }
    expect_output(WORDS("--stats"), "Riddle streak 2");
    expect_output(WORDS("--stats"), "Daily streak 0");
    g_autoptr(Terminal) again = terminal_play(80, 24, WORDS("--riddle", "--daily=2027-01-04"));
    terminal_wait(again, " Perfect ");
    terminal_quit(again);
    terminal_wait(again, "imagenim riddle 2027-01-04 Perfect");
}

TEST(the_menu_reaches_the_campaign_the_daily_and_a_grade)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--riddle"));
    terminal_press(game, "?", "odd number of its cards");
    terminal_press(game, "s", "Riddle 1  Grade 1");
    terminal_send(game, "m");
    terminal_click_text(game, "Riddles");
    terminal_click_text(game, "The campaign");
    terminal_wait(game, "0 of 48 solved");
    terminal_send(game, ESCAPE);
    terminal_click_text(game, "Grade   ");
    terminal_click_text(game, "Deal a new riddle");
    terminal_wait(game, "Grade 2  Moves 0");
    terminal_send(game, "m");
    terminal_click_text(game, "Riddles");
    terminal_click_text(game, "Today's riddle");
    terminal_wait(game, "Optimal 3-6");
    terminal_wait(game, "Daily 2");
}

TEST(a_guest_may_play_but_not_ask_for_the_answer)
{
    g_setenv("SSH_ORIGINAL_COMMAND", "--riddle=2 --solve", TRUE);
    expect_failure(WORDS("--restricted"), 2, "--solve");
    g_setenv("SSH_ORIGINAL_COMMAND", "--riddle --grade 2 --seed 9", TRUE);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--restricted"));
    terminal_wait(game, "Grade 2  Moves 0");
    solve(game, WORDS("--grade=2", "--seed=9"), " Perfect ");
}

static void lay_sample(const char *sound, const char *changed)
{
    g_autofree char *text = read_file(SOURCE_DIR "/tests/formats/v2/riddle.ini");
    g_autoptr(GString) sample = g_string_new(text);
    ck_assert_int_eq(g_string_replace(sample, sound, changed, 1), 1);
    write_file(state_path("games/riddle-sample.ini"), sample->str);
}

TEST(a_released_save_opens_with_its_moves_marks_and_hint)
{
    lay_sample("Moves=", "Moves=");
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--continue"));
    terminal_wait(game, "Grade 4  Moves 4");
    terminal_wait(game, "Your mark on 8 was wrong");
    solve(game, WORDS("--grade=4", "--seed=3"), " Good ");
}

TEST_EACH(a_save_that_is_no_riddle_is_set_aside, 3)
{
    static const char *const changes[][2] = {
        {"Code=G", "Code=H"},
        {"Figure1=40\nFigure2=164\nFigure3=130", "Figure1=3\nFigure2=3\nFigure3=3"},
        {"Moves=", "Moves=z"}};
    lay_sample(changes[_i][0], changes[_i][1]);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--continue"));
    ck_assert_int_eq(terminal_wait_exit(game), 1);
    ck_assert(g_file_test(state_path("games/riddle-sample.ini.damaged"), G_FILE_TEST_EXISTS));
}
