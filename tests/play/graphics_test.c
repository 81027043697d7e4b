/* Sharper pictures match the exported ones, are sent once, and never linger. */
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "play/graphics_decode.h"
#include "play/graphics_terminal.h"
#include "support/game.h"
#include "support/reference.h"
#include "support/suite.h"
#include "term/frame.h"
#include "ui/layout.h"

#define DEAL "--hard", "--theme", "zion", "--seed", "7"

static const Rect everywhere = {0, 0, 1000, 1000};

/* Sixel has only 256 colours for a mix of thousands. A wrong picture is out by 50 or more. */
static const struct {
    const char *flag;
    double tolerance;
} modes[] = {{"--graphics=sixel", 16}, {"--graphics=kitty", 0}, {"--graphics=iterm", 0}};

typedef struct {
    int count;
    Rect rects[PLACES + 2];
    const Card *cards[PLACES + 2];
    double tolerance;
} Scene;

static void add(Scene *scene, Rect rect, const Card *card)
{
    scene->rects[scene->count] = rect;
    scene->cards[scene->count++] = card;
}

static bool shows_only(Terminal *game, const void *data)
{
    const Scene *scene = data;
    bool holds = pixels_count_in(everywhere) == scene->count;
    for (int i = 0; holds && i < scene->count; i++)
        holds = pixels_show(game, scene->rects[i], scene->cards[i], scene->tolerance);
    return holds;
}

static void wait_for_grid(Terminal *game, int mode, const Answer *answer, const Card *canvas)
{
    GridLayout layout = layout_grid(window_of(game));
    Scene scene = {.tolerance = modes[mode].tolerance};
    add(&scene, layout.canvas, canvas);
    for (int place = 0; place < PLACES; place++)
        add(&scene, layout.cards[place], &answer->cards[place]);
    terminal_wait_until(game, shows_only, &scene, "the nine pictures and no other");
}

static void wait_for_comparison(Terminal *game, int mode, const Answer *answer, int selected)
{
    CompareLayout layout = layout_compare(window_of(game), 0);
    Scene scene = {.tolerance = modes[mode].tolerance};
    add(&scene, layout.canvas, &answer->canvas);
    add(&scene, layout.card, &answer->cards[selected]);
    for (int place = 0; place < PLACES; place++)
        add(&scene, layout.thumbnails[place], &answer->cards[place]);
    terminal_wait_until(game, shows_only, &scene, "the compare view and no other picture");
}

static Terminal *start(int mode, const Answer *answer)
{
    Terminal *game = terminal_play(80, 24, WORDS(DEAL, modes[mode].flag));
    pixels_attach(game, (Size){9, 19});
    wait_for_grid(game, mode, answer, &answer->canvas);
    return game;
}

static bool frames_second_card(Terminal *game, const void *unused G_GNUC_UNUSED)
{
    Rect tab = layout_grid(window_of(game)).tabs[1];
    return terminal_cell(game, tab.x - 1, tab.y).chars[0] == L'┃';
}

TEST_EACH(a_move_sends_only_the_canvas_and_selecting_sends_nothing, G_N_ELEMENTS(modes))
{
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autofree Card *moved = g_memdup2(&answer->canvas, sizeof(Card));
    card_toggle(moved, &answer->cards[4]);
    g_autoptr(Terminal) game = start(_i, answer);
    int before = pixels_count_sent();
    terminal_send(game, RIGHT);
    terminal_wait_until(game, frames_second_card, NULL, "the selection to move");
    terminal_press(game, "5", "Moves 1");
    wait_for_grid(game, _i, answer, moved);
    terminal_quit(game);
    ck_assert_int_eq(pixels_count_sent(), before + 1);
    ck_assert_int_eq(pixels_count_in(everywhere) + pixels_count_held(), 0);
}

TEST_EACH(each_card_is_sent_once, G_N_ELEMENTS(modes))
{
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(DEAL, modes[_i].flag));
    pixels_attach(game, (Size){8, 16});
    wait_for_grid(game, _i, answer, &answer->canvas);
    terminal_quit(game);
    ck_assert_int_eq(pixels_count_sent(), PLACES + 1);
}

