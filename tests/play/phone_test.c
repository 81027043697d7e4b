/* Every game in a phone's window, with no key pressed. */
#include <unistd.h>

#include "games/teach.h"
#include "support/game.h"
#include "support/suite.h"
#include "ui/layout.h"

#define DEAL "--hard", "--theme", "zion", "--seed", "4" /* mixes 2, 5 and 7 */

static Terminal *play(const char *const *flags, const char *first_words)
{
    Terminal *game = terminal_play(UPRIGHT_WIDTH, UPRIGHT_HEIGHT, flags);
    terminal_wait(game, first_words);
    return game;
}

static void tap_middle(Terminal *game, Rect rect)
{
    terminal_click(game, rect.x + rect.width / 2, rect.y + rect.height / 2);
}

static void tap_cards(Terminal *game, const char *numbers)
{
    for (; *numbers; numbers++)
        tap_middle(game, layout_grid(window_of(game)).cards[*numbers - '1']);
}

static void tap(Terminal *game, const char *button, const char *result)
{
    terminal_tap(game, button);
    terminal_wait(game, result);
}

static void tap_text(Terminal *game, const char *text, const char *result)
{
    terminal_click_text(game, text);
    terminal_wait(game, result);
}

static Terminal *open_menu(void)
{
    Terminal *game = play((const char *const[]){NULL}, "Welcome");
    tap_text(game, "skip", "dailies are waiting");
    return game;
}

TEST_EACH(solitaire_is_won_explained_and_left, 3)
{
    static const Size windows[] = {{40, 30}, {47, 52}, {66, 45}};
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autoptr(Terminal) game = terminal_play(windows[_i].width, windows[_i].height, WORDS(DEAL));
    wait_for_board(game, answer);
    tap_cards(game, "1");
    terminal_wait(game, "Moves 1");
    tap(game, "undo", "Moves 2");
    tap_cards(game, answer->solution);
    terminal_wait(game, " Great ");
    tap(game, "solution", "Solution 1/3");
    tap(game, "→", "Solution 2/3");
    tap(game, "←", "Solution 1/3");
    tap(game, "back", " Great ");
    tap(game, "help", "secret mix");
    tap_text(game, "back", " Great ");
    tap(game, "more", " close ");
    terminal_click_text(game, "quit");
    ck_assert_int_eq(terminal_wait_exit(game), 0);
}

TEST(an_expedition_is_crossed_to_its_album)
{
    g_autoptr(Result) solved = run_game(WORDS("--expedition", "--seed", "7", "--solve"));
    g_autoptr(Terminal) game =
        play(WORDS("--expedition", "--seed", "7", "--motion", "off"), "Lives 3");
    GridLayout layout = layout_grid(window_of(game));
    g_auto(GStrv) boards = g_strsplit(g_strchomp(solved->out), "\n", -1);
    for (char **board = boards; *board; board++) {
        g_autofree char *keys = keys_of_solution(*board);
        tap(game, "compare", "+ in"); /* which also puts a notice away */
        terminal_tap(game, "board");
        for (const char *key = keys; *key; key++)
            tap_middle(game, *key == 'o' ? layout.tabs[*++key - '1'] : layout.cards[*key - '1']);
        terminal_wait(game, board[1] ? "Expedition" : "is in your Album.");
        tap(game, "go on", board[1] ? "to find" : "Tier 2 is open");
    }
    tap(game, "album", "Album 1/48");
    tap_text(game, "Reef", "A journey will uncover it.");
}

TEST(the_loupe_opens_moves_and_closes)
{
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autoptr(Terminal) game = play(WORDS(DEAL), "Moves 0");
    CompareLayout layout = layout_compare(window_of(game), 0);
    tap(game, "compare", "+ in");
    tap_middle(game, layout.tabs[7]);
    terminal_wait_picture(game, layout.card, &answer->cards[7]);
    terminal_wait_picture(game, layout.canvas, &answer->canvas);
    tap(game, "telltale", "4x");
    tap_text(game, "+ in", "8x");
    terminal_click(game, layout.card.x + 2, layout.card.y - 1);
    terminal_wait(game, "Moves 1");
    terminal_tap(game, "board");
    card_toggle(&answer->canvas, &answer->cards[7]);
    wait_for_board(game, answer);
}

TEST(a_question_is_answered_either_way)
{
    g_autoptr(Terminal) game = play(WORDS(DEAL), "Moves 0");
    tap_cards(game, "1");
    terminal_wait(game, "Moves 1");
    tap(game, "replay", "Give up");
    tap_text(game, " no ", "Moves 1");
    tap(game, "replay", "Give up");
    tap_text(game, " yes ", "Moves 0");
}

TEST(the_sheet_takes_keys_too_and_a_tap_beside_it_makes_no_move)
{
    g_autoptr(Terminal) game = play(WORDS(DEAL), "Moves 0");
    tap(game, "more", " close ");
    tap_cards(game, "8");
    terminal_wait(game, "Moves 0");
    tap(game, "more", " close ");
    terminal_press(game, "3", "Moves 1");
}

TEST(a_code_is_typed_on_the_keypad)
{
    g_autoptr(Terminal) game = open_menu();
    tap_text(game, "Solitaire", "Start a new game");
    tap_text(game, "friend's code", "shift");
    terminal_click_text(game, "shift");
    terminal_wait(game, " Q ");
    tap_text(game, " P ", " q ");
    tap_text(game, " w ", "Pw_");
    tap_text(game, "delete", "P_");
    for (const char *letter = "zvkfhf67xg1w8"; *letter; letter++)
        terminal_click_text(game, (char[]){' ', *letter, ' ', '\0'});
    tap_text(game, "OK", "Code PZVKFHF67XG1W8");
}

