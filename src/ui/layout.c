/* Where things go. Rows are scarce, so neighbours share the row that their frames lie in. */
#include "ui/layout.h"

#include <glib.h>
#include <stddef.h>
#include <string.h>

enum { SIDE = 3, TALL_WINDOW = 30, SPARE_NOTE_ROWS = 2, WIDEST_NOTE = 110 };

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

int layout_note_width(Rect window)
{
    return MIN(window.width - 2, WIDEST_NOTE);
}

/* A tall window keeps `spare_rows` for a note, so that the pictures stay put when one comes. */
static Foot foot_of(Rect window, int note_rows, int spare_rows)
{
    bool is_tall = window.height >= TALL_WINDOW;
    int rows = is_tall ? MAX(note_rows, spare_rows) : note_rows;
    int status_rows = is_tall || !note_rows;
    Foot foot = {
        .note = rect_centred(window, layout_note_width(window), rows),
        .status = {0, window.height - status_rows, window.width, status_rows},
    };
    foot.note.y = foot.status.y - rows;
    return foot;
}

/* The measures of a wide board, in cells. */
typedef struct {
    int card_rows, canvas_rows, aside_rows;
    int tab, gap; /* columns beside a card */
    int between;  /* rows from one picture to the next */
} Wide;

static int side_width(const Wide *wide)
{
    return wide->tab + layout_picture_width(wide->card_rows) + 1 + wide->gap;
}

/* From the left of the sixth card to the right of the seventh. */
static int pair_width(const Wide *wide)
{
    int aside = wide->aside_rows ? layout_picture_width(wide->aside_rows) + 2 : 0;
    return 2 * (layout_picture_width(wide->card_rows) + 1) + aside;
}

static int middle_width(const Wide *wide)
{
    return MAX(layout_picture_width(wide->canvas_rows) + 2, pair_width(wide) + 2 * wide->tab);
}

static Wide measure_wide(Rect area, bool wants_aside)
{
    enum { ROOMY_ROWS = 34, ROOMY_COLUMNS = 110, LEGIBLE_ROWS = 6 };
    bool is_roomy = area.width >= ROOMY_COLUMNS;
    Wide wide = {.tab = 2 + is_roomy, .gap = is_roomy, .between = 1 + (area.height >= ROOMY_ROWS)};
    int picture_rows = area.height - 2 - wide.between;
    for (wide.card_rows = (picture_rows - wide.between) / SIDE;; wide.card_rows--) {
        int room = area.width - 2 * side_width(&wide);
        int twice = 2 * wide.card_rows + wide.between;
        wide.canvas_rows = rows_within(room - 2, MIN(picture_rows - wide.card_rows, twice + 2));
        wide.aside_rows = wants_aside ? MAX(3, (wide.card_rows + 1) / 2) : 0;
        /* Cards that are small already do not shrink for an aside. */
        if (wide.card_rows <= LEGIBLE_ROWS && middle_width(&wide) > room)
            wide.aside_rows = 0;
        if (wide.card_rows <= 1 || (wide.canvas_rows >= twice && middle_width(&wide) <= room))
            return wide;
    }
}

