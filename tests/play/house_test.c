/* What belongs to no game: the keys that work everywhere, the daily's line, and the stats. */
#include <string.h>

#include "support/game.h"
#include "support/suite.h"
#include "support/tamper.h"

/* What to click in the menu, keys to press then, and words of the screen that they reach. */
static const char *const places[][3] = {
    {"Solitaire", "", "Start a new game"},
    {"Solitaire", "\r", "Moves 0"},
    {"Solitaire", "\rd", "in secret"},
    {"Solitaire", "\r1r", "Give up this game?"},
    {"Solitaire", "\r1m\r", "1 of 1"},
    {"Two players", "", "Classic Nim"},
    {"Themes", "", "Sunsets & Skies"},
    {"Themes", UP "\r", "Play this folder"},
    {"Stats", "", "Recent games"},
    {"? help", "s", "Step 1/"},
    {"Daily", "", "Waiting"},
    {"Expedition", "\r", "Board 1/5"},
    {"Expedition", DOWN "\r", "Album 0/48"},
};

TEST_EACH(help_display_and_menu_work_on_every_screen, G_N_ELEMENTS(places))
{
    g_autoptr(Terminal) game = play_menu(80, 24);
    terminal_click_text(game, places[_i][0]);
    terminal_press(game, places[_i][1], places[_i][2]);
    terminal_press(game, "g", "Graphics");
    terminal_send(game, "g");
    terminal_wait_gone(game, "Graphics");
    terminal_wait(game, places[_i][2]);
    terminal_press(game, "?", "The game's design is");
    terminal_send(game, "m");
    terminal_wait_gone(game, "The game's design is");
    terminal_wait(game, "Two players");
}

TEST(help_and_display_never_pile_up)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--nim"));
    terminal_wait(game, "Classic Nim");
    terminal_press(game, "?g?g?g?g? \r", "took 1 from row 1");
}

static Tamper *start_at(const char *local_time)
{
    g_setenv("TZ", "UTC", TRUE);
    Tamper *tamper = tamper_start();
    tamper_set_date(tamper, local_time);
    return tamper;
}

TEST(the_menu_follows_the_daily_through_its_day)
{
    Tamper *tamper = start_at("2026-03-04T20:30:00");
    g_autofree Answer *answer = ask_answer(WORDS("--daily"));
    g_autoptr(Terminal) game = play_menu(60, 20);
    terminal_wait(game, "Today's dailies are waiting  ·  Streak 0  ·  Next in 4 h");
    terminal_press(game, UP "\r\r", "Moves 0");
    terminal_press(game, answer->solution, "Daily streak: 1");
    terminal_press(game, "m", "Dailies done: 1 of 3  ·  Streak 1");
    tamper_pass(tamper, 3 * 60 * 60 * 1000);
    terminal_press(game, DOWN, "Next in 30 min");
    tamper_pass(tamper, 31 * 60 * 1000);
    terminal_press(game, DOWN, "Today's dailies are waiting  ·  Streak 1  ·  Next in 24 h");
}

TEST(the_calendar_shows_a_dailys_result_and_opens_a_past_one)
{
    Tamper *tamper = start_at("2026-03-04T12:00:00");
    g_autofree Answer *answer = ask_answer(WORDS("--daily"));
    g_autoptr(Terminal) game = play_menu(80, 24);
    terminal_press(game, UP "\r\r", "Moves 0");
    tamper_pass(tamper, 10 * 60 * 1000);
    terminal_press(game, answer->solution, "Daily streak: 1");
    terminal_press(game, "m", "Dailies done");
    terminal_click_text(game, "Stats");
    terminal_wait(game, "2026-03-04  Perfect in 10:");
    terminal_wait(game, "  3   4■  5");
    terminal_wait(game, "│ ███");
    terminal_press(game, RIGHT UP, "February 2026");
    terminal_wait(game, "2026-02-25  Not solved");
    terminal_press(game, "\r", "Moves 0");
    g_autofree Answer *past = ask_answer(WORDS("--daily=2026-02-25"));
    wait_for_board(game, past);
}
