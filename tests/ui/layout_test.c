/* Layouts, over every window from the smallest up. */
#include <glib.h>

#include "games/teach.h"
#include "support/suite.h"
#include "ui/layout.h"

static bool is_within(Rect inner, Rect outer)
{
    return inner.x >= outer.x && inner.y >= outer.y && rect_right(inner) <= rect_right(outer) &&
           rect_bottom(inner) <= rect_bottom(outer);
}

static bool grid_is_sound(GridLayout grid, Rect window)
{
    Rect parts[2 * PLACES + 5] = {rect_grown(grid.canvas, 1, 1), grid.panel, grid.foot.status,
                                  grid.foot.note, grid.aside};
    for (int place = 0; place < PLACES; place++) {
        parts[5 + 2 * place] = grid.cards[place];
        parts[6 + 2 * place] = grid.tabs[place];
    }
    bool sound = grid.cards[0].height >= 3 && grid.panel.width >= 10 &&
                 rect_right(grid.panel) < window.width &&
                 ABS(grid.canvas.width * 3 - grid.canvas.height * 8) <= 1;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        sound &= is_within(parts[i], window);
        for (size_t j = 0; j < i; j++)
            sound &= !parts[i].height || !parts[j].height || !rects_overlap(parts[i], parts[j]);
    }
    return sound;
}

static bool wide_is_sound(Rect window, int note_rows, bool wants_aside)
{
    GridLayout grid = layout_wide(window, note_rows, wants_aside);
    return grid_is_sound(grid, window) && grid.canvas.height > 2 * grid.cards[0].height &&
           grid.cards[0].y - 1 > grid.panel.y;
}

static bool comparison_is_sound(Rect window, int note_rows)
{
    CompareLayout view = layout_compare(window, note_rows);
    Rect room = {0, 1, window.width, view.foot.note.y - 1};
    return is_within(rect_grown(view.canvas, 1, 1), room) &&
           is_within(rect_grown(view.card, 1, 1), room) && is_within(view.tabs[0], room) &&
           is_within(view.tabs[PLACES - 1], room) && view.tabs[0].y > rect_bottom(view.card);
}

TEST_EACH(nothing_overlaps_or_leaves_the_window_under_a_note_of_so_many_rows, 4)
{
    for (int width = SMALLEST_WIDTH; width <= 500; width += width < 200 ? 1 : 7)
        for (int height = SMALLEST_HEIGHT; height <= 150; height += height < 60 ? 1 : 7) {
            Rect window = {0, 0, width, height};
            if (!wide_is_sound(window, _i, false) || !wide_is_sound(window, _i, true) ||
                !grid_is_sound(layout_ring(window, _i), window) || !comparison_is_sound(window, _i))
                ck_abort_msg("at %dx%d", width, height);
        }
}

static bool lie_apart(const Rect *parts, int count, Rect bounds)
{
    bool apart = true;
    for (int i = 0; i < count; i++) {
        apart &= parts[i].height >= 1 && is_within(parts[i], bounds);
        for (int j = 0; j < i; j++)
            apart &= !rects_overlap(parts[i], parts[j]);
    }
    return apart;
}

static Rect with_caption(Rect picture)
{
    picture.height++;
    return picture;
}

static bool gallery_is_sound(Gallery gallery, int count, Rect area)
{
    Rect parts[PLACES + 2] = {rect_grown(gallery.canvas, 1, 1)};
    for (int index = 0; index < count; index++)
        parts[1 + index] = with_caption(gallery.cards[index]);
    parts[1 + count] = with_caption(gallery.featured);
    return gallery.cards[0].height >= 2 &&
           lie_apart(parts, 1 + count + (gallery.featured.height > 0), area);
}

static bool teaching_is_sound(Rect window)
{
    TeachLayout view = teach_layout(window);
    Rect pair = view.card_part;
    pair.height = rect_bottom(view.canvas_part) - pair.y;
    Rect parts[] = {view.heading,
                    view.note,
                    view.keys,
                    rect_grown(view.canvas, 1, 1),
                    rect_grown(pair, 1, 1),
                    rect_grown(view.card, 1, 1)};
    return view.card_part.height >= 6 && view.canvas_part.y > rect_bottom(view.card_part) &&
           lie_apart(parts, (int)G_N_ELEMENTS(parts) - !view.card.height, window);
}

TEST(nothing_overlaps_or_leaves_the_window_after_a_win)
{
    for (int width = SMALLEST_WIDTH; width <= 500; width += width < 200 ? 1 : 7)
        for (int height = SMALLEST_HEIGHT; height <= 150; height += height < 60 ? 1 : 7) {
            Rect area = {0, 1, width, height - 3};
            bool sound = teaching_is_sound((Rect){0, 0, width, height});
            for (int count = 1; count <= PLACES; count++)
                sound &= gallery_is_sound(gallery_wall(area, count), count, area) &&
                         gallery_is_sound(gallery_feature(area, count), count, area);
            if (!sound)
                ck_abort_msg("at %dx%d", width, height);
        }
}

/* The window in cells; then the wide canvas, its cards, and the ring's pictures, in pixels. */
static const Size picture_sizes[][4] = {{{60, 20}, {29, 22}, {11, 8}, {13, 10}},
                                        {{80, 24}, {35, 26}, {16, 12}, {19, 14}},
                                        {{160, 50}, {77, 58}, {35, 26}, {40, 30}}};

static bool has_pixels(Rect rect, Size size)
{
    return rect.width == size.width && 2 * rect.height == size.height;
}

TEST_EACH(pictures_grow_with_the_window, G_N_ELEMENTS(picture_sizes))
{
    const Size *sizes = picture_sizes[_i];
    Rect window = {0, 0, sizes[0].width, sizes[0].height};
    ck_assert(has_pixels(layout_grid(window).canvas, sizes[1]));
    ck_assert(has_pixels(layout_grid(window).cards[0], sizes[2]));
    ck_assert(has_pixels(layout_ring(window, 0).canvas, sizes[3]));
}

TEST_EACH(a_note_of_two_rows_moves_no_picture, G_N_ELEMENTS(picture_sizes))
{
    Rect window = {0, 0, picture_sizes[_i][0].width, picture_sizes[_i][0].height};
    GridLayout plain = layout_grid(window), noted = layout_wide(window, 2, false);
    ck_assert(rects_equal(plain.canvas, noted.canvas));
    ck_assert(rects_equal(plain.cards[PLACES - 1], noted.cards[PLACES - 1]));
}

TEST(the_compare_view_doubles_the_cards_at_80x24)
{
    ck_assert(has_pixels(layout_compare((Rect){0, 0, 80, 24}, 0).card, (Size){37, 28}));
}

TEST(the_selection_crosses_the_canvas_and_stops_at_edges)
{
    ck_assert_int_eq(layout_neighbour(LAYOUT_RING, 3, 1, 0), 4);
    ck_assert_int_eq(layout_neighbour(LAYOUT_RING, 6, 0, -1), 1);
    ck_assert_int_eq(layout_neighbour(LAYOUT_RING, 2, 1, 0), 2);
    ck_assert_int_eq(layout_neighbour(LAYOUT_WIDE, 2, 1, 0), 3);
    ck_assert_int_eq(layout_neighbour(LAYOUT_WIDE, 3, 0, 1), 7);
    ck_assert_int_eq(layout_neighbour(LAYOUT_WIDE, 4, 1, 0), 5);
    ck_assert_int_eq(layout_neighbour(LAYOUT_WIDE, 5, 0, -1), 5);
}
