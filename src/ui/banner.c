/* A font five dots high. */
#include "ui/banner.h"

#include "term/charset.h"

enum { DOT_ROWS = 5 };

typedef struct {
    const char *rows[DOT_ROWS];
} Letter;

static const Letter *letter_for(char character)
{
    static const Letter font['Z' + 1] = {
        ['A'] = {{" ## ", "#  #", "####", "#  #", "#  #"}},
        ['C'] = {{" ###", "#   ", "#   ", "#   ", " ###"}},
        ['D'] = {{"### ", "#  #", "#  #", "#  #", "### "}},
        ['E'] = {{"###", "#  ", "## ", "#  ", "###"}},
        ['F'] = {{"###", "#  ", "## ", "#  ", "#  "}},
        ['G'] = {{" ###", "#   ", "# ##", "#  #", " ## "}},
        ['I'] = {{"#", "#", "#", "#", "#"}},
        ['L'] = {{"#  ", "#  ", "#  ", "#  ", "###"}},
        ['M'] = {{"#   #", "## ##", "# # #", "#   #", "#   #"}},
        ['N'] = {{"#  #", "## #", "# ##", "#  #", "#  #"}},
        ['O'] = {{" ## ", "#  #", "#  #", "#  #", " ## "}},
        ['P'] = {{"### ", "#  #", "### ", "#   ", "#   "}},
        ['R'] = {{"### ", "#  #", "### ", "# # ", "#  #"}},
        ['S'] = {{" ###", "#   ", " ## ", "   #", "### "}},
        ['T'] = {{"###", " # ", " # ", " # ", " # "}},
        ['V'] = {{"#   #", "#   #", "#   #", " # # ", "  #  "}},
    };
    return &font[(int)g_ascii_toupper(character)];
}

bool banner_can_show(void)
{
    return charset_is_utf8() && display_chosen().graphics != GRAPHICS_CELLS;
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
