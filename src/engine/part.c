/* Keeps a part within its card. */
#include "engine/part.h"

#include <string.h>

static int clamped(int value, int most)
{
    return value < 0 ? 0 : value > most ? most : value;
}

Part part_around(int x, int y, int zoom)
{
    Part part = {.zoom = clamped(zoom, CLOSEST_ZOOM)};
    part.x = clamped(x - part_width(part) / 2, CARD_WIDTH - part_width(part));
    part.y = clamped(y - part_height(part) / 2, CARD_HEIGHT - part_height(part));
    return part;
}

Part part_zoomed(Part part, int steps)
{
    return part_around(part.x + part_width(part) / 2, part.y + part_height(part) / 2,
                       part.zoom + steps);
}

Part part_panned(Part part, int across, int down)
{
    part.x += across * part_width(part) / 4;
    part.y += down * part_height(part) / 4;
    return part_zoomed(part, 0);
}

Image part_cut(Part part, Image whole, uint8_t *rgb)
{
    Image cut = {whole.width >> part.zoom, whole.height >> part.zoom, rgb};
    size_t left = part.x * whole.width / CARD_WIDTH, top = part.y * whole.height / CARD_HEIGHT;
    size_t row_bytes = (size_t)cut.width * 3;
    for (int y = 0; y < cut.height; y++)
        memcpy(rgb + y * row_bytes, whole.rgb + 3 * ((top + y) * whole.width + left), row_bytes);
    return cut;
}
