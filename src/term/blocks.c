/* Encodes cells in as few bytes as exact colour allows: no colour is sent twice in a row. */
#include "term/encode.h"

#include <string.h>
#include <wchar.h>

#include "term/charset.h"
#include "term/colour.h"
#include "term/output.h"

enum { NO_INK = -1, MAX_DOTS = 6, FIRST_BRIGHT = 8 };

/* A cell's dots count left to right, then down. `pattern` has a bit for each that takes `ink`. */
typedef struct {
    int pattern;
    int32_t ink, paper;
} Cell;

typedef struct {
    Colour colour;
    Size dots;
    int full_pattern;
    int32_t ink, paper; /* as the terminal has them now */
} Pen;

static char *put_level(char *at, uint8_t level)
{
    static struct {
        char text[4];
        uint8_t length;
    } levels[256];
    if (!levels[level].length) {
        levels[level].text[0] = ';';
        levels[level].length = output_digits(levels[level].text + 1, level) - levels[level].text;
    }
    memcpy(at, levels[level].text, sizeof levels[level].text);
    return at + levels[level].length;
}

/* `layer` is 3 for ink and 4 for paper, as in SGR 38 and 48. Ends with a semicolon. */
static inline char *put_colour(char *at, Colour colour, int layer, int32_t value)
{
    if (colour == COLOUR_16) {
        at = output_digits(at, layer * 10 + value % 8 + (value >= FIRST_BRIGHT ? 60 : 0));
    } else {
        const char opening[] = {'0' + layer, '8', ';', colour == COLOUR_TRUE ? '2' : '5'};
        memcpy(at, opening, sizeof opening);
        at += sizeof opening;
        if (colour == COLOUR_TRUE)
            at = put_level(put_level(at, value >> 16), value >> 8);
        at = put_level(at, value);
    }
    *at++ = ';';
    return at;
}

static gunichar glyph(Size dots, int pattern)
{
    enum { LEFT_COLUMN = 21, RIGHT_COLUMN = 42, FIRST_SEXTANT = 0x1fb00 };
    if (dots.width == 1)
        return dots.height == 1 ? L" █"[pattern] : L" ▀▄█"[pattern];
    if (dots.height == 2)
        return L" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"[pattern];
    /* Unicode's sextants leave out the four patterns that it had already. */
    if (pattern % LEFT_COLUMN == 0)
        return L" ▌▐█"[pattern / LEFT_COLUMN];
    return FIRST_SEXTANT + pattern - 1 - (pattern > LEFT_COLUMN) - (pattern > RIGHT_COLUMN);
}

static int32_t reduce(Colour colour, uint32_t rgb)
{
    return colour == COLOUR_TRUE  ? (int32_t)rgb
           : colour == COLOUR_256 ? colour_nearest_of_256(rgb)
                                  : colour_nearest_of_16(rgb);
}

static Cell turned(const Pen *pen, Cell cell)
{
    return (Cell){cell.pattern ^ pen->full_pattern, cell.paper, cell.ink};
}

/* Picks the way round that changes fewer colours. */
static Cell settle(const Pen *pen, Cell cell)
{
    Cell swapped = turned(pen, cell);
    bool is_flat = cell.ink == cell.paper;
    /* The Linux console has no bright backgrounds. */
    if (pen->colour == COLOUR_16 && cell.paper >= FIRST_BRIGHT && charset_is_utf8())
        return is_flat ? (Cell){pen->full_pattern, cell.ink, cell.ink % 8} : swapped;
    if (is_flat)
        return (Cell){0, pen->ink, cell.paper};
    if (pen->colour == COLOUR_16 && cell.ink >= FIRST_BRIGHT)
        return cell;
    int kept = (cell.ink == pen->ink) + (cell.paper == pen->paper);
    int kept_swapped = (cell.paper == pen->ink) + (cell.ink == pen->paper);
    return kept_swapped > kept ? swapped : cell;
}

/* On the Linux console a bright ink also sets bold, which brightens every ink until it is cleared.
 */
static bool leaves_bright_ink(const Pen *pen, int32_t ink)
{
    bool may_be_bold = pen->ink >= FIRST_BRIGHT || pen->ink == NO_INK;
    return pen->colour == COLOUR_16 && may_be_bold && ink != pen->ink && ink < FIRST_BRIGHT;
}

