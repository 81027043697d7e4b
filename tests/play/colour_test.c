/* Colour steps down only on evidence or request, and every step stays playable. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/game.h"
#include "support/reference.h"
#include "support/suite.h"
#include "term/frame.h"
#include "ui/layout.h"

#define DEAL "--explore", "--hard", "--theme", "zion", "--seed", "7"
#define EXACT "[34]8;2;"
#define OF_256 "[34]8;5;"
#define OF_16 "\033\\[([0-9]+;)*([349]|10)[0-7][;m]"
#define SCREEN_ANSWERS "\033[>83;40900;0c"
#define APPLE_ANSWERS "\033[>1;95;0c"

static const struct {
    const char *variable, *value, *flag;
    const char *wanted, *unwanted;
} steps[] = {
    {"TERM", "linux", "--color=truecolor", EXACT, "\033P"},
    {"NO_COLOR", "1", "--color=truecolor", EXACT, "\033P"},
    {"NO_COLOR", "", "--color=auto", EXACT, "\033P"},
    {"COLORTERM", "truecolor", "--color=256", OF_256, EXACT},
    {"STY", "1.pts-0.host", NULL, OF_256, EXACT},
    {"TERM", "screen-256color", NULL, OF_256, EXACT},
    {"COLORTERM", "truecolor", "--color=16", OF_16, EXACT "|" OF_256},
    {"TERM", "linux", NULL, OF_16, EXACT "|" OF_256},
    {"COLORTERM", "truecolor", "--color=none", "▒", EXACT "|" OF_256},
    {"NO_COLOR", "1", NULL, "▒", EXACT "|" OF_256},
    {"COLORTERM", "truecolor", "--graphics=cells", EXACT, "▀|▄|█"},
    {"LC_ALL", "C", NULL, EXACT, "▀|▄|█"},
    {"LC_ALL", "C", "--color=none", "\\+\\+=|=\\+\\+", "▒"},
};

static bool has_sent(const Terminal *game, size_t from, const char *pattern)
{
    return g_regex_match_simple(pattern, game->received->str + from, G_REGEX_RAW, 0);
}

/* The terminal is mute, as libvterm's own answer would deny that it is screen. */
static Terminal *play_step(int index)
{
    g_setenv(steps[index].variable, steps[index].value, TRUE);
    Terminal *game = terminal_play(80, 24, WORDS(DEAL, steps[index].flag));
    game->is_mute = true;
    terminal_wait(game, "Moves 0");
    terminal_press(game, "11", "Moves 2");
    return game;
}

/* What the eye gets from half of a cell: a colour, and any shade or letter over it. */
static uint64_t look_of(const Terminal *game, Rect rect, int dot)
{
    int y = dot / rect.width;
    VTermScreenCell cell = terminal_cell(game, rect.x + dot % rect.width, rect.y + y / 2);
    uint64_t glyph = cell.chars[0];
    bool is_inked = glyph == L'█' || glyph == (y % 2 ? L'▄' : L'▀');
    bool is_plain = is_inked || glyph == L'▄' || glyph == L'▀' || glyph == ' ' || !glyph;
    return terminal_rgb(game, is_inked ? cell.fg : cell.bg) | (is_plain ? 0 : glyph << 24);
}

static bool look_different(const Terminal *game, Rect a, Rect b)
{
    int dots = 2 * a.width * a.height, unlike = 0;
    for (int dot = 0; dot < dots; dot++)
        unlike += look_of(game, a, dot) != look_of(game, b, dot);
    return unlike > dots / 4;
}

static bool canvas_is_black(Terminal *game, const void *unused G_GNUC_UNUSED)
{
    Rect canvas = layout_grid(window_of(game)).canvas;
    for (int dot = 0; dot < 2 * canvas.width * canvas.height; dot++)
        if (look_of(game, canvas, dot))
            return false;
    return true;
}

