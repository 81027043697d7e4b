/* The loupe, the win and the teaching view, on a pty. */
#include <string.h>

#include "engine/telltale.h"
#include "games/teach.h"
#include "support/game.h"
#include "support/suite.h"
#include "ui/layout.h"

#define DEAL "--hard", "--theme", "zion", "--seed", "4" /* mixes 2, 5 and 7 */
#define WHEEL_DOWN "\033[<65;10;10M"

/* Every pixel of the part becomes a square, so the result shrinks just as the part does. */
static void wait_for_part(Terminal *game, Rect rect, const Card *card, Part part)
{
    g_autofree Card *cut = g_new(Card, 1);
    size_t row_bytes = 3 * (size_t)part_width(part);
    for (int y = 0; y < part_height(part); y++)
        memcpy(cut->rgb + y * row_bytes, card->rgb + (part.y + y) * CARD_STRIDE + 3 * part.x,
               row_bytes);
    terminal_wait_image(game, rect, (Image){part_width(part), part_height(part), cut->rgb});
}

static void wait_for_loupe(Terminal *game, const Answer *answer, int place, Part part)
{
    CompareLayout layout = layout_compare(window_of(game), 0);
    wait_for_part(game, layout.canvas, &answer->canvas, part);
    wait_for_part(game, layout.card, &answer->cards[place], part);
}

static Terminal *play(const char *const *flags)
{
    Terminal *game = terminal_play(80, 24, flags);
    terminal_wait(game, "Moves 0");
    return game;
}

TEST(the_loupe_cuts_both_pictures_from_their_full_resolution)
{
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autoptr(Terminal) game = play(WORDS(DEAL));
    terminal_press(game, "z+", "canvas · 2x · centre");
    wait_for_loupe(game, answer, 0, (Part){1, 160, 120});
    terminal_press(game, "+", "4x");
    wait_for_loupe(game, answer, 0, (Part){2, 240, 180});
    terminal_press(game, "+++", "8x");
    wait_for_loupe(game, answer, 0, (Part){3, 280, 210});
    terminal_press(game, "3", "Moves 1");
    card_toggle(&answer->canvas, &answer->cards[2]);
    wait_for_loupe(game, answer, 2, (Part){3, 280, 210});
    terminal_send(game, "----");
    wait_for_loupe(game, answer, 2, (Part){0});
}

TEST(keys_wheel_and_clicks_pan_and_cost_no_move)
{
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autoptr(Terminal) game = play(WORDS(DEAL));
    CompareLayout layout = layout_compare(window_of(game), 0);
    terminal_press(game, "z++" LEFT "hhhhhhhkkkkkkkk", "4x · top left");
    wait_for_loupe(game, answer, 0, (Part){2, 0, 0});
    ck_assert_int_eq(terminal_cell(game, layout.canvas.x - 1, layout.canvas.y).chars[0], L'█');
    terminal_send(game, WHEEL_DOWN RIGHT "\t");
    wait_for_loupe(game, answer, 1, (Part){2, 40, 30});
    terminal_click(game, rect_right(layout.card) - 1, rect_bottom(layout.card) - 1);
    wait_for_loupe(game, answer, 1, (Part){2, 117, 85});
    Rect map = layout.thumbnails[1];
    terminal_click(game, rect_right(map) - 1, rect_bottom(map) - 1);
    terminal_wait(game, "4x · bottom right");
    terminal_press(game, "zz", "─ canvas ─");
    wait_for_loupe(game, answer, 1, (Part){0});
    terminal_wait(game, "Moves 0");
}

TEST_EACH(f_goes_round_the_telltales_of_the_card_whatever_the_mix, 2)
{
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autoptr(Terminal) game = play(WORDS(DEAL));
    if (_i) {
        terminal_press(game, "1", "Moves 1");
        card_toggle(&answer->canvas, &answer->cards[0]);
    }
    Telltales found = telltales_find(&answer->cards[0]);
    ck_assert_int_gt(found.count, 1);
    for (int press = 0; press <= found.count; press++) {
        terminal_send(game, "f");
        wait_for_loupe(game, answer, 0, found.parts[press % found.count]);
        terminal_wait(game, "4x");
    }
    terminal_press(game, "\t", "2 Desert Bighorn");
    wait_for_loupe(game, answer, 1, telltales_find(&answer->cards[1]).parts[0]);
    terminal_wait(game, _i ? "Moves 1" : "Moves 0");
}

static Gallery wall_of(const Terminal *game, int count)
{
    return gallery_wall(window_of(game), count);
}

static int frames_since(const Terminal *game, size_t offset)
{
    int count = 0;
    for (const char *at = game->received->str + offset; (at = strstr(at, "\033[0;0m")); at++)
        count++;
    return count;
}

TEST_EACH(a_win_brings_the_mix_back_and_at_once_for_a_key_or_without_motion, 3)
{
    enum { WATCHED, SKIPPED, STILL };
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autoptr(Terminal) game = play(WORDS(DEAL, "--motion", _i == STILL ? "off" : "on"));
    wait_for_board(game, answer);
    size_t before = game->received->len;
    terminal_press(game, _i == SKIPPED ? "257~" : "257", " Perfect ");
    Gallery wall = wall_of(game, 3);
    for (int index = 0; index < 3; index++)
        terminal_wait_picture(game, wall.cards[index],
                              &answer->cards[answer->solution[index] - '1']);
    ck_assert_int_gt(wall.cards[0].height, layout_grid(window_of(game)).cards[0].height);
    ck_assert_int_eq(terminal_rgb(game, terminal_cell(game, wall.canvas.x, wall.canvas.y).bg), 0);
    if (_i != WATCHED)
        ck_assert_int_eq(frames_since(game, before), 1);
}

