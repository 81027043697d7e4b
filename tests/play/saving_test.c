/* Nothing is lost: saves, stats, and files that are damaged, newer or cannot be written. */
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>

#include "support/game.h"
#include "support/reference.h"
#include "support/suite.h"

#define HARD WORDS("--hard", "--seed", "7")

static const struct {
    const char *flags[4];
    const char *opening, *keys, *state;
} games[] = {
    {{"--hard", "--seed", "7"}, "Moves 0", "25u", "Moves 3"},
    {{"--explore"}, "Moves 0", "25", "Moves 2"},
    {{"--daily=2026-01-11"}, "Moves 0", "i", "Hint: card"},
    {{"--versus", "--seed", "4"}, "look away", "    1c1", "Player 2 toggles 1 in a call"},
    {{"--nim"}, "Classic Nim", "4" LEFT "\r", "Player 1 took 2 from row 4."},
};

static Terminal *play_part_of(int index)
{
    Terminal *game = terminal_play(80, 24, games[index].flags);
    terminal_wait(game, games[index].opening);
    terminal_press(game, games[index].keys, games[index].state);
    return game;
}

TEST_EACH(every_kind_of_game_resumes_after_kill_9, G_N_ELEMENTS(games))
{
    terminal_free(play_part_of(_i));
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--continue"));
    terminal_wait(game, games[_i].state);
}

TEST(each_mode_keeps_its_own_save_and_continue_takes_the_latest)
{
    for (int index = 0; index < 5; index += index ? 1 : 2)
        terminal_free(play_part_of(index));
    g_autofree Answer *answer = ask_answer(HARD);
    card_toggle(&answer->canvas, &answer->cards[1]);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--continue"));
    terminal_wait(game, "Classic Nim");
    terminal_press(game, "m", "Continue");
    terminal_click_text(game, "Solitaire");
    terminal_click_text(game, "Resume the saved game");
    terminal_wait(game, "Moves 3");
    wait_for_board(game, answer);
    g_autoptr(Terminal) daily = terminal_play(80, 24, games[2].flags);
    terminal_wait(daily, games[2].state);
}

TEST(a_look_at_another_deal_costs_no_save)
{
    terminal_free(play_part_of(0));
    g_autoptr(Terminal) look = terminal_play(80, 24, WORDS("--easy"));
    terminal_wait(look, "Moves 0");
    terminal_press(look, "n" RIGHT "z", "▶2");
    terminal_quit(look);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--continue"));
    terminal_wait(game, "Moves 3");
}

TEST(the_menu_continues_from_moves_made_in_another_window)
{
    g_autoptr(Terminal) first = play_part_of(0);
    terminal_press(first, "m", "at move 3");
    g_autoptr(Terminal) second = terminal_play(80, 24, WORDS("--continue"));
    terminal_wait(second, "Moves 3");
    terminal_press(second, "5", "Moves 4");
    terminal_press(first, "\r\r", "Moves 4");
}

TEST(continue_prefers_a_game_with_moves_to_a_later_untouched_deal)
{
    terminal_free(play_part_of(4));
    g_autoptr(Terminal) look = terminal_play(80, 24, HARD);
    terminal_wait(look, "Moves 0");
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--continue"));
    terminal_wait(game, games[4].state);
}

TEST(keys_typed_together_with_quit_are_saved_and_a_finished_game_is_not_continued)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    terminal_wait(game, "Moves 0");
    terminal_send(game, "134q");
    ck_assert_int_eq(terminal_wait_exit(game), 0);
    g_autoptr(Terminal) resumed = terminal_play(80, 24, WORDS("--continue"));
    terminal_wait(resumed, "Moves 3");
    terminal_press(resumed, "678", " Perfect ");
    terminal_quit(resumed);
    g_autoptr(Terminal) nothing = terminal_play(80, 24, WORDS("--continue"));
    ck_assert_int_eq(terminal_wait_exit(nothing), 1);
    ck_assert(terminal_shows(nothing, "no saved game"));
}

TEST(games_that_run_at_once_lose_no_results)
{
    enum { GAMES = 6 };
    Terminal *all[GAMES];
    for (int i = 0; i < GAMES; i++)
        all[i] = terminal_play(60, 20, WORDS("--mix", "8"));
    for (int i = 0; i < GAMES; i++)
        terminal_wait(all[i], "Moves 0");
    for (int i = 0; i < GAMES; i++)
        terminal_send(all[i], "12345678n12345678n12345678n12345678q");
    for (int i = 0; i < GAMES; i++) {
        ck_assert_int_eq(terminal_wait_exit(all[i]), 0);
        terminal_free(all[i]);
    }
    expect_output(WORDS("--stats"), "8 cards: Perfect 24,");
}

