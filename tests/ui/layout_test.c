/* Layouts, over every window from the smallest up. */
#include <glib.h>

#include "support/suite.h"
#include "ui/layout.h"

static bool is_within(Rect inner, Rect outer)
{
    return inner.x >= outer.x && inner.y >= outer.y && rect_right(inner) <= rect_right(outer) &&
           rect_bottom(inner) <= rect_bottom(outer);
}

static bool grid_is_sound(Rect window)
{
    GridLayout grid = layout_grid(window);
    Rect parts[PLACES + 3] = {rect_grown(grid.canvas, 1, 1), grid.panel, grid.status};
    for (int place = 0; place < PLACES; place++)
        parts[3 + place] = rect_after(grid.cards[place], -grid.tab_width);
    bool sound = grid.canvas.width >= grid.cards[0].width && grid.canvas.height >= 5 &&
                 grid.panel.width >= 11 && ABS(grid.canvas.width * 3 - grid.canvas.height * 8) <= 1;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        sound &= is_within(parts[i], window);
        for (size_t j = 0; j < i; j++)
            sound &= !rects_overlap(parts[i], parts[j]);
    }
    return sound;
}

static bool comparison_is_sound(Rect window)
{
    CompareLayout view = layout_compare(window);
    Rect room = {0, 1, window.width, window.height - 2};
    return is_within(rect_grown(view.canvas, 1, 1), room) &&
           is_within(rect_grown(view.card, 1, 1), room) && is_within(view.tabs[0], room) &&
           is_within(view.tabs[PLACES - 1], room) && view.tabs[0].y > rect_bottom(view.card);
}

TEST(nothing_overlaps_or_leaves_the_window)
{
    for (int width = SMALLEST_WIDTH; width <= 500; width++)
        for (int height = SMALLEST_HEIGHT; height <= 150; height++)
            if (!grid_is_sound((Rect){0, 0, width, height}) ||
                !comparison_is_sound((Rect){0, 0, width, height}))
                ck_abort_msg("at %dx%d", width, height);
}

static const int picture_sizes[][4] = {
    {60, 20, 13, 10}, {80, 24, 19, 14}, {160, 50, 40, 30}, {500, 150, 131, 98}};

TEST_EACH(pictures_grow_with_the_window, G_N_ELEMENTS(picture_sizes))
{
    const int *size = picture_sizes[_i];
    Rect card = layout_grid((Rect){0, 0, size[0], size[1]}).cards[0];
    ck_assert_int_eq(card.width, size[2]);
    ck_assert_int_eq(2 * card.height, size[3]);
}

TEST(the_compare_view_doubles_the_picture_at_80x24)
{
    Rect card = layout_compare((Rect){0, 0, 80, 24}).card;
    ck_assert(card.width == 37 && 2 * card.height == 28);
}

TEST(the_selection_crosses_the_canvas_and_stops_at_edges)
{
    ck_assert_int_eq(layout_neighbour(3, 1, 0), 4);
    ck_assert_int_eq(layout_neighbour(6, 0, -1), 1);
    ck_assert_int_eq(layout_neighbour(2, 0, 1), 4);
    ck_assert_int_eq(layout_neighbour(2, 1, 0), 2);
    ck_assert_int_eq(layout_neighbour(5, -1, 0), 5);
}
