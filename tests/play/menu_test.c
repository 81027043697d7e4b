/* The front door: the menu, the lesson, the ladder, the daily and sharing. */
#include <string.h>

#include "store/day.h"
#include "support/game.h"
#include "support/suite.h"

/* Reads the mix as a friend would, from the code on screen. */
static Answer *answer_from_code(Terminal *game)
{
    terminal_wait(game, "Moves 0");
    terminal_wait(game, "Code ");
    terminal_press(game, "z", "▶1");
    terminal_send(game, "z");
    terminal_wait_gone(game, "▶1");
    g_autofree char *screen = terminal_text(game);
    g_autofree char *code = g_strndup(strstr(screen, "Code ") + strlen("Code "), 14);
    return ask_answer(WORDS("--code", code));
}

TEST(the_first_visit_offers_a_lesson_that_is_played)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(NULL));
    terminal_wait(game, "one-minute lesson");
    terminal_press(game, "\r", "Step 1/7");
    terminal_press(game, "43", "same card again");
    terminal_press(game, "3", "toggle both cards");
    terminal_press(game, "34", "Press z");
    terminal_press(game, "34z", "Press f");
    terminal_press(game, "f", "canvas · 4x");
    terminal_press(game, ESCAPE, "─ canvas ─");
    terminal_press(game, "43", "Step 7/7");
    terminal_press(game, "1271", "That is the whole game");
    terminal_press(game, " ", "Two players");
    terminal_quit(game);
    g_autoptr(Terminal) again = play_menu(80, 24);
    ck_assert(!terminal_shows(again, "Welcome"));
    terminal_press(again, "?s", "Step 1/7");
    terminal_press(again, ESCAPE, " Help ");
}

static const char *const destinations[][2] = {
    {"Daily", "Waiting"},
    {"Solitaire", "Difficulty"},
    {"Two players", "Classic Nim"},
    {"Themes", "Flowers"},
    {"Stats", "Daily streak 0"},
    {"? help", "secret mix"},
    {"Expedition", "Open the Album"},
};

TEST_EACH(a_click_reaches_every_item, G_N_ELEMENTS(destinations))
{
    g_autoptr(Terminal) game = play_menu(80, 24);
    terminal_click_text(game, destinations[_i][0]);
    terminal_wait(game, destinations[_i][1]);
    terminal_quit(game);
}

TEST(choices_are_remembered_but_never_change_what_flags_deal)
{
    g_autoptr(Terminal) game = play_menu(80, 24);
    terminal_press(game, "\r" DOWN DOWN RIGHT RIGHT, "‹ Hard ›");
    terminal_press(game, DOWN DOWN "\r" DOWN "\r", "  bryce");
    terminal_quit(game);
    g_autoptr(Terminal) again = play_menu(80, 24);
    terminal_press(again, "\r\r", "Optimal 3-8");
    terminal_wait(again, "Bryce Canyon");
    g_autoptr(Terminal) flagged = terminal_play(80, 24, WORDS("--seed", "7"));
    terminal_wait(flagged, "Zion National");
    terminal_wait(flagged, "Optimal 2");
}

TEST(the_forms_set_up_versus_and_nim)
{
    g_autoptr(Terminal) game = play_menu(80, 24);
    terminal_click_text(game, "Two players");
    terminal_click_text(game, " Duel  ");
    terminal_press(game, UP UP "\rAda\r" UP UP UP RIGHT UP RIGHT, "Computer, easy");
    terminal_press(game, UP UP "\r", "▶Ada: 0");
    terminal_press(game, "m", "Versus: Round 1, at 0-0.");
    terminal_click_text(game, "Two players");
    terminal_click_text(game, " Classic Nim  ");
    terminal_click_text(game, "Rows");
    terminal_press(game, "\02540\r", "will not do");
    terminal_press(game, "\0252,9\r", "  2,9");
    terminal_click_text(game, "Last match");
    terminal_click_text(game, "Start a new game");
    terminal_wait(game, "last match loses");
    terminal_wait(game, "Ada's turn");
}

TEST(a_pasted_code_opens_from_the_menu)
{
    g_autoptr(Terminal) game = play_menu(80, 24);
    terminal_press(game, "\r" DOWN "\r\033[200~wat6kcv94eq1t\033[201~\r", "typo");
    terminal_press(game, "4\r", "Code WAT6KCV94EQ1T4");
}

TEST(the_ladder_climbs_only_on_an_unhinted_first_try)
{
    g_autoptr(Terminal) game = play_menu(80, 24);
    terminal_press(game, "\r" DOWN DOWN RIGHT UP UP "\r", "Optimal 2");
    g_autofree Answer *hinted = answer_from_code(game);
    terminal_send(game, "i");
    terminal_press(game, hinted->solution, "To climb");
    terminal_send(game, "r");
    terminal_press(game, hinted->solution, "a replay");
    terminal_send(game, "n");
    g_autofree Answer *clean = answer_from_code(game);
    ck_assert_int_eq(mix_count(clean->mix), 2);
    terminal_press(game, clean->solution, "3 cards next");
    terminal_press(game, "n", "Optimal 3");
    terminal_quit(game);
    expect_output(WORDS("--stats"),
                  "Games 3\nFirst tries 2\nDaily streak 0\nBest streak 0\nLadder at 3 cards\n\n"
                  "By card count\n  2 cards: Perfect 1, Great 1, Good 0, Solved 0\n\n"
                  "By theme\n  zion: Perfect 1, Great 1, Good 0, Solved 0\n");
}

