/* Counts the pictures in terminal output. */
#include "bench/drawn.h"

#include <stdlib.h>
#include <string.h>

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

/* Adds up the sizes that pictures state, since a large sixel comes in pieces. */
static int count_pixels(const char *text, const char *before_width, const char *before_height)
{
    int pixels = 0;
    for (char *at = (char *)text; (at = strstr(at, before_width));) {
        long width = strtol(at + strlen(before_width), &at, 10);
        pixels += (int)(width * strtol(at + strlen(before_height), &at, 10));
    }
    return pixels;
}

/* chafa leaves out a sixel's last band if it is not whole, and the game lets kitty enlarge. */
static bool holds(const char *text, Size canvas, int canvases, Size card, int cards)
{
    int cells = 0, whole = 0, in_whole_bands = 0, unenlarged = 0;
    for (int index = 0; index < canvases + cards; index++) {
        Size size = index < canvases ? canvas : card;
        int width = size.width * CELL_WIDTH, height = size.height * CELL_HEIGHT;
        cells += size.width * size.height;
        whole += width * height;
        in_whole_bands += width * (height - height % BAND_ROWS);
        unenlarged += MIN(width, CARD_WIDTH) * MIN(height, CARD_HEIGHT);
    }
    int sixel = count_pixels(text, "\"1;1;", ";"), kitty = count_pixels(text, ",s=", ",v=");
    return sixel == whole || sixel == in_whole_bands || kitty == whole || kitty == unenlarged ||
           count_cells(text) == cells;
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
    if (!holds(output->str, cells, count, cells, 0))
        fail(who, output, what);
}

void drawn_expect_board(const GString *output, Size window)
{
    GridLayout layout = layout_grid((Rect){0, 0, window.width, window.height});
    Size canvas = {layout.canvas.width, layout.canvas.height};
    Size card = {layout.cards[0].width, layout.cards[0].height};
    if (!holds(output->str, canvas, 1, card, PLACES))
        fail("the game", output, "a whole board");
}