static void put_cell(Pen *pen, Cell cell, Cell next)
{
    /* A flat cell is one byte if its colour is the paper already. */
    if (next.ink == next.paper && cell.ink == next.paper)
        cell = turned(pen, cell);
    cell.ink = reduce(pen->colour, cell.ink);
    cell.paper = reduce(pen->colour, cell.paper);
    cell = settle(pen, cell);
    char *at = output_begin();
    if (cell.ink != pen->ink || cell.paper != pen->paper) {
        *at++ = '\033';
        *at++ = '[';
        if (leaves_bright_ink(pen, cell.ink))
            at = stpcpy(at, "22;");
        if (cell.ink != pen->ink)
            at = put_colour(at, pen->colour, 3, cell.ink);
        if (cell.paper != pen->paper)
            at = put_colour(at, pen->colour, 4, cell.paper);
        at[-1] = 'm';
        pen->ink = cell.ink;
        pen->paper = cell.paper;
    }
    output_end(at + g_unichar_to_utf8(glyph(pen->dots, cell.pattern), at));
}

/* On a light background the ink is what darkens. */
static void put_shade(uint32_t rgb, bool is_light)
{
    static const wchar_t blocks[] = L" ·░▒▓█", letters[] = L" .:-=+*#%@";
    const wchar_t *ramp = charset_is_utf8() ? blocks : letters;
    int count = (int)wcslen(ramp), shade = colour_shade(rgb, count);
    char *at = output_begin();
    output_end(at + g_unichar_to_utf8(ramp[is_light ? count - 1 - shade : shade], at));
}

static int32_t packed(const uint8_t *rgb)
{
    return rgb[0] << 16 | rgb[1] << 8 | rgb[2];
}

static int32_t mean_colour(const uint8_t *const *dots, int pattern)
{
    int sums[3] = {0}, count = __builtin_popcount(pattern);
    for (; pattern; pattern &= pattern - 1)
        for (int channel = 0; channel < 3; channel++)
            sums[channel] += dots[__builtin_ctz(pattern)][channel];
    uint8_t mean[3];
    for (int channel = 0; channel < 3; channel++)
        mean[channel] = (sums[channel] + count / 2) / count;
    return packed(mean);
}

/* A cell has two colours, so its dots part at the middle of the channel that varies most. */
static Cell fit_two_colours(const uint8_t *const *dots, int count)
{
    int widest = -1, pattern = 0;
    for (int channel = 0; channel < 3; channel++) {
        int low = 255, high = 0;
        for (int dot = 0; dot < count; dot++) {
            low = MIN(low, dots[dot][channel]);
            high = MAX(high, dots[dot][channel]);
        }
        if (high - low <= widest)
            continue;
        widest = high - low;
        pattern = 0;
        for (int dot = 0; dot < count; dot++)
            pattern |= (2 * dots[dot][channel] > low + high) << dot;
    }
    int32_t paper = mean_colour(dots, pattern ^ ((1 << count) - 1));
    return (Cell){pattern, pattern ? mean_colour(dots, pattern) : paper, paper};
}

static inline Cell cell_at(Image small, Size dots, int x, int y)
{
    size_t stride = (size_t)small.width * 3;
    const uint8_t *corner = small.rgb + y * dots.height * stride + x * dots.width * 3;
    if (dots.width == 1)
        return (Cell){1, packed(corner), packed(corner + (dots.height - 1) * stride)};
    const uint8_t *each[MAX_DOTS];
    for (int dot = 0; dot < 2 * dots.height; dot++)
        each[dot] = corner + dot / 2 * stride + dot % 2 * 3;
    return fit_two_colours(each, 2 * dots.height);
}

static Size dots_in_a_cell(Graphics graphics, Image source, Rect rect)
{
    /* A sprite that was drawn for half blocks has nothing finer to show. */
    bool has_detail = source.width > rect.width;
    if (graphics == GRAPHICS_CELLS || !charset_is_utf8())
        return (Size){1, 1};
    if (has_detail && (graphics == GRAPHICS_QUAD || graphics == GRAPHICS_SEXTANT))
        return (Size){2, graphics == GRAPHICS_QUAD ? 2 : 3};
    return (Size){1, 2};
}

void blocks_draw(Image source, Rect rect, Display display)
{
    Size dots = dots_in_a_cell(display.graphics, source, rect);
    Size size = {rect.width * dots.width, rect.height * dots.height};
    bool is_half_blocks = dots.width == 1 && dots.height == 2;
    Image small = is_half_blocks ? scratch_resample_inked(source, size.width, size.height)
                                 : scratch_resample(source, size.width, size.height);
    Pen pen = {display.colour, dots, (1 << dots.width * dots.height) - 1, NO_INK, NO_INK};
    for (int y = 0; y < rect.height; y++) {
        output_move_to(rect.x, rect.y + y);
        Cell next = cell_at(small, dots, 0, y);
        for (int x = 0; x < rect.width; x++) {
            Cell cell = next;
            if (x + 1 < rect.width)
                next = cell_at(small, dots, x + 1, y);
            if (display.colour == COLOUR_NONE)
                put_shade(cell.paper, display.is_light);
            else
                put_cell(&pen, cell, next);
        }
    }
}
