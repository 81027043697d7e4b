/* Frames around pictures, and the boxes of popups. */
#include "ui/box.h"

#include "term/frame.h"
#include "ui/hints.h"
#include "ui/layout.h"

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

enum { MARGIN = 2 };

/* Inside a picture's place, a column from its sides. */
static Rect room_in(Rect picture)
{
    return rect_grown(picture, -1, 0);
}

static bool has_pictures(Rect area)
{
    return frame_widest_picture(area).width > 0;
}

int box_width(Rect window, int wanted)
{
    return MIN(wanted, window.width - 2 * MARGIN);
}

int box_text_width(Rect window, const char *text, int other_rows)
{
    enum { NARROWEST = 26, USUAL = 32, WIDEST = 50 };
    int width = box_width(window, CLAMP(text_width(text), USUAL, WIDEST));
    Rect room = room_in(frame_widest_picture(window));
    int narrower = MIN(width, room.width);
    bool fits = !layout_is_upright(window) && narrower >= NARROWEST &&
                text_wrapped_height(text, narrower) + other_rows <= room.height;
    return fits ? narrower : width;
}

/* Half of a picture, or a thin rim of half-hidden words, would only be clutter. */
static Rect ground_to_clear(Rect window, Rect outer)
{
    enum { SCRAP_COLUMNS = 10, SCRAP_ROWS = 3 };
    bool is_wide = window.width - outer.width <= SCRAP_COLUMNS;
    Rect covered = is_wide ? (Rect){window.x, outer.y, window.width, outer.height} : outer;
    if (is_wide && window.height - outer.height <= SCRAP_ROWS)
        return window;
    if (!has_pictures(rect_grown(covered, 1, 1)))
        return covered;
    /* A game's status is still worth reading. */
    bool keeps_top =
        outer.y > window.y && !has_pictures((Rect){window.x, window.y, window.width, 2});
    return rect_below(window, keeps_top);
}

Rect box_popup(Rect window, int width, int height, const char *title)
{
    Rect above_notices = {window.x, window.y, window.width, window.height - 1};
    Rect outer = rect_centred(above_notices, width + 2 * MARGIN, height + 2);
    Rect picture = frame_widest_picture(window);
    bool is_upright = layout_is_upright(window);
    bool takes_its_place = !is_upright && has_pictures(rect_grown(outer, 1, 1)) &&
                           width <= room_in(picture).width && height <= picture.height;
    if (takes_its_place)
        outer = rect_grown(picture, 1, 1);
    frame_cover(is_upright ? window : takes_its_place ? outer : ground_to_clear(window, outer));
    hotspots_clear();
    Rect inside = rect_grown(outer, -1, -1);
    box_frame(inside, outer, LINE_THIN, STYLE_KEY);
    if (title)
        box_label(inside, STYLE_BRIGHT, title);
    return rect_centred(room_in(inside), width, height);
}