TEST_EACH(each_step_keeps_to_its_colours_with_cards_distinct_and_black_black, G_N_ELEMENTS(steps))
{
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autoptr(Terminal) game = play_step(_i);
    GridLayout layout = layout_grid(window_of(game));
    for (int a = 0; a < PLACES; a++)
        for (int b = 0; b < a; b++)
            ck_assert_msg(look_different(game, layout.cards[a], layout.cards[b]), "%d, %d", a, b);
    ck_assert(!canvas_is_black(game, NULL));
    terminal_send(game, answer->solution);
    terminal_wait_until(game, canvas_is_black, NULL, "a black canvas");
    ck_assert(has_sent(game, 0, steps[_i].wanted));
    ck_assert(!has_sent(game, 0, steps[_i].unwanted));
}

TEST(no_color_leaves_every_cell_in_the_terminals_own_colours)
{
    g_setenv("NO_COLOR", "1", TRUE);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(DEAL));
    terminal_wait(game, "Moves 0");
    terminal_press(game, "1", "Moves 1");
    for (int at = 0; at < 80 * 24; at++) {
        VTermScreenCell cell = terminal_cell(game, at % 80, at / 80);
        ck_assert(VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) && VTERM_COLOR_IS_DEFAULT_BG(&cell.bg));
    }
}

TEST(plain_cells_show_each_cells_exact_mean)
{
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(DEAL, "--graphics=cells"));
    terminal_wait(game, "Moves 0");
    terminal_press(game, "11", "Moves 2");
    Rect rect = layout_grid(window_of(game)).canvas;
    g_autofree uint8_t *mean =
        reference_resample(card_image(&answer->canvas), rect.width, rect.height);
    const uint8_t *rgb = mean;
    for (int y = 0; y < rect.height; y++)
        for (int x = 0; x < rect.width; x++, rgb += 3)
            ck_assert_uint_eq(look_of(game, rect, 2 * y * rect.width + x),
                              rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
}

static const struct {
    const char *term, *colorterm, *answer, *colour;
} answers[] = {
    {"xterm-256color", "", SCREEN_ANSWERS, "auto: 256"},
    {"xterm-256color", "", APPLE_ANSWERS, "auto: 256"},
    {"xterm-256color", "truecolor", APPLE_ANSWERS, "auto: truecolor"},
    {"screen-256color", "", "\033[>84;0;0c", "auto: truecolor"},
};

TEST_EACH(the_terminals_answer_settles_the_colours, G_N_ELEMENTS(answers))
{
    g_setenv("TERM", answers[_i].term, TRUE);
    g_setenv("COLORTERM", answers[_i].colorterm, TRUE);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(DEAL));
    game->is_mute = true;
    terminal_wait(game, "Moves 0");
    terminal_send(game, answers[_i].answer);
    terminal_press(game, "g", "Graphics");
    ck_assert(terminal_shows(game, "Colour"));
    terminal_wait(game, answers[_i].colour);
    size_t before = game->received->len;
    terminal_press(game, ESCAPE, "Moves 0");
    terminal_quit(game);
    ck_assert_int_eq(has_sent(game, before, EXACT), !strstr(answers[_i].colour, "256"));
}

static bool has_sent_exact_colour(Terminal *game, const void *unused G_GNUC_UNUSED)
{
    return has_sent(game, 0, EXACT);
}

TEST(apples_terminal_is_known_at_home_by_its_name)
{
    g_setenv("TERM_PROGRAM", "Apple_Terminal", TRUE);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(DEAL));
    game->is_mute = true;
    terminal_wait(game, "Moves 0");
    terminal_quit(game);
    ck_assert(has_sent(game, 0, OF_256) && !has_sent(game, 0, EXACT));
}

