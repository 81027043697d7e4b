/* Where things go. Rows are scarce, so neighbours share the row that their frames lie in. */
#include "ui/layout.h"

#include <glib.h>

enum { SIDE = 3, TALL_WINDOW = 30, SPARE_NOTE_ROWS = 2, WIDEST_NOTE = 110 };
enum { SPARE_COLUMNS = 6, NARROW_PANEL = 11 };

bool layout_fits(Rect window)
{
    return (window.width >= SMALLEST_WIDTH && window.height >= SMALLEST_HEIGHT) ||
           (window.width >= UPRIGHT_WIDTH && window.height >= UPRIGHT_HEIGHT);
}

bool layout_is_upright(Rect window)
{
    enum { USUAL_WIDTH = 80 };
    return window.width < CLAMP(window.height * 3 / 2, SMALLEST_WIDTH, USUAL_WIDTH);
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

Rect layout_heading(Rect window)
{
    return (Rect){1, 0, window.width - 2, 1 + layout_is_upright(window)};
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

/* A card with its tab, and the outer edge of their frame. */
static int side_width(const Wide *wide)
{
    return 1 + wide->tab + layout_picture_width(wide->card_rows) + wide->gap;
}

/* The canvas in its frame, or the two cards beneath it in theirs. */
static int middle_width(const Wide *wide)
{
    int aside = wide->aside_rows ? layout_picture_width(wide->aside_rows) + 1 : 0;
    int pair = 2 * (wide->tab + layout_picture_width(wide->card_rows) - wide->gap) + 3;
    return MAX(layout_picture_width(wide->canvas_rows) + 2, pair + aside);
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

static void lay_card(GridLayout *layout, int place, Rect tab)
{
    layout->tabs[place] = tab;
    layout->cards[place] =
        (Rect){rect_right(tab), tab.y, layout_picture_width(tab.height), tab.height};
}

GridLayout layout_wide(Rect window, int note_rows, bool wants_aside)
{
    GridLayout layout = {.foot = foot_of(window, note_rows, SPARE_NOTE_ROWS)};
    layout.bounds = (Rect){0, 1, window.width, layout.foot.note.y - 1};
    /* Sooner than shrink the pictures, a note takes the row of the lowest frames. */
    Rect area = layout.bounds;
    area.height += note_rows > 1 && !layout.foot.status.height;
    Wide wide = measure_wide(area, wants_aside);

    int rows = wide.card_rows, framed = wide.tab + layout_picture_width(rows);
    int canvas_width = layout_picture_width(wide.canvas_rows);
    /* Spare columns keep each tab away from the card before it. */
    Rect whole = rect_centred(area, 2 * side_width(&wide) + middle_width(&wide) + SPARE_COLUMNS,
                              wide.canvas_rows + wide.between + rows + 2);
    int aside = wide.aside_rows ? layout_picture_width(wide.aside_rows) : 0;
    int pitch = framed + (whole.width - 2 - 4 * framed - aside) / (aside ? 4 : 3);
    int left = whole.x + 1, right = rect_right(whole) - 1 - framed;
    int top = whole.y + 1, bottom = rect_bottom(whole) - 1 - rows, half_way = (top + bottom) / 2;
    const int xs[PLACES] = {left, right, left, right, left, left + pitch, right - pitch, right};
    const int ys[PLACES] = {top, top, half_way, half_way, bottom, bottom, bottom, bottom};
    for (int place = 0; place < PLACES; place++)
        lay_card(&layout, place, (Rect){xs[place], ys[place], wide.tab, rows});
    layout.canvas =
        (Rect){whole.x + (whole.width - canvas_width) / 2, top, canvas_width, wide.canvas_rows};
    layout.aside = rect_centred((Rect){whole.x, bottom, whole.width, rows}, aside, wide.aside_rows);
    layout.panel = rect_centred(rect_grown(window, -1, 0), MAX(whole.width, 100), 1);
    layout.panel.y = MAX(0, whole.y - wide.between);
    return layout;
}

GridLayout layout_ring(Rect window, int note_rows)
{
    enum { CENTRE = 4, ROOMY_PANEL = 19, WIDEST_PANEL = 22 };
    GridLayout layout = {.has_column = true, .foot = foot_of(window, note_rows, SPARE_NOTE_ROWS)};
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
    int left = (window.width - SIDE * across - 1 - panel) / 2 + 1;
    int top = (room - height) / 2;

    for (int slot = 0; slot < SIDE * SIDE; slot++) {
        Rect strip = {left + slot % SIDE * across, top + slot / SIDE * down, tab, rows};
        if (slot == CENTRE)
            layout.canvas = (Rect){rect_right(strip), strip.y, width, rows};
        else
            lay_card(&layout, slot - (slot > CENTRE), strip);
    }
    /* Where the top row has no room for a whole frame, every card has only the sides of one. */
    layout.bounds = (Rect){0, 0, window.width, top ? room : 0};
    layout.panel = (Rect){left + SIDE * across, top, panel, height};
    layout.panel.width = MIN(panel, window.width - 1 - layout.panel.x);
    return layout;
}

GridLayout layout_upright(Rect window, int note_rows)
{
    enum { KEPT_FOR_NOTES = 3, LEGIBLE_ROWS = 4, HEADING_ROWS = 2 };
    GridLayout layout = {.foot = foot_of(window, note_rows, KEPT_FOR_NOTES)};
    int room = layout.foot.note.y, slot = (window.width - 1) / SIDE;
    int rows = rows_within(slot - 2, MAX(LEGIBLE_ROWS, (room - 4) / (SIDE + 2)));
    int tab = MIN(3, slot - 1 - layout_picture_width(rows)), card_rows = SIDE * (rows + 1);

    /* The panel goes beside the canvas or above it, whichever leaves the canvas larger. */
    int beside = rows_within(window.width - 2 - NARROW_PANEL, room - card_rows - 1);
    int beneath = rows_within(window.width - 2, room - card_rows - 1 - HEADING_ROWS);
    layout.has_column = beside > beneath;
    int height = MAX(beside, beneath), width = layout_picture_width(height);
    int heading = layout.has_column ? 0 : HEADING_ROWS;
    int spare = room - heading - 1 - height - card_rows, gap = spare > SIDE;
    int top = heading + 1 + (spare - SIDE * gap) / 2;
    int left = (window.width - width - (layout.has_column ? NARROW_PANEL : 0)) / 2;
    layout.canvas = (Rect){left, top, width, height};
    layout.panel = layout.has_column ? (Rect){left + width + 1, top - 1,
                                              window.width - left - width - 1, height + 2}
                                     : layout_heading(window);

    left = (window.width - SIDE * slot + 1) / 2;
    Rect strip = {0, 0, tab, rows};
    for (int place = 0; place <= PLACES; place++) {
        strip.x = left + place % SIDE * slot;
        strip.y = top + height + (1 + gap) + place / SIDE * (rows + 1 + gap);
        if (place < PLACES)
            lay_card(&layout, place, strip);
    }
    layout.aside = (Rect){rect_right(strip), strip.y, layout_picture_width(rows), rows};
    layout.bounds = (Rect){0, 0, window.width, room + !note_rows};
    return layout;
}

static CompareLayout compare_upright(Rect window, int note_rows)
{
    enum { OTHER_ROWS = 7 }; /* two of panel, four of frames, and the tabs */
    CompareLayout layout = {layout_heading(window), .foot = foot_of(window, note_rows, 0)};
    int room = layout.foot.note.y - OTHER_ROWS, rows = rows_within(window.width - 2, room / 2);
    layout.canvas = layout.card = rect_centred(window, layout_picture_width(rows), rows);
    layout.canvas.y = rect_bottom(layout.panel) + 1 + (room - 2 * rows) / 2;
    layout.card.y = rect_bottom(layout.canvas) + 2;
    int pitch = window.width / PLACES, left = (window.width - PLACES * pitch + 1) / 2;
    for (int place = 0; place < PLACES; place++)
        layout.tabs[place] =
            (Rect){left + place * pitch, rect_bottom(layout.card) + 1, pitch - 1, 1};
    return layout;
}

CompareLayout layout_compare(Rect window, int note_rows)
{
    if (layout_is_upright(window))
        return compare_upright(window, note_rows);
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
        .panel = layout_heading(window),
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

int layout_neighbour(const GridLayout *layout, int place, int across, int down)
{
    int nearest = place, least = G_MAXINT;
    for (int other = 0; other < PLACES; other++) {
        int x = layout->cards[other].x - layout->cards[place].x;
        int y = layout->cards[other].y - layout->cards[place].y;
        int distance = x * across + y * down;
        if ((across ? y : x) == 0 && distance > 0 && distance < least) {
            nearest = other;
            least = distance;
        }
    }
    return nearest;
}

/* Hangs pictures in rows. */

enum { GAP = 2, MOST_ROWS = 3, FRAME_AND_CAPTION = 3, LOWEST_STRIP = 2, VERDICT_ROWS = 7 };

Rect gallery_area(Rect window)
{
    int heading = layout_heading(window).height;
    return (Rect){0, heading, window.width, window.height - 2 * heading - 1};
}

/* How many of `count` pictures hang in this row. The first rows have the fewest. */
static int share_of(int count, int rows, int row)
{
    return (count + row) / rows;
}

/* How tall the pictures can be in so many rows, if one in the first has `least_width`. */
static int picture_rows(Rect area, int count, int rows, int least_width)
{
    int width = (area.width - GAP) / share_of(count, rows, rows - 1) - GAP;
    int others = share_of(count, rows, 0) - 1;
    if (least_width > width && others > 0)
        width = MIN(width, (area.width - 2 * GAP - least_width) / others - GAP);
    return rows_within(width, (area.height - 1) / rows - 1);
}

/* With a `canvas_width`, the canvas hangs in the first row, and has at least that. */
static Gallery hang(Rect area, int cards, int canvas_width)
{
    int count = cards + (canvas_width > 0), rows = 1;
    for (int tried = 2; tried <= MIN(MOST_ROWS, count); tried++)
        if (picture_rows(area, count, tried, canvas_width) >
            picture_rows(area, count, rows, canvas_width))
            rows = tried;
    int height = picture_rows(area, count, rows, canvas_width),
        width = layout_picture_width(height);
    int pitch = height + 1 + (area.height > rows * (height + 2));
    int top = area.y + 1 + (area.height - (rows - 1) * pitch - height - 2) / 2;
    Gallery gallery = {0};
    Rect *card = gallery.cards;
    for (int row = 0; row < rows; row++) {
        int columns = share_of(count, rows, row), stretch = row ? 0 : MAX(0, canvas_width - width);
        int x = area.x + (area.width - stretch - columns * (width + GAP) + GAP) / 2;
        for (int column = 0; column < columns; column++) {
            bool is_canvas = canvas_width && row == 0 && column == (columns - 1) / 2;
            Rect *hung = is_canvas ? &gallery.canvas : card++;
            *hung = (Rect){x, top + row * pitch, width + (is_canvas ? stretch : 0), height};
            x += hung->width + GAP;
        }
    }
    return gallery;
}

/* In an upright window the canvas has the top to itself. */
static Rect take_top(Rect *area)
{
    int rows = MAX(VERDICT_ROWS, area->height / 4);
    Rect canvas = {area->x + 2, area->y + 1, area->width - 4, rows};
    *area = rect_below(*area, rows + 1);
    return canvas;
}

Gallery gallery_wall(Rect window, int count)
{
    Rect area = gallery_area(window);
    if (!layout_is_upright(window))
        return hang(area, count, VERDICT_WIDTH);
    Rect canvas = take_top(&area);
    Gallery gallery = hang(rect_grown(area, 1, 0), count, 0);
    gallery.canvas = canvas;
    return gallery;
}

Gallery gallery_feature(Rect window, int count)
{
    Rect area = gallery_area(window);
    bool is_upright = layout_is_upright(window);
    Gallery gallery = {.canvas = is_upright ? take_top(&area) : (Rect){0}};
    int room = area.height - FRAME_AND_CAPTION;
    int most_width =
        is_upright ? area.width - 2 : MIN(area.width / 2 - 2, area.width - VERDICT_WIDTH - 4);
    int height = rows_within(most_width, room - LOWEST_STRIP), width = layout_picture_width(height);
    Rect strip = {area.x + 1, 0, area.width - 2, MIN(room - height, height / 2)};
    strip.height = layout_strip_rows(strip, count);
    int top = area.y + 1 + (room - height - strip.height) / 2;
    int beside = is_upright ? 0 : MAX(width, VERDICT_WIDTH) + GAP;
    int left = area.x + (area.width - beside - width) / 2;
    if (beside)
        gallery.canvas = (Rect){left, top, beside - GAP, height};
    gallery.featured = (Rect){left + beside, top, width, height};
    strip.y = top + height + 1;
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