TEST(after_a_win_each_card_can_be_seen_large)
{
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autoptr(Terminal) game = play(WORDS(DEAL));
    Rect featured = gallery_feature(window_of(game), 3).featured;
    terminal_send(game, "257z");
    terminal_wait_picture(game, featured, &answer->cards[6]);
    terminal_send(game, RIGHT);
    terminal_wait_picture(game, featured, &answer->cards[1]);
    terminal_send(game, "z");
    terminal_wait_picture(game, wall_of(game, 3).cards[1], &answer->cards[4]);
}

static int white_pixels(const Terminal *game, Rect rect)
{
    int count = 0;
    for (int y = rect.y; y < rect_bottom(rect); y++)
        for (int x = rect.x; x < rect_right(rect); x++) {
            VTermScreenCell cell = terminal_cell(game, x, y);
            count += terminal_rgb(game, cell.bg) == 0xffffff;
            count += cell.chars[0] > ' ' && terminal_rgb(game, cell.fg) == 0xffffff;
        }
    return count;
}

TEST(the_solution_traces_each_card_and_shows_what_a_wrong_one_lacked)
{
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autofree Card *when_wrong = g_memdup2(&answer->canvas, sizeof(Card));
    card_toggle(when_wrong, &answer->cards[4]);
    g_autoptr(Terminal) game = play(WORDS(DEAL));
    TeachLayout layout = teach_layout(window_of(game));
    terminal_press(game, "51u27s", "Solution 1/3");
    for (const char *key = "752"; *key; key++) {
        const Card *card = &answer->cards[*key - '1'];
        Telltales found = telltales_find(card);
        Part part = telltale_clearest(&found, card, &answer->canvas);
        wait_for_part(game, layout.card_part, card, part);
        wait_for_part(game, layout.canvas_part, &answer->canvas, part);
        ck_assert_int_gt(white_pixels(game, layout.canvas), layout.canvas.width);
        terminal_send(game, RIGHT);
        card_toggle(&answer->canvas, card);
    }
    terminal_wait(game, "Wrong move 1/1");
    terminal_wait(game, "1 California Condor is not in the canvas");
    Telltales found = telltales_find(&answer->cards[0]);
    Part part = telltale_most_missed(&found, &answer->cards[0], when_wrong);
    wait_for_part(game, layout.canvas_part, when_wrong, part);
    terminal_send(game, "z");
    wait_for_part(game, layout_compare(window_of(game), 0).canvas, when_wrong, part);
    terminal_press(game, "z ", " Great ");
}

TEST(the_solution_starts_with_the_card_that_stands_out)
{
    g_autoptr(Terminal) game = play(WORDS("--code", "PZVKFHF67XG1W8"));
    terminal_press(game, "452s", "4 Tunnel Window is in the canvas");
}

TEST_EACH(perfect_is_in_large_letters_and_starred_in_any_window, 3)
{
    static const Size windows[] = {{80, 24}, {60, 20}, {40, 30}};
    g_autoptr(Terminal) game =
        terminal_play(windows[_i].width, windows[_i].height, WORDS("--code", "PZVKFHF67XG1W8"));
    terminal_wait(game, "Moves 0");
    terminal_press(game, "452", "★ Perfect ★");
    ck_assert(terminal_shows(game, "█▄▄▀ █▄  █▄▄▀ █▄  █▄  █     █"));
    terminal_press(game, "r11452", " Great ");
    ck_assert(!terminal_shows(game, "★"));
}

TEST(a_question_takes_the_place_of_the_canvas_and_cuts_no_card)
{
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autoptr(Terminal) game = play(WORDS(DEAL));
    terminal_press(game, "1r", "Give up");
    for (int place = 0; place < PLACES; place++)
        terminal_wait_picture(game, layout_grid(window_of(game)).cards[place],
                              &answer->cards[place]);
    ck_assert(!terminal_shows(game, " canvas "));
}

TEST(the_display_screen_keeps_a_layout_and_a_flag_wins_for_one_game)
{
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    Rect ring = layout_ring((Rect){0, 0, 80, 24}, 0).canvas;
    g_autoptr(Terminal) first = play(WORDS(DEAL));
    terminal_press(first, "g" DOWN RIGHT, "ring");
    terminal_press(first, DOWN RIGHT, "off");
    terminal_quit(first);
    g_autoptr(Terminal) flagged = play(WORDS(DEAL, "--layout", "wide"));
    wait_for_board(flagged, answer);
    terminal_quit(flagged);
    g_autoptr(Terminal) later = play(WORDS(DEAL));
    terminal_wait_picture(later, ring, &answer->canvas);
    terminal_press(later, "g", "off");
    expect_failure(WORDS("--layout", "round"), 2, "--layout");
    expect_failure(WORDS("--motion", "slow"), 2, "--motion");
}
