/* Frames around pictures, and the boxes of popups. */
#include "ui/box.h"

#include "term/frame.h"
#include "ui/hotspot.h"

void box_frame(Rect inside, Rect bounds, Line line, Style style)
{
    static const struct {
        const char *across, *down, *corners[2][2];
    } lines[] = {
        [LINE_THIN] = {"─", "│", {{"╭", "╮"}, {"╰", "╯"}}},
        [LINE_THICK] = {"━", "┃", {{"┏", "┓"}, {"┗", "┛"}}},
        [LINE_DOUBLE] = {"═", "║", {{"╔", "╗"}, {"╚", "╝"}}},
    };
    const int xs[] = {inside.x - 1, rect_right(inside)}, ys[] = {inside.y - 1, rect_bottom(inside)};
    for (int edge = 0; edge < 2; edge++) {
        text_fill((Rect){xs[edge], inside.y, 1, inside.height}, style, lines[line].down);
        if (!rect_holds(bounds, inside.x, ys[edge]))
            continue;
        text_fill((Rect){inside.x, ys[edge], inside.width, 1}, style, lines[line].across);
        for (int end = 0; end < 2; end++)
            text_fill((Rect){xs[end], ys[edge], 1, 1}, style, lines[line].corners[edge][end]);
    }
}

void box_label(Rect inside, Style style, const char *label)
{
    g_autofree char *padded = g_strdup_printf(" %s ", label);
    text_centre(rect_row(inside, -1), style, padded);
}

Rect box_popup(Rect window, int width, int height, const char *title)
{
    enum { MARGIN = 2, SCRAP_COLUMNS = 10, SCRAP_ROWS = 2 };
    window.height--; /* the bottom row stays free for notices */
    Rect outer = rect_centred(window, width + 2 * MARGIN, height + 2);
    Rect inside = rect_grown(outer, -1, -1);
    /* A thin rim of half-hidden words would only be clutter. */
    Rect covered = outer;
    if (window.width - outer.width <= SCRAP_COLUMNS)
        covered = (Rect){window.x, outer.y, window.width, outer.height};
    if (covered.width == window.width && window.height - outer.height <= SCRAP_ROWS)
        covered = window;
    frame_cover(covered);
    hotspots_clear();
    box_frame(inside, window, LINE_THIN, STYLE_KEY);
    if (title)
        box_label(inside, STYLE_BRIGHT, title);
    return rect_grown(outer, -MARGIN, -1);
}