/* The answer is typed ahead, so that a loaded machine cannot make it late. */
TEST(across_ssh_apples_terminal_never_gets_exact_colour)
{
    g_setenv("SSH_CONNECTION", "192.0.2.1 50000 192.0.2.2 22", TRUE);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(DEAL));
    game->is_mute = true;
    terminal_send(game, APPLE_ANSWERS "1");
    terminal_wait(game, "Moves 1");
    terminal_quit(game);
    ck_assert(!has_sent(game, 0, EXACT));
}

TEST_EACH(across_ssh_exact_colour_follows_another_answer_or_silence, 2)
{
    g_setenv("SSH_CONNECTION", "192.0.2.1 50000 192.0.2.2 22", TRUE);
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(DEAL));
    game->is_mute = _i;
    terminal_wait_until(game, has_sent_exact_colour, NULL, "exact colour");
    wait_for_board(game, answer);
    const char *first = strstr(game->received->str, PICTURES_START);
    ck_assert(
        g_regex_match_simple("^(\033\\[[0-9;]*[Hm]){2}\033\\[[34]8;5;", first, G_REGEX_RAW, 0));
    ck_assert_ptr_null(strstr(first, "\033[2J"));
}

/* As the kernel's vt.c reads them: 90 to 97 also set bold, and 100 to 107 are no brighter than 40
 * to 47. Returns how many bright inks there were. */
static int expect_true_inks_on_the_console(const char *at)
{
    int bright_inks = 0;
    bool is_bold = false;
    for (const char *end = strstr(at, PICTURES_END); (at = strstr(at, "\033[")) < end;) {
        at += 2;
        for (char *next = (char *)at; at[strspn(at, "0123456789;")] == 'm' && next[-1] != 'm';
             next++) {
            long code = strtol(next, &next, 10);
            is_bold = code >= 90 || (is_bold && code != 22 && code != 0);
            bright_inks += code >= 90;
            if (code >= 100 || (is_bold && code / 10 == 3))
                ck_abort_msg("the console would show %ld wrongly", code);
        }
    }
    return bright_inks;
}

TEST(the_linux_console_gets_true_inks_and_no_half_blocks)
{
    g_setenv("TERM", "linux", TRUE);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(DEAL));
    terminal_wait(game, "Moves 0");
    terminal_quit(game);
    ck_assert(!has_sent(game, 0, "▀|▄|2026"));
    ck_assert_int_gt(expect_true_inks_on_the_console(strstr(game->received->str, PICTURES_START)),
                     50);
}

static double luminance(uint32_t rgb)
{
    return 0.2126 * pow((rgb >> 16) / 255.0, 2.2) + 0.7152 * pow((rgb >> 8 & 255) / 255.0, 2.2) +
           0.0722 * pow((rgb & 255) / 255.0, 2.2);
}

static void expect_readable_text(const Terminal *game)
{
    for (int at = 0; at < 80 * 24; at++) {
        VTermScreenCell cell = terminal_cell(game, at % 80, at / 80);
        double ink = luminance(terminal_rgb(game, cell.fg)) + 0.05;
        double paper = luminance(terminal_rgb(game, cell.bg)) + 0.05;
        if (g_unichar_isalnum(cell.chars[0]) && MAX(ink / paper, paper / ink) < 3)
            ck_abort_msg("faint text in column %d of row %d", at % 80, at / 80);
    }
}

TEST_EACH(on_a_light_background_text_is_readable_and_black_is_black, 2)
{
    g_autofree Answer *answer = ask_answer(WORDS(DEAL));
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS(DEAL, _i ? "--color=16" : NULL));
    VTermColor ink, paper;
    vterm_color_rgb(&ink, 0, 0, 0);
    vterm_color_rgb(&paper, 255, 255, 255);
    vterm_state_set_default_colors(vterm_obtain_state(game->emulator), &ink, &paper);
    terminal_wait(game, "Moves 0");
    terminal_press(game, answer->solution, "●");
    terminal_wait_until(game, canvas_is_black, NULL, "a black canvas");
    expect_readable_text(game);
    terminal_press(game, "?", "David Maynard");
    expect_readable_text(game);
}