TEST(the_menu_leads_to_each_page_and_back)
{
    static const char *const pages[][2] = {{"Themes", "Bryce"},
                                           {"Stats", "Recent games"},
                                           {"Two players", "Classic Nim"},
                                           {"Daily", "Waiting"},
                                           {"Expedition", "Open the Album"},
                                           {" help ", "Clear board after board"}};
    g_autoptr(Terminal) game = open_menu();
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        tap_text(game, pages[i][0], pages[i][1]);
        tap_text(game, " back ", "Continue");
    }
    tap(game, "display", "‹ half ›");
    tap_text(game, "half", "‹ quad");
    tap_text(game, "‹ quad", "‹ half ›");
}

TEST(a_long_list_scrolls)
{
    ck_assert_int_eq(chdir(scratch_path(".")), 0);
    for (int i = 10; i < 30; i++) {
        g_autofree char *path = g_strdup_printf("album%d/notes.txt", i);
        write_file(path, "");
    }
    g_autoptr(Terminal) game = open_menu();
    tap_text(game, "Themes", "Your own photos");
    tap_text(game, "Your own photos", "album10/");
    terminal_wait(game, "back       ↓");
    tap(game, "↓", "album20/");
    terminal_wait(game, "back   ↑   ↓");
    tap(game, "↑", "Play this folder");
}

TEST(the_lesson_is_finished)
{
    g_autoptr(Terminal) game = play((const char *const[]){NULL}, "Welcome");
    tap_text(game, "begin", "Step 1/7");
    tap_cards(game, "3334");
    terminal_wait(game, "Step 4/7");
    tap(game, "compare", "Step 5/7");
    tap(game, "telltale", "Step 6/7");
    tap(game, "board", "skip");
    tap_cards(game, "3427");
    terminal_wait(game, " Cleared ");
    tap(game, "go on", "Solitaire");
}

TEST(the_duel_lesson_is_finished_with_a_suspect_and_a_call)
{
    g_autoptr(Terminal) game = play(WORDS("--duel", "--computer", "easy", "--seed", "1"), "Reach");
    tap(game, "help", "lesson");
    tap_text(game, "lesson", "Tap 1.");
    Rect window = window_of(game);
    GridLayout layout = layout_upright(window, 6);
    tap_middle(game, layout.cards[0]);
    terminal_wait(game, "suspect, then 6");
    tap(game, "suspect", "back");
    tap_middle(game, layout.cards[5]);
    terminal_wait(game, "rests");
    tap_middle(game, layout.cards[7]);
    terminal_wait(game, "Each turn adds");
    tap(game, "call", "A call loses");
    tap_middle(game, layout.cards[2]);
    tap_middle(game, layout.cards[5]);
    terminal_wait(game, "That is Duel. A match is four rounds.");
    tap(game, "←", "takes out 3 in the call");
}

TEST(two_players_share_a_phone_behind_the_curtain)
{
    g_autoptr(Terminal) game = play(WORDS("--versus", "--seed", "1"), "For Player 1 only");
    tap_text(game, "type your name", "shift");
    terminal_click_text(game, "clear");
    terminal_click_text(game, " j ");
    terminal_click_text(game, " o ");
    tap_text(game, "OK", "For jo only");
    tap_text(game, "A tap shows", "Your target: card");
    tap(game, "go on", "For Player 2 only");
    tap_text(game, "A tap shows", "Your target: card");
    tap(game, "go on", "Turn 1/");
    tap_cards(game, "1");
    terminal_wait(game, "jo toggled 1. Player 2's turn");
    tap(game, "call", "Player 2 calls");
}

TEST(a_rush_is_started_scored_ended_and_reviewed)
{
    g_autoptr(Terminal) game = play(WORDS("--rush", "--seed", "7"), "Tap here");
    tap_text(game, "Tap here", "Find 2");
    tap_cards(game, "46");
    terminal_wait(game, "Score 2");
    tap(game, "resign", "End this run?");
    tap_text(game, " yes ", "Score 2  Accuracy 100%  Best combo 2");
    tap(game, "review", "Solution 1/2");
}

TEST(nim_is_won_by_heeding_the_tutor)
{
    g_autoptr(Terminal) game = play(WORDS("--nim=1,1", "--computer", "hard"), "take 1 from row 1");
    tap(game, "tutor", "Tap swap");
    tap(game, "swap", "Computer took 1");
    tap(game, "take", "Player 1 wins!");
}

TEST(the_longest_rows_of_nim_fit_beside_the_tutor)
{
    g_autoptr(Terminal) game = play(WORDS("--nim=31,30"), "take 1 from row 1");
    tap(game, "tutor", "nim-sum 00001");
    ck_assert(terminal_shows(game, "11111") && terminal_shows(game, "11110"));
}

TEST(a_riddle_is_opened_marked_linked_and_solved)
{
    g_autofree Answer *answer = ask_answer(WORDS("--riddle=4"));
    g_autoptr(Terminal) game = play(WORDS("--riddle"), "the campaign");
    tap_text(game, "04", "Riddle 4");
    tap(game, "out", "Mark which card out?");
    terminal_click_text(game, "here to stop");
    terminal_wait_gone(game, "Mark which");
    tap(game, "out", "Mark which card out?");
    tap_cards(game, "1");
    terminal_wait_gone(game, "Mark which");
    tap(game, "opposite", "Which two cards");
    tap_cards(game, "23");
    terminal_wait(game, "≠");
    tap(game, "table", "out   ≠2");
    tap(game, "pictures", "point");
    tap_cards(game, answer->solution);
    terminal_wait(game, " Perfect ");
    tap(game, "solution", "Step 1 of 8");
    tap(game, "→", "Step 2 of 8");
}
