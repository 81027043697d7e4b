/* Flags, their output and their exit codes. These are a contract with scripts. */
#include <string.h>
#include <unistd.h>

#include "support/game.h"
#include "support/reference.h"
#include "support/suite.h"

static const struct {
    const char *flags[6];
    const char *out;
} printed[] = {
    {{"--seed", "7", "--solve"}, "4 7\n"},
    {{"--hard", "--theme", "ZION", "--seed=7", "--solve"}, "1 3 4 6 7 8\n"},
    {{"--mix", "8", "--solve"}, "1 2 3 4 5 6 7 8\n"},
    {{"--code", "wat6kcv94eqlt4", "--solve"}, "1 3 4 6 7 8\n"},
    {{"--daily=2026-12-28", "--solve"}, "1 8\n"},
    {{"--versus", "--seed", "4", "--solve"}, "2 5 7\n8 4\n"},
    {{"--nim", "--solve"}, "none\n"},
    {{"--nim=3,4,5", "--solve"}, "1 2\n"},
    {{"--nim=1,1,5", "--misere", "--solve"}, "3 4\n"},
    {{"--list-themes"},
     "zion        Zion National Park (16 cards)\nbryce       Bryce Canyon (16 cards)\n"
     "flowers     Flowers & Flora (16 cards)\nsunsets     Sunsets & Skies (16 cards)\n"
     "coast       Northern Coast (16 cards)\ncity        City at Night (16 cards)\n"
     "reef        Coral Reef (16 cards)\n"},
    {{"--version"}, PACKAGE_STRING "\n"},
};

TEST_EACH(prints_exactly, G_N_ELEMENTS(printed))
{
    g_autoptr(Result) result = run_game(printed[_i].flags);
    ck_assert_str_eq(result->err, "");
    ck_assert_str_eq(result->out, printed[_i].out);
    ck_assert_int_eq(result->status, 0);
}

static const struct {
    const char *flags[6];
    int status;
    const char *words;
} failures[] = {
    {{"--nonsense"}, 2, "--help"},
    {{"stray"}, 2, "'stray'"},
    {{"--mix"}, 2, "--mix"},
    {{"--mix", "9"}, 2, "1 to 8"},
    {{"--mix", "2", "--mix", "3"}, 2, "two values"},
    {{"--seed", "-1"}, 2, "whole number"},
    {{"--seed", "18446744073709551616"}, 2, "whole number"},
    {{"--easy", "--hard"}, 2, "--easy and --hard"},
    {{"--hard", "--mix", "2"}, 2, "--hard and --mix"},
    {{"--daily", "--seed", "1"}, 2, "--daily and --seed"},
    {{"--versus", "--explore"}, 2, "--versus and --explore"},
    {{"--nim", "--versus"}, 2, "--nim and --versus"},
    {{"--nim", "--export", "x"}, 2, "--nim and --export"},
    {{"--nim=1,32"}, 2, "1 to 31"},
    {{"--daily=2026-02-30"}, 2, "YYYY-MM-DD"},
    {{"--code", "WAT6KCV94EQ1T5"}, 2, "typo"},
    {{"--computer", "human"}, 2, "easy, medium, hard"},
    {{"--color=lots"}, 2, "truecolor"},
    {{"--poster"}, 2, "--theme DIR"},
    {{"--import", "trip"}, 2, "files or folders"},
    {{"--player", "../x", "--stats"}, 2, "cannot name a player"},
    {{"--theme", ""}, 2, "needs a value"},
    {{"--theme", "mars"}, 2, "zion, bryce, flowers, sunsets, coast, city, reef"},
    {{"--theme", "a\033[2J\n%n"}, 2, "'a?[2J?%n'"},
    {{"--theme", "./nowhere", "--solve"}, 1, "No such file"},
    {{"--theme", "/dev/null", "--solve"}, 1, "Not a directory"},
    {{"--export", "/dev/null/x"}, 1, "/dev/null/x"},
    {{"--hard"}, 1, "add -t"},
    {{"--color=256"}, 1, "needs a terminal"},
};

TEST_EACH(fails_in_one_line_that_names_the_cause, G_N_ELEMENTS(failures))
{
    expect_failure(failures[_i].flags, failures[_i].status, failures[_i].words);
}

TEST(the_exported_canvas_is_the_xor_of_the_solution)
{
    g_autofree Answer *answer = ask_answer(WORDS("--hard", "--theme", "sunsets"));
    ck_assert(!card_is_black(&answer->canvas));
    for (const char *key = answer->solution; *key; key++)
        card_toggle(&answer->canvas, &answer->cards[*key - '1']);
    ck_assert(card_is_black(&answer->canvas));
}

TEST(a_code_opens_the_puzzle_that_showed_it)
{
    g_autofree Answer *answer = ask_answer(WORDS("--hard", "--theme", "flowers", "--seed", "12"));
    g_autoptr(Terminal) first =
        terminal_play(80, 24, WORDS("--hard", "--theme", "flowers", "--seed", "12"));
    wait_for_board(first, answer);
    g_autofree char *screen = terminal_text(first);
    g_autofree char *code = g_strndup(strstr(screen, "Code ") + strlen("Code "), 14);
    g_autoptr(Terminal) second = terminal_play(80, 24, WORDS("--code", code));
    wait_for_board(second, answer);
    terminal_wait(second, "Optimal 3-8");
}

TEST(a_new_theme_is_only_a_folder_and_its_name_beats_a_local_one)
{
    write_patchwork_folder(scratch_path("data/themes/quilt"), 8, 1);
    write_patchwork_folder(scratch_path("Quilt"), 3, 1);
    g_setenv("IMAGENIM_DATA", scratch_path("data"), TRUE);
    ck_assert_int_eq(chdir(scratch_path(".")), 0);
    expect_output(WORDS("--list-themes"), "quilt       quilt (8 cards)\n");
    expect_output(WORDS("--theme", "Quilt", "--seed", "7", "--solve"), "4 7\n");
    expect_failure(WORDS("--theme", "./Quilt", "--solve"), 1, "3 usable pictures");
}

TEST(a_code_outlives_its_theme_gaining_cards)
{
    g_autofree Answer *before = ask_answer(WORDS("--code", "WAT6KCV94EQ1T4"));
    g_autoptr(Result) copied = run_command(
        WORDS("cp", "-rL", "--no-preserve=mode", SOURCE_DIR "/data", scratch_path("data")));
    write_patchwork_folder(scratch_path("data/themes/zion"), 1, 1);
    g_autofree char *list = read_file(scratch_path("data/themes/zion/theme.ini"));
    g_autofree char *longer = g_strconcat(list, "00.png=New\n", NULL);
    write_file(scratch_path("data/themes/zion/theme.ini"), longer);
    g_setenv("IMAGENIM_DATA", scratch_path("data"), TRUE);
    expect_output(WORDS("--list-themes"), "(17 cards)");
    g_autofree Answer *after = ask_answer(WORDS("--code", "WAT6KCV94EQ1T4"));
    ck_assert(memcmp(before->cards, after->cards, sizeof after->cards) == 0);
}

TEST(a_game_that_is_not_installed_finds_its_art_through_a_link_on_the_path)
{
    ck_assert_int_eq(symlink(GAME_PATH, scratch_path("linked")), 0);
    g_setenv("PATH", scratch_path("."), TRUE);
    g_autoptr(Result) result = run_command(WORDS("linked", "--list-themes"));
    ck_assert_msg(strstr(result->out, "zion"), "%.900s", result->err);
}
