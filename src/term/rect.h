/* Sizes and rectangles, in character cells. */
#pragma once

#include <stdbool.h>

typedef struct {
    int width, height;
} Size;

typedef struct {
    int x, y, width, height;
} Rect;

static inline int rect_right(Rect rect)
{
    return rect.x + rect.width;
}

static inline int rect_bottom(Rect rect)
{
    return rect.y + rect.height;
}

static inline bool rect_holds(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect_right(rect) && y >= rect.y && y < rect_bottom(rect);
}

static inline bool rects_overlap(Rect a, Rect b)
{
    return a.x < rect_right(b) && b.x < rect_right(a) && a.y < rect_bottom(b) &&
           b.y < rect_bottom(a);
}

static inline bool rects_equal(Rect a, Rect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

/* Negative margins shrink it. */
static inline Rect rect_grown(Rect rect, int across, int down)
{
    return (Rect){rect.x - across, rect.y - down, rect.width + 2 * across, rect.height + 2 * down};
}

static inline Rect rect_row(Rect rect, int row)
{
    return (Rect){rect.x, rect.y + row, rect.width, 1};
}

/* What is left under the first `rows`. */
static inline Rect rect_below(Rect rect, int rows)
{
    return (Rect){rect.x, rect.y + rows, rect.width, rect.height - rows};
}

/* What is left beside the first `count` columns. */
static inline Rect rect_after(Rect rect, int count)
{
    return (Rect){rect.x + count, rect.y, rect.width - count, rect.height};
}

/* Centred in `outer`, and no larger. */
static inline Rect rect_centred(Rect outer, int width, int height)
{
    width = width < outer.width ? width : outer.width;
    height = height < outer.height ? height : outer.height;
    return (Rect){outer.x + (outer.width - width) / 2, outer.y + (outer.height - height) / 2, width,
                  height};
}