GridLayout layout_wide(Rect window, int note_rows, bool wants_aside)
{
    GridLayout layout = {.foot = foot_of(window, note_rows, SPARE_NOTE_ROWS)};
    layout.bounds = (Rect){0, 1, window.width, layout.foot.note.y - 1};
    /* Sooner than shrink the pictures, a note takes the row of the lowest frames. */
    Rect area = layout.bounds;
    area.height += note_rows > 1 && !layout.foot.status.height;
    Wide wide = measure_wide(area, wants_aside);

    int rows = wide.card_rows, width = layout_picture_width(rows);
    int canvas_width = layout_picture_width(wide.canvas_rows);
    /* The pair beneath lines up with the canvas's ends, if its tabs have room. */
    int room = area.width - 2 * side_width(&wide);
    int middle = MAX(middle_width(&wide), MIN(room, canvas_width + 2 * wide.tab));
    int pair = middle - 2 * wide.tab;
    Rect whole = rect_centred(area, 2 * side_width(&wide) + middle,
                              wide.canvas_rows + wide.between + rows + 2);
    int left = whole.x + wide.tab, right = rect_right(whole) - wide.tab - width;
    int inner = whole.x + (whole.width - pair) / 2;
    int top = whole.y + 1, bottom = rect_bottom(whole) - 1 - rows, half_way = (top + bottom) / 2;
    const int xs[PLACES] = {left, right, left, right, left, inner, inner + pair - width, right};
    const int ys[PLACES] = {top, top, half_way, half_way, bottom, bottom, bottom, bottom};
    for (int place = 0; place < PLACES; place++) {
        int tab_x = xs[place] <= inner ? xs[place] - wide.tab : xs[place] + width;
        layout.cards[place] = (Rect){xs[place], ys[place], width, rows};
        layout.tabs[place] = (Rect){tab_x, ys[place], wide.tab, rows};
    }
    layout.canvas =
        (Rect){whole.x + (whole.width - canvas_width) / 2, top, canvas_width, wide.canvas_rows};
    layout.aside = rect_centred((Rect){inner, bottom, pair, rows},
                                layout_picture_width(wide.aside_rows), wide.aside_rows);
    layout.panel = rect_centred(rect_grown(window, -1, 0), MAX(whole.width, 100), 1);
    layout.panel.y = MAX(0, whole.y - wide.between);
    return layout;
}

GridLayout layout_ring(Rect window, int note_rows)
{
    enum { CENTRE = 4, NARROW_PANEL = 11, ROOMY_PANEL = 19, WIDEST_PANEL = 22 };
    GridLayout layout = {.foot = foot_of(window, note_rows, 0)};
    int room = layout.foot.note.y;
    /* A column is a tab, a picture and its frame's edge. Rows have one between. */
    int rows = rows_within((window.width - NARROW_PANEL - 1) / SIDE - 3, (room - 2) / SIDE);
    int width = layout_picture_width(rows);
    bool is_roomy = window.width - SIDE * (width + 6) - 2 >= ROOMY_PANEL;
    int tab = is_roomy ? 3 : 2;
    int across = width + (is_roomy ? 6 : 3);
    int down = rows + (room >= SIDE * (rows + 2) ? 2 : 1);
    int panel = MIN(WIDEST_PANEL, window.width - SIDE * across - 1);
    int height = 2 * down + rows;
    int left = (window.width - SIDE * across - 1 - panel) / 2 + is_roomy;
    int top = (room - height) / 2;

    for (int slot = 0; slot < SIDE * SIDE; slot++) {
        Rect picture = {left + tab + slot % SIDE * across, top + slot / SIDE * down, width, rows};
        int place = slot - (slot > CENTRE);
        if (slot == CENTRE) {
            layout.canvas = picture;
            continue;
        }
        layout.cards[place] = picture;
        layout.tabs[place] = (Rect){picture.x - tab, picture.y, tab, rows};
    }
    /* Where the top row has no room for a whole frame, every card has only the sides of one. */
    layout.bounds = (Rect){0, 0, window.width, top ? room : 0};
    layout.panel = (Rect){left + SIDE * across + !is_roomy, top, panel, height};
    layout.panel.width = MIN(panel, window.width - 1 - layout.panel.x);
    return layout;
}

CompareLayout layout_compare(Rect window, int note_rows)
{
    enum { OTHER_ROWS = 4 }; /* the panel, two of frame, and the tabs */
    Foot foot = foot_of(window, note_rows, SPARE_NOTE_ROWS);
    int room = foot.note.y - OTHER_ROWS;
    int rows = rows_within(window.width / 2 - 2, room);
    int width = layout_picture_width(rows);
    Rect strip = {1, 0, window.width - 2, room - rows};
    int strip_rows = layout_strip_rows(strip, PLACES);
    strip.height = strip_rows < 2 ? 0 : strip_rows;
    int top = 2 + (room - rows - strip.height) / 2;
    strip.y = top + rows + 1;
    int middle = window.width / 2;
    CompareLayout layout = {
        .panel = rect_grown(rect_row(window, 0), -1, 0),
        .canvas = {middle - 1 - width, top, width, rows},
        .card = {middle + 1, top, width, rows},
        .foot = foot,
    };
    for (int place = 0; place < PLACES; place++) {
        Rect thumbnail = strip.height ? layout_strip(strip, PLACES, place)
                                      : (Rect){middle + (place - PLACES / 2) * 6, strip.y, 5, 0};
        layout.thumbnails[place] = thumbnail;
        layout.tabs[place] = rect_row(thumbnail, thumbnail.height);
    }
    return layout;
}

