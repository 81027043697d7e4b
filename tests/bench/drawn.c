/* Counts the pictures in terminal output. */
#include "bench/drawn.h"

#include <string.h>

#include "bench/child.h"
#include "bench/report.h"
#include "ui/layout.h"

enum { BAND_ROWS = 6 };

GString *drawn_by_game(const GString *output)
{
    const char *start = strstr(output->str, PICTURES_START);
    const char *end = start ? strstr(start, PICTURES_END) : NULL;
    return g_string_new_len(start, end ? end + strlen(PICTURES_END) - start : 0);
}

/* `at` is an Esc. Returns the last byte of its sequence. */
static const char *sequence_end(const char *at)
{
    if (at[1] == 'P' || at[1] == '_') {
        const char *end = strstr(at, "\033\\");
        return end ? end + 1 : at;
    }
    if (at[1] == '[')
        at += 1 + strspn(at + 2, "0123456789;:<=>? ");
    return at[1] ? at + 1 : at;
}

static int count_cells(const char *text)
{
    int cells = 0;
    for (const char *at = text; *at; at++) {
        if (*at == '\033')
            at = sequence_end(at);
        else
            cells += (guchar)*at >= ' ' && (*at & 0xc0) != 0x80;
    }
    return cells;
}

static int count_text(const char *text, const char *wanted)
{
    int count = 0;
    for (const char *at = text; (at = strstr(at, wanted)); at++)
        count++;
    return count;
}

/* Sixel and kitty pictures both state their size. chafa leaves out a last band that is not whole.
 */
static int count_pixel_pictures(const char *text, Size cells)
{
    int width = cells.width * CELL_WIDTH, height = cells.height * CELL_HEIGHT;
    g_autofree char *sixel = g_strdup_printf("\"1;1;%d;%d#", width, height);
    g_autofree char *cut_sixel =
        g_strdup_printf("\"1;1;%d;%d#", width, height - height % BAND_ROWS);
    g_autofree char *kitty = g_strdup_printf(",s=%d,v=%d,", width, height);
    return count_text(text, sixel) + count_text(text, cut_sixel) * (height % BAND_ROWS > 0) +
           count_text(text, kitty);
}

static void fail(const char *who, const GString *output, const char *what)
{
    g_autofree char *escaped = g_strescape(output->str, NULL);
    report_failure("%s did not draw %s: %.200s", who, what, escaped);
}

void drawn_expect(const char *who, const GString *output, int count, Size cells)
{
    g_autofree char *what =
        g_strdup_printf("%d pictures of %dx%d cells", count, cells.width, cells.height);
    if (count_pixel_pictures(output->str, cells) != count &&
        count_cells(output->str) != count * cells.width * cells.height)
        fail(who, output, what);
}

void drawn_expect_board(const GString *output, Size window)
{
    GridLayout layout = layout_grid((Rect){0, 0, window.width, window.height});
    Size canvas = {layout.canvas.width, layout.canvas.height};
    Size card = {layout.cards[0].width, layout.cards[0].height};
    int cells = canvas.width * canvas.height + PLACES * card.width * card.height;
    bool has_pixels = count_pixel_pictures(output->str, canvas) == 1 &&
                      count_pixel_pictures(output->str, card) == PLACES;
    if (!has_pixels && count_cells(output->str) != cells)
        fail("the game", output, "a whole board");
}
