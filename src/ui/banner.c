/* A font five dots high. */
#include "ui/banner.h"

#include <string.h>

#include "term/charset.h"

enum { DOT_ROWS = 5 };

typedef struct {
    const char *rows[DOT_ROWS];
} Letter;

static const Letter *letter_for(char character)
{
    static const Letter font[128] = {
        [' '] = {{" ", " ", " ", " ", " "}},
        ['0'] = {{"###", "# #", "# #", "# #", "###"}},
        ['1'] = {{"## ", " # ", " # ", " # ", "###"}},
        ['2'] = {{"###", "  #", "###", "#  ", "###"}},
        ['3'] = {{"###", "  #", " ##", "  #", "###"}},
        ['4'] = {{"# #", "# #", "###", "  #", "  #"}},
        ['5'] = {{"###", "#  ", "###", "  #", "###"}},
        ['6'] = {{"###", "#  ", "###", "# #", "###"}},
        ['7'] = {{"###", "  #", "  #", "  #", "  #"}},
        ['8'] = {{"###", "# #", "###", "# #", "###"}},
        ['9'] = {{"###", "# #", "###", "  #", "###"}},
        [':'] = {{" ", "#", " ", "#", " "}},
        ['-'] = {{"  ", "  ", "##", "  ", "  "}},
        ['\''] = {{"#", "#", " ", " ", " "}},
        ['A'] = {{" ## ", "#  #", "####", "#  #", "#  #"}},
        ['B'] = {{"### ", "#  #", "### ", "#  #", "### "}},
        ['C'] = {{" ###", "#   ", "#   ", "#   ", " ###"}},
        ['D'] = {{"### ", "#  #", "#  #", "#  #", "### "}},
        ['E'] = {{"###", "#  ", "## ", "#  ", "###"}},
        ['F'] = {{"###", "#  ", "## ", "#  ", "#  "}},
        ['G'] = {{" ###", "#   ", "# ##", "#  #", " ## "}},
        ['H'] = {{"#  #", "#  #", "####", "#  #", "#  #"}},
        ['I'] = {{"#", "#", "#", "#", "#"}},
        ['J'] = {{"  #", "  #", "  #", "# #", " # "}},
        ['K'] = {{"#  #", "# # ", "##  ", "# # ", "#  #"}},
        ['L'] = {{"#  ", "#  ", "#  ", "#  ", "###"}},
        ['M'] = {{"#   #", "## ##", "# # #", "#   #", "#   #"}},
        ['N'] = {{"#  #", "## #", "# ##", "#  #", "#  #"}},
        ['O'] = {{" ## ", "#  #", "#  #", "#  #", " ## "}},
        ['P'] = {{"### ", "#  #", "### ", "#   ", "#   "}},
        ['Q'] = {{" ## ", "#  #", "#  #", "# # ", " # #"}},
        ['R'] = {{"### ", "#  #", "### ", "# # ", "#  #"}},
        ['S'] = {{" ###", "#   ", " ## ", "   #", "### "}},
        ['T'] = {{"###", " # ", " # ", " # ", " # "}},
        ['U'] = {{"#  #", "#  #", "#  #", "#  #", " ## "}},
        ['V'] = {{"#   #", "#   #", "#   #", " # # ", "  #  "}},
        ['W'] = {{"#   #", "#   #", "# # #", "## ##", "#   #"}},
        ['X'] = {{"# #", "# #", " # ", "# #", "# #"}},
        ['Y'] = {{"# #", "# #", " # ", " # ", " # "}},
        ['Z'] = {{"####", "   #", " ## ", "#   ", "####"}},
    };
    return &font[MIN((guchar)g_ascii_toupper(character), G_N_ELEMENTS(font) - 1)];
}

bool banner_can_show(void)
{
    return charset_is_utf8() && display_chosen().graphics != GRAPHICS_CELLS;
}

bool banner_fits(const char *word, int width)
{
    for (const char *at = word; *at; at++) {
        const char *dots = letter_for(*at)->rows[0];
        if (!dots)
            return false;
        width -= (int)strlen(dots) + (at != word);
    }
    return width >= 0 && banner_can_show();
}

void banner_draw(Rect area, Style style, const char *word)
{
    static const char *const blocks[] = {" ", "▀", "▄", "█"};
    for (int row = 0; row < BANNER_ROWS; row++) {
        g_autoptr(GString) line = g_string_new(NULL);
        for (const char *at = word; *at; at++) {
            const Letter *letter = letter_for(*at);
            const char *upper = row ? letter->rows[2 * row - 1] : NULL,
                       *lower = letter->rows[2 * row];
            g_string_append(line, at == word ? "" : " ");
            for (int x = 0; lower && lower[x]; x++)
                g_string_append(line, blocks[(upper && upper[x] == '#') + 2 * (lower[x] == '#')]);
        }
        text_centre(rect_row(area, row), style, line->str);
    }
}
