/* Where things go. Rows are scarce, so numbers, status and hints stand in the side columns. */
#include "ui/layout.h"

#include <glib.h>

enum { SIDE = 3, CENTRE = 4, NARROW_PANEL = 11, ROOMY_PANEL = 19, WIDEST_PANEL = 22 };

bool layout_fits(Rect window)
{
    return window.width >= SMALLEST_WIDTH && window.height >= SMALLEST_HEIGHT;
}

int layout_picture_width(int rows)
{
    return (rows * 8 + 1) / 3;
}

static int rows_within(int width, int most_rows)
{
    int rows = MAX(0, most_rows);
    while (rows > 0 && layout_picture_width(rows) > width)
        rows--;
    return rows;
}

Rect layout_picture(Rect area)
{
    int rows = rows_within(area.width, area.height);
    return rect_centred(area, layout_picture_width(rows), rows);
}

int layout_strip_rows(Rect area, int count)
{
    return rows_within((area.width + 1) / count - 1, area.height);
}

Rect layout_strip(Rect area, int count, int index)
{
    int rows = layout_strip_rows(area, count);
    int pitch = layout_picture_width(rows) + 1;
    int left = area.x + (area.width - (count * pitch - 1)) / 2;
    return (Rect){left + index * pitch, area.y, pitch - 1, rows};
}

static int slot_of(int place)
{
    return place + (place >= CENTRE);
}

GridLayout layout_grid(Rect window)
{
    /* A column is a tab, a picture and its frame's edge. Rows have one between, and the status. */
    int rows =
        rows_within((window.width - NARROW_PANEL - 1) / SIDE - 3, (window.height - SIDE) / SIDE);
    int width = layout_picture_width(rows);
    bool is_roomy = window.width - SIDE * (width + 6) - 2 >= ROOMY_PANEL;
    int tab = is_roomy ? 3 : 2;
    int across = width + (is_roomy ? 6 : 3);
    int down = rows + (window.height >= SIDE * (rows + 2) + 1 ? 2 : 1);
    int panel = MIN(WIDEST_PANEL, window.width - SIDE * across - 1);
    int height = 2 * down + rows;
    int left = (window.width - SIDE * across - 1 - panel) / 2 + is_roomy;
    int top = (window.height - height) / 2;

    Rect slots[SIDE * SIDE];
    for (int slot = 0; slot < SIDE * SIDE; slot++)
        slots[slot] =
            (Rect){left + tab + slot % SIDE * across, top + slot / SIDE * down, width, rows};
    GridLayout layout = {
        .canvas = slots[CENTRE],
        .tab_width = tab,
        .panel = {left + SIDE * across + !is_roomy, top, panel, height},
        .status = rect_row(window, window.height - 1),
    };
    for (int place = 0; place < PLACES; place++)
        layout.cards[place] = slots[slot_of(place)];
    return layout;
}

CompareLayout layout_compare(Rect window)
{
    enum { OTHER_ROWS = 5 }; /* the panel, two of frame, the tabs and the status */
    int rows = rows_within(window.width / 2 - 2, window.height - OTHER_ROWS);
    int width = layout_picture_width(rows);
    Rect strip = {0, 0, window.width, window.height - OTHER_ROWS - rows};
    int strip_rows = layout_strip_rows(strip, PLACES);
    strip.height = strip_rows < 2 ? 0 : strip_rows;
    int top = 2 + (window.height - OTHER_ROWS - rows - strip.height) / 2;
    strip.y = top + rows + 1;
    int middle = window.width / 2;
    CompareLayout layout = {
        .panel = rect_grown(rect_row(window, 0), -1, 0),
        .canvas = {middle - 1 - width, top, width, rows},
        .card = {middle + 1, top, width, rows},
        .status = rect_row(window, window.height - 1),
    };
    for (int place = 0; place < PLACES; place++) {
        Rect thumbnail = strip.height ? layout_strip(strip, PLACES, place)
                                      : (Rect){middle + (place - PLACES / 2) * 6, strip.y, 5, 0};
        layout.thumbnails[place] = thumbnail;
        layout.tabs[place] = rect_row(thumbnail, thumbnail.height);
    }
    return layout;
}

int layout_neighbour(int place, int across, int down)
{
    int column = slot_of(place) % SIDE, row = slot_of(place) / SIDE;
    do {
        column += across;
        row += down;
    } while (row * SIDE + column == CENTRE);
    if (column < 0 || column >= SIDE || row < 0 || row >= SIDE)
        return place;
    int slot = row * SIDE + column;
    return slot - (slot > CENTRE);
}
