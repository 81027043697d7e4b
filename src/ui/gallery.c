/* Hangs pictures in rows. */
#include "ui/gallery.h"

#include <glib.h>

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
