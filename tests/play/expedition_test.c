/* Whole journeys on a pty. */
#include <string.h>

#include "rules/expedition.h"
#include "store/theme.h"
#include "support/game.h"
#include "support/reference.h"
#include "support/suite.h"
#include "support/tamper.h"
#include "ui/layout.h"

#define SEEDED WORDS("--expedition", "--seed", "7", "--motion", "off")

/* The keys of each board along the first way. */
static GStrv ask_boards(const char *const *flags)
{
    g_autoptr(Result) solved = run_game(flags);
    GStrv boards = g_strsplit(g_strchomp(solved->out), "\n", -1);
    for (char **board = boards; *board; board++) {
        g_autofree char *line = *board;
        *board = keys_of_solution(line);
    }
    return boards;
}

static GStrv seeded_boards(void)
{
    return ask_boards(WORDS("--expedition", "--seed", "7", "--solve"));
}

static void cross(Terminal *game, char **boards, int first)
{
    int count = (int)g_strv_length(boards);
    for (int board = first; board < count - 1; board++) {
        g_autofree char *next = g_strdup_printf("Board %d/%d", board + 2, count);
        terminal_press(game, boards[board], "Expedition");
        terminal_press(game, "\r", next);
    }
    terminal_press(game, boards[count - 1], "is in your Album.");
}

/* The keys of cards that a plain board does not hold. */
static char *wrong_keys(const char *board)
{
    GString *wrong = g_string_new(NULL);
    for (int key = '1'; key <= '8'; key++)
        if (!strchr(board, key))
            g_string_append_c(wrong, (char)key);
    return g_string_free(wrong, FALSE);
}

TEST(a_seed_and_a_date_keep_their_boards)
{
    expect_output(WORDS("--expedition", "--seed", "7", "--solve"),
                  "4 8\n2 4m 7\n2b 3g 6r\n1 3 8\n1 3 5m\n");
    expect_output(WORDS("--expedition", "--daily=2026-01-05", "--solve"),
                  "2u 3 7f\n2m 3 7 8\n2r 3r 5g 8b\n");
    g_auto(GStrv) boards = ask_boards(WORDS("--expedition", "--tier", "10", "--solve"));
    ck_assert_int_eq(g_strv_length(boards), 12);
    expect_failure(WORDS("--expedition", "--tier", "11"), 2, "--tier");
    expect_failure(WORDS("--expedition", "--daily", "--seed", "1"), 2, "do not go together");
}

TEST(finishing_uncovers_a_postcard_for_the_album_and_opens_a_tier)
{
    g_auto(GStrv) boards = seeded_boards();
    g_autoptr(Terminal) game = terminal_play(80, 24, SEEDED);
    terminal_wait(game, "Board 1/5");
    cross(game, boards, 0);
    g_setenv("IMAGENIM_DATA", SOURCE_DIR "/data", TRUE);
    int number = postcard_unseen(7, 0);
    g_autoptr(Theme) theme = theme_open_numbered(5 + number / 16, NULL);
    g_autofree Card *postcard = g_new(Card, 1);
    ck_assert(theme_load_picture(theme, number % 16, postcard, NULL));
    terminal_wait_picture(game, layout_picture((Rect){0, 0, 80, 22}), postcard);
    terminal_press(game, "\r", "Tier 2 is open");
    terminal_press(game, "a", "Album 1/48");
    terminal_press(game, ESCAPE, "Stars 18");
    terminal_quit(game);
    expect_output(WORDS("--stats"), "Tier 2 open");
    expect_output(WORDS("--stats"), "Tier 1: Perfect 1, Great 0, Good 0, Lost 0");
}

TEST(three_wrong_toggles_end_it_and_show_what_was_missed)
{
    g_auto(GStrv) boards = seeded_boards();
    g_autofree char *wrong = wrong_keys(boards[0]);
    g_autoptr(Terminal) game = terminal_play(80, 24, SEEDED);
    terminal_wait(game, "Lives 3");
    terminal_press(game, "\r", "Pick a card first");
    terminal_press(game, (char[]){wrong[0], wrong[0], '\0'}, "already been ruled out");
    ck_assert(terminal_shows(game, "2 to find  Lives 2"));
    g_autofree char *missed =
        g_strdup_printf("still held cards %c %c.", boards[0][0], boards[0][1]);
    terminal_press(game, wrong, missed);
    terminal_press(game, "s", "Solution 1/2");
    terminal_quit(game);
    ck_assert(strstr(game->received->str, "tier 1 ❌⬛⬛⬛⬛ Lives 0, Looks 3, Stars 0"));
    expect_output(WORDS("--stats"), "Album 0/48");
}

TEST(only_zooming_in_on_another_card_spends_a_look)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, SEEDED);
    terminal_wait(game, "Looks 3");
    terminal_press(game, "z\tff", "telltale 2/");
    ck_assert(terminal_shows(game, "Looks 2"));
    terminal_press(game, "\t", "▶3");
    ck_assert(terminal_shows(game, "Looks 2") && !terminal_shows(game, "4x"));
    terminal_press(game, "+\tf\tf", "No looks are left");
    ck_assert(terminal_shows(game, "Looks 0") && !terminal_shows(game, "4x"));
}