static const char *const spoilings[][3] = {
    {"Moves=2 5 u", "Moves=2 5 9", "damaged at Moves"},
    {"level=hard", "level=harder", "damaged at Settings"},
    {"[End]\nWhole=true\n", "", "damaged at Whole"},
    {"Version=3", "Version=one", "damaged at Version"},
    {"[Hand]", "\377[Hand", "not a key file"},
    {"Id=solitaire-", "Id=../solitaire-", "damaged at Id"},
    {"Card3=2", "Card3=8", "damaged at Card3"},
};

TEST_EACH(a_damaged_save_is_set_aside_whole, G_N_ELEMENTS(spoilings))
{
    terminal_free(play_part_of(0));
    g_autofree char *path = only_file_in(state_path("games"));
    g_autofree char *taken = g_strconcat(path, ".damaged", NULL);
    g_autofree char *next = g_strconcat(path, ".damaged-2", NULL);
    g_autofree char *sound = read_file(path);
    g_autoptr(GString) spoilt = g_string_new(sound);
    ck_assert_int_eq(g_string_replace(spoilt, spoilings[_i][0], spoilings[_i][1], 1), 1);
    write_file(path, spoilt->str);
    write_file(taken, "earlier");
    g_autoptr(Terminal) game = terminal_play(120, 24, WORDS(NULL));
    terminal_wait(game, ".ini.damaged-2");
    ck_assert(terminal_shows(game, spoilings[_i][2]));
    terminal_press(game, "n\r\r", "Moves 0");
    g_autofree char *aside = read_file(next);
    ck_assert_str_eq(aside, spoilt->str);
}

TEST(files_from_a_newer_release_are_left_alone)
{
    static const char *const files[][2] = {{"solitaire.ini", "[Save]\nVersion=2\n"},
                                           {"stats.ini", "[Stats]\nVersion=3\nnot a key\n"},
                                           {"settings.ini", "[Settings]\nVersion=2\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        write_file(state_path(files[i][0]), files[i][1]);
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    terminal_wait(game, "solitaire.ini is from a newer imagenim");
    terminal_press(game, "134678", " Perfect ");
    terminal_press(game, "d\r", "Moves 0");
    terminal_quit(game);
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *text = read_file(state_path(files[i][0]));
        ck_assert_str_eq(text, files[i][1]);
    }
}

/* Root ignores permissions, so a file stands in the folder's way; a size limit is a full disk. */
TEST_EACH(where_nothing_can_be_saved_the_game_says_so_once_and_plays_on, 2)
{
    if (_i == 0)
        write_file(scratch_path(".local/state"), "");
    g_autoptr(Terminal) game =
        terminal_run(80, 24,
                     WORDS("sh", "-c", _i ? "ulimit -f 0; exec \"$@\"" : "exec \"$@\"", "sh",
                           GAME_PATH, "--hard", "--seed", "7"));
    terminal_wait(game, "Cannot save");
    terminal_press(game, "1", "Moves 1");
    terminal_press(game, "q", "will be lost");
    terminal_press(game, "nm", "at move 1");
    terminal_press(game, "q", "will be lost");
    terminal_press(game, "n\r\r34678", " Perfect ");
    terminal_press(game, "q", "will be lost");
    terminal_quit(game);
    ck_assert_ptr_eq(strstr(game->received->str, "Cannot save"),
                     g_strrstr(game->received->str, "Cannot save"));
}

TEST(a_second_q_quits_a_game_that_cannot_be_saved)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--restricted", "--hard"));
    terminal_wait(game, "Moves 0");
    terminal_press(game, "1q", "will be lost");
    terminal_quit(game);
}

TEST(a_save_whose_photos_have_changed_says_so)
{
    const char *folder = scratch_path("caf\351 photos");
    write_patchwork_folder(folder, 8, 1);
    g_autoptr(Terminal) game = terminal_play(160, 50, WORDS("--theme", folder, "--hard"));
    terminal_wait(game, "Moves 0");
    terminal_press(game, "1", "Moves 1");
    terminal_quit(game);
    for (int changed = 1; changed >= 0; changed--) {
        write_patchwork_folder(folder, 1, changed ? 99 : 1);
        g_autoptr(Terminal) resumed = terminal_play(160, 50, WORDS("--continue"));
        terminal_wait(resumed,
                      changed ? "photos have changed: 00.png is another picture now" : "Moves 1");
    }
}