/* The title, and the rows under it unless they hold a theme's own previews. */
static Rect popup_titled(const Terminal *game, const char *title)
{
    g_autofree char *screen = terminal_text(game);
    int at = (int)g_utf8_pointer_to_offset(screen, strstr(screen, title));
    return (Rect){at % (game->size.width + 1), at / (game->size.width + 1), strlen(title),
                  terminal_shows(game, "16 cards") ? 1 : 4};
}

TEST_EACH(popups_and_views_leave_no_stale_picture, G_N_ELEMENTS(modes))
{
    static const char *const trips[][2] = {
        {"?", " Help "}, {"d", " Difficulty "}, {"t", "Bryce Canyon"}, {"g", "Graphics"}};
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autoptr(Terminal) game = start(_i, answer);
    for (size_t i = 0; i < G_N_ELEMENTS(trips); i++) {
        terminal_press(game, trips[i][0], trips[i][1]);
        ck_assert_int_eq(pixels_count_in(popup_titled(game, trips[i][1])), 0);
        terminal_send(game, ESCAPE);
        terminal_wait_gone(game, trips[i][1]);
        wait_for_grid(game, _i, answer, &answer->canvas);
    }
    terminal_send(game, "z");
    wait_for_comparison(game, _i, answer, 0);
    terminal_send(game, RIGHT);
    wait_for_comparison(game, _i, answer, 1);
    terminal_send(game, "z");
    wait_for_grid(game, _i, answer, &answer->canvas);
}

TEST_EACH(resizing_and_a_new_font_leave_no_stale_picture, G_N_ELEMENTS(modes))
{
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autoptr(Terminal) game = start(_i, answer);
    terminal_resize(game, 59, 24);
    terminal_wait(game, "needs 60x20");
    ck_assert_int_eq(pixels_count_in(everywhere), 0);
    pixels_set_cell((Size){6, 13});
    terminal_resize(game, 120, 40);
    wait_for_grid(game, _i, answer, &answer->canvas);
}

TEST_EACH(suspending_leaves_no_stale_picture, G_N_ELEMENTS(modes))
{
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autoptr(Terminal) shell = terminal_run(80, 24,
                                             WORDS("bash", "-mc", "\"$@\"; echo paused; read; fg",
                                                   "-", (GAME_PATH), DEAL, modes[_i].flag));
    pixels_attach(shell, (Size){8, 16});
    wait_for_grid(shell, _i, answer, &answer->canvas);
    terminal_press(shell, "\032", "paused");
    ck_assert_int_eq(pixels_count_in(everywhere) + pixels_count_held(), 0);
    terminal_send(shell, "\r");
    wait_for_grid(shell, _i, answer, &answer->canvas);
    terminal_quit(shell);
}

static bool has_sent(Terminal *game G_GNUC_UNUSED, const void *count)
{
    return pixels_count_in(everywhere) > PLACES && pixels_count_sent() == *(const int *)count;
}

/* chafa sends four bytes a pixel, in base 64. */
static void expect_half_of_chafa(const char *theme, double tolerance)
{
    const Size cell = {8, 16};
    g_autofree Answer *answer = ask_answer(WORDS("--hard", "--seed", "7", "--theme", theme));
    g_autoptr(Terminal) game = terminal_play(
        160, 50, WORDS("--hard", "--seed", "7", "--theme", theme, "--graphics=kitty"));
    pixels_attach(game, cell);
    Rect rect = layout_grid(window_of(game)).canvas;
    terminal_wait_until(game, has_sent, &(int){PLACES + 1}, "the board");
    size_t before = game->received->len;
    terminal_send(game, answer->wrong);
    card_toggle(&answer->canvas, &answer->cards[answer->wrong[0] - '1']);
    terminal_wait_until(game, has_sent, &(int){PLACES + 2}, "the canvas");
    ck_assert_uint_le(game->received->len - before,
                      rect.width * cell.width * rect.height * cell.height * 4 * 4 / 3 / 2);
    ck_assert(pixels_show(game, rect, &answer->canvas, tolerance));
}

TEST(a_kitty_move_is_exact_in_half_of_chafas_bytes)
{
    expect_half_of_chafa("zion", 0);
}

TEST(a_kitty_move_on_photographs_is_close_in_half_of_chafas_bytes)
{
    expect_half_of_chafa(shared_path("photo-packs/zion"), 2.5);
}

