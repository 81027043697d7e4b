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

/* No card's frame runs through a tab or a picture, or off the side of the window. */
static bool frames_are_clear(const GridLayout *grid, Rect window)
{
    bool clear = true;
    for (int place = 0; place < PLACES; place++) {
        Rect frame = rect_grown(layout_framed_card(grid, place), 1, 1);
        clear &= frame.x >= 0 && rect_right(frame) <= window.width &&
                 !rects_overlap(frame, grid->canvas) &&
                 rect_right(grid->tabs[place]) == grid->cards[place].x;
        for (int other = 0; other < place; other++)
            clear &= !rects_overlap(frame, layout_framed_card(grid, other));
    }
    return clear;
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
                 frames_are_clear(&grid, window) &&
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

static bool upright_is_sound(Rect window, int note_rows)
{
    GridLayout grid = layout_upright(window, note_rows);
    return grid_is_sound(grid, window) && grid.cards[0].height >= 4 &&
           grid.canvas.height >= 2 * grid.cards[0].height &&
           rect_bottom(grid.canvas) < grid.cards[0].y && grid.foot.status.y == window.height - 1;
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
    for (int width = UPRIGHT_WIDTH; width <= 500; width += width < 200 ? 1 : 7)
        for (int height = SMALLEST_HEIGHT; height <= 150; height += height < 60 ? 1 : 7) {
            Rect window = {0, 0, width, height};
            if (!layout_fits(window))
                continue;
            bool sound = layout_is_upright(window)
                             ? upright_is_sound(window, _i)
                             : wide_is_sound(window, _i, false) &&
                                   wide_is_sound(window, _i, true) &&
                                   grid_is_sound(layout_ring(window, _i), window);
            if (!sound || !comparison_is_sound(window, _i))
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
    return gallery.canvas.width >= VERDICT_WIDTH &&
           gallery.cards[0].height >= (area.width < SMALLEST_WIDTH ? 1 : 2) &&
           lie_apart(parts, 1 + count + (gallery.featured.height > 0), area);
}

static bool teaching_is_sound(Rect window)
{
    TeachLayout view = teach_layout(window);
    Rect pair = view.card_part;
    pair.height = rect_bottom(view.canvas_part) - pair.y;
    pair.width = rect_right(view.canvas_part) - pair.x;
    Rect parts[] = {view.heading,
                    view.note,
                    view.keys,
                    rect_grown(view.canvas, 1, 1),
                    rect_grown(pair, 1, 1),
                    rect_grown(view.card, 1, 1)};
    return view.card_part.height >= 6 &&
           !rects_overlap(rect_grown(view.card_part, 1, 1), view.canvas_part) &&
           lie_apart(parts, (int)G_N_ELEMENTS(parts) - !view.card.height, window);
}

TEST(nothing_overlaps_or_leaves_the_window_after_a_win)
{
    for (int width = UPRIGHT_WIDTH; width <= 500; width += width < 200 ? 1 : 7)
        for (int height = SMALLEST_HEIGHT; height <= 150; height += height < 60 ? 1 : 7) {
            Rect window = {0, 0, width, height}, area = gallery_area(window);
            if (!layout_fits(window))
                continue;
            bool sound = teaching_is_sound(window);
            for (int count = 1; count <= PLACES; count++)
                sound &= gallery_is_sound(gallery_wall(window, count), count, area) &&
                         gallery_is_sound(gallery_feature(window, count), count, area);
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
    GridLayout ring = layout_ring((Rect){0, 0, 80, 24}, 0),
               wide = layout_grid((Rect){0, 0, 80, 24});
    GridLayout upright = layout_grid((Rect){0, 0, 40, 30});
    ck_assert_int_eq(layout_neighbour(&upright, 1, 0, 1), 4);
    ck_assert_int_eq(layout_neighbour(&upright, 5, 0, 1), 5);
    ck_assert_int_eq(layout_neighbour(&ring, 3, 1, 0), 4);
    ck_assert_int_eq(layout_neighbour(&ring, 6, 0, -1), 1);
    ck_assert_int_eq(layout_neighbour(&ring, 2, 1, 0), 2);
    ck_assert_int_eq(layout_neighbour(&wide, 2, 1, 0), 3);
    ck_assert_int_eq(layout_neighbour(&wide, 3, 0, 1), 7);
    ck_assert_int_eq(layout_neighbour(&wide, 4, 1, 0), 5);
    ck_assert_int_eq(layout_neighbour(&wide, 5, 0, -1), 5);
}
