/* Styled, clipped text through curses. */
#include "term/text.h"

#include <curses.h>
#include <string.h>
#include <wchar.h>

#include "term/charset.h"
#include "term/rows.h"

/* The game paints its own dark ground, so that it looks the same in a light terminal. */
enum { GROUND = 234, BLACK = 16 };

typedef struct {
    short ink, paper;             /* of 256 */
    short plain_ink, plain_paper; /* of 8 */
    attr_t always, without_colour;
} Look;

static const Look looks[STYLES] = {
    [STYLE_PLAIN] = {253, GROUND, COLOR_WHITE, COLOR_BLACK, 0, 0},
    [STYLE_DIM] = {247, GROUND, COLOR_WHITE, COLOR_BLACK, 0, 0},
    [STYLE_FAINT] = {242, GROUND, COLOR_CYAN, COLOR_BLACK, 0, 0},
    [STYLE_BRIGHT] = {231, GROUND, COLOR_WHITE, COLOR_BLACK, A_BOLD, 0},
    [STYLE_ACCENT] = {214, GROUND, COLOR_YELLOW, COLOR_BLACK, A_BOLD, 0},
    [STYLE_KEY] = {222, GROUND, COLOR_YELLOW, COLOR_BLACK, 0, A_BOLD},
    [STYLE_GOOD] = {114, GROUND, COLOR_GREEN, COLOR_BLACK, A_BOLD, 0},
    [STYLE_BAD] = {203, GROUND, COLOR_RED, COLOR_BLACK, A_BOLD, 0},
    [STYLE_FIRST_SEAT] = {81, GROUND, COLOR_CYAN, COLOR_BLACK, A_BOLD, 0},
    [STYLE_SECOND_SEAT] = {211, GROUND, COLOR_MAGENTA, COLOR_BLACK, A_BOLD, 0},
    [STYLE_TAB] = {255, 238, COLOR_WHITE, COLOR_BLUE, A_BOLD, 0},
    [STYLE_SELECTED] = {16, 231, COLOR_BLACK, COLOR_WHITE, 0, A_REVERSE},
    [STYLE_MARKED] = {16, 214, COLOR_BLACK, COLOR_YELLOW, 0, A_REVERSE},
    [STYLE_TOGGLED] = {16, 110, COLOR_BLACK, COLOR_CYAN, 0, 0},
    [STYLE_ALARM] = {231, 160, COLOR_WHITE, COLOR_RED, A_BOLD, A_REVERSE},
};

static Colour prepared_for = COLOUR_AUTO;
static bool is_rich;

static attr_t attributes(Style style)
{
    const Look *look = &looks[style % STYLES];
    if (prepared_for == COLOUR_NONE)
        return look->always | look->without_colour;
    return look->always | COLOR_PAIR(style + 1);
}

/* Blanks and lines look the same without bold, and curses sends every colour again to change it.
 * Only among few colours does it stay, to brighten them. */
static attr_t fill_attributes(Style style)
{
    return is_rich ? attributes(style) & ~A_BOLD : attributes(style);
}

void text_prepare(Colour colour)
{
    if (!has_colors())
        colour = COLOUR_NONE;
    if (colour == prepared_for)
        return;
    prepared_for = colour;
    is_rich = COLORS == 256 && colour != COLOUR_16 && colour != COLOUR_NONE;
    for (int style = 0; colour != COLOUR_NONE && style < STYLES; style++) {
        const Look *look = &looks[style];
        init_pair(style + 1, is_rich ? look->ink : look->plain_ink,
                  is_rich ? look->paper : look->plain_paper);
        init_pair(text_on_black(style) + 1, is_rich ? look->ink : look->plain_ink,
                  is_rich ? BLACK : COLOR_BLACK);
    }
    /* With the selection's ink in the blanks, moving its frame changes no colour. */
    bkgdset(' ' | fill_attributes(is_rich ? STYLE_BRIGHT : STYLE_PLAIN));
}

static int character_width(const char *at)
{
    return g_ascii_isprint(*at) ? 1 : MAX(0, wcwidth((wchar_t)g_utf8_get_char(at)));
}

static int printable_width(const char *text)
{
    int width = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        width += character_width(at);
    return width;
}

/* The end of as much of `text` as fits `width`. */
static const char *fitting_end(const char *text, int width)
{
    while (*text && (width -= character_width(text)) >= 0)
        text = g_utf8_next_char(text);
    return text;
}

int text_width(const char *text)
{
    if (charset_is_plain(text))
        return (int)strlen(text);
    g_autofree char *printable = charset_printable(text);
    return printable_width(printable);
}

static char *cut_short(const char *text, int width)
{
    return g_strdup_printf("%.*s%s", (int)(fitting_end(text, width - 1) - text), text,
                           charset_is_utf8() ? "…" : ">");
}

Rect text_put(Rect line, Style style, const char *text)
{
    if (line.width < 1 || line.height < 1)
        return line;
    g_autofree char *made = charset_is_plain(text) ? NULL : charset_printable(text);
    const char *printable = made ? made : text;
    int width = made ? printable_width(made) : (int)strlen(text),
        room = MIN(line.width, COLS - line.x);
    g_autofree char *cut = width > room ? cut_short(printable, room) : NULL;
    rows_write(line.x, line.y, attributes(style), cut ? cut : printable);
    return rect_after(line, MIN(width, line.width));
}

Rect text_format(Rect line, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return text_put(line, style, text);
}

Rect text_centre(Rect line, Style style, const char *text)
{
    return text_put(rect_after(line, MAX(0, line.width - text_width(text)) / 2), style, text);
}

Rect text_put_right(Rect line, Style style, const char *text)
{
    int before = MAX(0, line.width - text_width(text));
    text_put(rect_after(line, before), style, text);
    line.width = before;
    return line;
}

Rect text_put_tail(Rect line, Style style, const char *text)
{
    g_autofree char *printable = charset_printable(text);
    const char *start = printable;
    int width = printable_width(printable);
    if (width > line.width)
        line = text_put(line, style, "…");
    for (; *start && width > line.width; start = g_utf8_next_char(start))
        width -= character_width(start);
    return text_put(line, style, start);
}

/* Draws nothing in an area of no height, but still counts the rows. */
static int wrap(Rect area, Style style, const char *text)
{
    g_auto(GStrv) paragraphs = g_strsplit(text, "\n", -1);
    int row = 0;
    for (char **paragraph = paragraphs; *paragraph && area.width > 1; paragraph++) {
        g_autofree char *printable = charset_printable(*paragraph);
        const char *rest = printable;
        do {
            const char *end = fitting_end(rest, area.width);
            const char *space = *end ? g_strrstr_len(rest, end - rest + 1, " ") : NULL;
            g_autofree char *line = g_strndup(rest, (space ? space : end) - rest);
            if (row < area.height)
                text_put(rect_row(area, row), style, row + 1 < area.height ? line : rest);
            row++;
            rest = space ? space + 1 : end;
        } while (*rest);
    }
    return row;
}

Rect text_wrap(Rect area, Style style, const char *text)
{
    return rect_below(area, wrap(area, style, text));
}

int text_wrapped_height(const char *text, int width)
{
    return wrap((Rect){.width = width}, STYLE_PLAIN, text);
}

void text_fill(Rect rect, Style style, const char *glyph)
{
    rows_fill(rect, fill_attributes(style), charset_glyph(glyph));
}