int layout_neighbour(Layout layout, int place, int across, int down)
{
    static const char *const maps[LAYOUTS] = {"1..2"
                                              "3..4"
                                              "5678",
                                              "123"
                                              "4.5"
                                              "678"};
    const char *map = maps[layout];
    int columns = (int)strlen(map) / SIDE, slot = (int)(strchr(map, '1' + place) - map);
    int column = slot % columns, row = slot / columns;
    for (;;) {
        column += across;
        row += down;
        if (column < 0 || column >= columns || row < 0 || row >= SIDE)
            return place;
        if (map[row * columns + column] != '.')
            return map[row * columns + column] - '1';
    }
}

/* Hangs pictures in rows. */

enum { GAP = 2, MOST_ROWS = 3 };

/* How tall the pictures can be, in so many rows and columns. */
static int picture_rows(Rect area, int rows, int columns)
{
    Rect tile = {0, 0, (area.width - GAP) / columns - GAP, (area.height - 1) / rows - 1};
    return layout_picture(tile).height;
}

static int divided_up(int count, int parts)
{
    return (count + parts - 1) / parts;
}

Gallery gallery_wall(Rect area, int count)
{
    int pictures = count + 1, rows = 1, height = 0;
    for (int tried = 1; tried <= MOST_ROWS; tried++) {
        int its_height = picture_rows(area, tried, divided_up(pictures, tried));
        if (its_height > height) {
            height = its_height;
            rows = tried;
        }
    }
    int width = layout_picture_width(height);
    int pitch = height + 1 + (area.height > rows * (height + 2));
    int top = area.y + 1 + (area.height - (rows - 1) * pitch - height - 2) / 2;
    Gallery gallery = {0};
    Rect *card = gallery.cards;
    for (int row = 0; row < rows; row++) {
        int columns = pictures / (rows - row);
        int left = area.x + (area.width - columns * (width + GAP) + GAP) / 2;
        for (int column = 0; column < columns; column++) {
            Rect *hung = row == 0 && column == (columns - 1) / 2 ? &gallery.canvas : card++;
            *hung = (Rect){left + column * (width + GAP), top + row * pitch, width, height};
        }
        pictures -= columns;
    }
    return gallery;
}

Gallery gallery_feature(Rect area, int count)
{
    enum { FRAME_AND_CAPTION = 3, LOWEST_STRIP = 2 };
    int room = area.height - FRAME_AND_CAPTION;
    int height = layout_picture((Rect){0, 0, area.width / 2 - 2, room - LOWEST_STRIP}).height;
    int width = layout_picture_width(height), middle = area.x + area.width / 2;
    Rect strip = {area.x + 1, 0, area.width - 2, MIN(room - height, height / 2)};
    strip.height = layout_strip_rows(strip, count);
    int top = area.y + 1 + (room - height - strip.height) / 2;
    strip.y = top + height + 1;
    Gallery gallery = {.canvas = {middle - 1 - width, top, width, height},
                       .featured = {middle + 1, top, width, height}};
    for (int index = 0; index < count; index++)
        gallery.cards[index] = layout_strip(strip, count, index);
    return gallery;
}

/* Holds the player's choice of layout and motion. */

const char *const layout_words[LAYOUTS + 1] = {"wide", "ring", NULL};
const char *const motion_words[MOTIONS + 1] = {"on", "off", NULL};

static BoardLook chosen;

void look_choose(BoardLook look)
{
    chosen = look;
}

BoardLook look_chosen(void)
{
    return chosen;
}