TEST(a_journey_that_is_killed_goes_on_where_it_was)
{
    g_auto(GStrv) boards = seeded_boards();
    g_autofree char *wrong = wrong_keys(boards[0]);
    Terminal *first = terminal_play(80, 24, SEEDED);
    terminal_wait(first, "Lives 3");
    terminal_press(first, (char[]){wrong[0], '\0'}, "Lives 2");
    terminal_press(first, boards[0], "Expedition");
    terminal_free(first);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--expedition"));
    terminal_wait(game, "Expedition, tier 1  Lives 2");
}

TEST(a_seeded_journey_has_no_lessons_when_it_is_resumed)
{
    g_auto(GStrv) boards = seeded_boards();
    g_autoptr(Terminal) first = terminal_play(80, 24, SEEDED);
    terminal_wait(first, "Board 1/5");
    terminal_press(first, boards[0], "Expedition");
    terminal_quit(first);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--continue"));
    terminal_wait(game, "Expedition, tier 1");
    terminal_press(game, "\r", "Board 2/5");
    terminal_wait(game, "mirrored left to right");
}

TEST(a_newcomer_to_the_daily_is_warned_until_a_first_move)
{
    tamper_set_date(tamper_start(), "2026-01-05T12:00:00");
    for (int visit = 0; visit < 2; visit++) {
        g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--expedition", "--daily"));
        terminal_wait(game, "A wrong toggle costs a life. This board has a twist: w teaches");
        if (visit)
            terminal_press(game, "w", "Lesson: Turn");
        terminal_quit(game);
    }
}

TEST(the_daily_has_one_try_a_streak_and_a_place_in_the_menu)
{
    tamper_set_date(tamper_start(), "2026-01-05T12:00:00");
    const char *const *flags = WORDS("--expedition", "--daily", "--motion", "off");
    g_auto(GStrv) boards = ask_boards(WORDS("--expedition", "--daily", "--solve"));
    g_autoptr(Terminal) game = terminal_play(80, 24, flags);
    terminal_wait(game, "Board 1/3");
    cross(game, boards, 0);
    terminal_press(game, "\r", "Daily streak: 1");
    terminal_press(game, "m", "Dailies done: 1 of 3");
    terminal_click_text(game, "Daily");
    terminal_wait(game, "Expedition   Perfect  Streak 1");
    terminal_wait(game, "Riddle       Waiting  Streak 0");
    terminal_quit(game);
    ck_assert(strstr(game->received->str, "expedition 2026-01-05 🟩🟩🟩 Lives 3, Looks 3"));
    g_autoptr(Terminal) again = terminal_play(80, 24, flags);
    terminal_wait(again, "is in your Album.");
}

TEST(a_daily_shows_as_begun_and_then_as_lost_with_no_tick)
{
    tamper_set_date(tamper_start(), "2026-01-05T12:00:00");
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--expedition", "--daily"));
    terminal_wait(game, "Board 1/3");
    terminal_press(game, "1", "Lives 2");
    terminal_press(game, "m", "Two players");
    terminal_click_text(game, "Daily");
    terminal_wait(game, "Expedition   Begun    Streak 0");
    terminal_click_text(game, "Begun");
    terminal_wait(game, "Board 1/3");
    terminal_press(game, "45", "still held cards 2u 3 7f.");
    terminal_press(game, "m", "Dailies done: 1 of 3");
    terminal_click_text(game, "Stats");
    terminal_wait(game, "Not solved");
    terminal_press(game, "\t", " 5×");
}

TEST(one_key_turns_a_journey_of_photos_into_posters_for_good)
{
    const char *folder = scratch_path("photos");
    write_patchwork_folder(folder, PLACES + 1, 1);
    g_auto(GStrv) boards = seeded_boards();
    g_autoptr(Terminal) game =
        terminal_play(80, 24, WORDS("--expedition", "--seed", "7", "--theme", folder));
    terminal_wait(game, "A wrong toggle costs a life");
    terminal_press(game, (char[]){boards[0][0], '\0'}, "press b for posters");
    terminal_press(game, "b", "b posters");
    ck_assert(terminal_shows(game, "1 to find  Lives 3"));
    terminal_quit(game);
    g_autoptr(Terminal) resumed = terminal_play(80, 24, WORDS("--continue"));
    terminal_wait(resumed, "b posters"); /* which the advice on photos would cover */
    terminal_press(resumed, "b", "press b for posters");
}

TEST(a_folder_hides_one_of_its_own_photos)
{
    const char *folder = scratch_path("photos");
    const char *const *flags =
        WORDS("--expedition", "--seed", "7", "--theme", folder, "--motion", "off");
    write_patchwork_folder(folder, PLACES, 1);
    g_autoptr(Terminal) refused = terminal_play(100, 24, flags);
    ck_assert_int_eq(terminal_wait_exit(refused), 1);
    ck_assert(strstr(refused->received->str, "and one to hide"));
    write_patchwork_folder(folder, PLACES + 1, 1);
    g_auto(GStrv) boards = seeded_boards();
    g_autoptr(Terminal) game = terminal_play(80, 24, flags);
    terminal_wait(game, "Board 1/5");
    cross(game, boards, 0);
    int order[PLACES + 1];
    deal_order(7, PLACES + 1, order);
    g_autofree Card *hidden = patchwork_card(1 + order[0]);
    terminal_wait_picture(game, layout_picture((Rect){0, 0, 80, 22}), hidden);
    terminal_press(game, "a", "Yours 1");
    ck_assert(terminal_shows(game, "Album 0/48") && !terminal_shows(game, "moved or gone"));
}