/* Returns how many sixels `text` holds, after checking each against these limits. */
static int count_sixels(const char *text, size_t most_bytes, int height_step)
{
    int count = 0;
    for (; (text = strstr(text, "q\"1;1;")); text++, count++) {
        ck_assert_uint_le(strcspn(text, "\033"), most_bytes);
        ck_assert_int_eq(strtol(strchr(text + strlen("q\"1;1;"), ';') + 1, NULL, 10) % height_step,
                         0);
    }
    return count;
}

static bool has_whole_frame(Terminal *game, const void *after)
{
    const char *start = strstr(game->received->str, after);
    return start && strstr(start, PICTURES_END);
}

/* Past its maxStringParse, xterm drops a picture. */
TEST(a_long_sixel_goes_in_pieces)
{
    g_autoptr(Terminal) game =
        terminal_play(160, 50,
                      WORDS("--hard", "--seed", "7", "--theme", shared_path("photo-packs/zion"),
                            "--graphics=sixel"));
    terminal_wait_until(game, has_whole_frame, "Moves", "the board");
    ck_assert_int_gt(count_sixels(game->received->str, 600000, 1), PLACES + 1);
}

/* tmux 3.5a redraws from the last nine sixels, and counts whole bands of six rows. */
TEST_EACH(under_tmux_each_change_sends_nine_sixels_of_whole_bands, 2)
{
    g_setenv("TERM", "tmux-256color", TRUE);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(DEAL, "--graphics=sixel"));
    game->is_mute = true;
    terminal_wait(game, "Moves 0");
    terminal_send(game, "\033[>84;0;0c\033[?1;2;4c");
    terminal_wait_until(game, has_whole_frame, "q\"1;1;", "the board");
    g_string_truncate(game->received, 0);
    terminal_send(game, _i ? "z" : "1");
    terminal_wait_until(game, has_whole_frame, "q\"1;1;", "the change");
    ck_assert_int_eq(count_sixels(game->received->str, 600000, 6), 9);
}

/* A bit for each inked dot of a cell two dots wide, left to right and then down. */
static int dots_of(uint32_t glyph, int rows)
{
    static const wchar_t quadrants[] = L" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█", columns[] = L" ▌▐█";
    const wchar_t *known = rows == 2 ? quadrants : columns, *found = wcschr(known, (wchar_t)glyph);
    if (found)
        return (int)(found - known) * (rows == 2 ? 1 : 21);
    int index = (int)glyph - 0x1fb00;
    ck_assert_msg(rows == 3 && index >= 0 && index < 60, "U+%X is no such block", glyph);
    return index + 1 + index / 20;
}

static Image read_dots(const Terminal *game, Rect rect, int rows)
{
    int width = 2 * rect.width, height = rows * rect.height;
    uint8_t *rgb = g_malloc_n(width * height, 3);
    for (int at = 0; at < width * height; at++) {
        int x = at % width, y = at / width;
        VTermScreenCell cell = terminal_cell(game, rect.x + x / 2, rect.y + y / rows);
        bool is_inked = dots_of(cell.chars[0], rows) >> (y % rows * 2 + x % 2) & 1;
        uint32_t colour = terminal_rgb(game, is_inked ? cell.fg : cell.bg);
        memcpy(rgb + at * 3, (uint8_t[]){colour >> 16, colour >> 8, colour}, 3);
    }
    return (Image){width, height, rgb};
}

/* What half blocks would show, on the finer grid. */
static double error_of_half_blocks(const Card *card, Rect rect, Image fine)
{
    Image half = {rect.width, 2 * rect.height, NULL};
    g_autofree uint8_t *small = reference_resample(card_image(card), half.width, half.height);
    half.rgb = small;
    g_autofree uint8_t *enlarged = reference_resample(half, fine.width, fine.height);
    return mean_error((Image){fine.width, fine.height, enlarged}, card);
}

TEST_EACH(quadrants_and_sextants_are_nearer_the_canvas_than_half_blocks, 2)
{
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autoptr(Terminal) game =
        terminal_play(120, 40, WORDS(DEAL, _i ? "--graphics=sextant" : "--graphics=quad"));
    terminal_wait(game, "Moves 0");
    terminal_press(game, "11", "Moves 2");
    Rect rect = layout_grid(window_of(game)).canvas;
    Image seen = read_dots(game, rect, 2 + _i);
    ck_assert_double_lt(mean_error(seen, &answer->canvas),
                        0.85 * error_of_half_blocks(&answer->canvas, rect, seen));
    g_free((void *)seen.rgb);
}