TEST(the_share_line_is_copied_and_printed_on_exit)
{
    static const char line[] =
        "imagenim 2026-01-05 Great ❌🟩🟩🟩 Moves 4, optimal 2, time 0:";
    g_autofree Answer *answer = ask_answer(WORDS("--daily=2026-01-05"));
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--daily=2026-01-05"));
    terminal_wait(game, "2026-01-05");
    terminal_send(game, answer->wrong);
    terminal_send(game, "u");
    terminal_press(game, answer->solution, " Great ");
    terminal_press(game, "y", "Copied");
    terminal_quit(game);
    const char *printed = strstr(game->received->str, line);
    ck_assert_ptr_nonnull(printed);
    g_autofree char *encoded = g_base64_encode((const guchar *)printed, strcspn(printed, "\r\n"));
    g_autofree char *request = g_strconcat("\033]52;c;", encoded, "\a", NULL);
    ck_assert_ptr_nonnull(strstr(game->received->str, request));
    expect_output(WORDS("--stats"), "Daily streak 0");
}

/* Makes it about noon, so that the date cannot turn during a test. */
static void stand_at_noon(void)
{
    g_autofree char *zone = g_strdup_printf("NOON%d", (int)(time(NULL) / 3600 % 24) - 12);
    g_setenv("TZ", zone, TRUE);
    tzset();
}

TEST_EACH(a_first_try_extends_the_streak_unless_a_day_was_missed, 2)
{
    stand_at_noon();
    g_autofree char *stats =
        g_strdup_printf("[Stats]\nVersion=1\nStreak=4\nBestStreak=4\nLastDaily=%s\n",
                        day_text(day_today() - 1 - _i).text);
    write_file(state_path("stats.ini"), stats);
    g_autofree Answer *answer = ask_answer(WORDS("--daily"));
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--daily"));
    terminal_wait(game, day_text(day_today()).text);
    terminal_press(game, answer->solution, _i ? "Daily streak: 1" : "Daily streak: 5");
    terminal_quit(game);
    g_autoptr(Terminal) again = terminal_play(80, 24, WORDS("--daily"));
    terminal_wait(again, " Perfect ");
    terminal_quit(again);
    expect_output(WORDS("--stats"), _i ? "Games 1\nFirst tries 1\nDaily streak 1\nBest streak 4"
                                       : "Games 1\nFirst tries 1\nDaily streak 5\nBest streak 5");
}

TEST(a_daily_seen_in_explore_is_no_first_try)
{
    stand_at_noon();
    g_autofree Answer *answer = ask_answer(WORDS("--daily"));
    g_autoptr(Terminal) peek = terminal_play(80, 24, WORDS("--daily", "--explore"));
    terminal_wait(peek, "Explore");
    terminal_quit(peek);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--daily"));
    terminal_wait(game, "Moves 0");
    terminal_press(game, answer->solution, "a replay");
    terminal_quit(game);
    expect_output(WORDS("--stats"), "Games 1\nFirst tries 0\nDaily streak 0");
}

static const char *const first_looks[] = {"134678", "e"};

TEST_EACH(a_puzzle_that_was_seen_is_no_first_try_however_it_is_opened_again,
          G_N_ELEMENTS(first_looks))
{
    g_autoptr(Terminal) look = terminal_play(80, 24, WORDS("--hard", "--seed", "7"));
    terminal_wait(look, "Moves 0");
    terminal_send(look, first_looks[_i]);
    terminal_quit(look);
    g_autoptr(Terminal) game = play_menu(80, 24);
    terminal_click_text(game, "Solitaire");
    terminal_click_text(game, "friend's code");
    terminal_press(game, "\033[200~imagenim WAT6KCV94EQ1T4 Perfect 🟩🟩\033[201~\r", "Moves 0");
    terminal_press(game, "134678", "a replay");
}

TEST(neither_a_flag_nor_a_replay_costs_the_daily_its_moves_or_result)
{
    stand_at_noon();
    g_autofree Answer *answer = ask_answer(WORDS("--daily"));
    const char *const steps[][2] = {
        {"Moves 0", "i"}, {"Hint: card", answer->solution}, {" Great ", "r1"}, {" Great ", ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--daily", i ? "--explore" : NULL));
        terminal_wait(game, steps[i][0]);
        terminal_send(game, steps[i][1]);
        terminal_quit(game);
    }
    expect_output(WORDS("--stats"), "Daily streak 1");
}
