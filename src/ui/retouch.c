/* Keeps the last few retouched pictures, each under a stamp that follows from how it was made. */
#include "ui/retouch.h"

#include <glib.h>

#include "engine/resample.h"
#include "engine/rng.h"
#include "engine/telltale.h"
#include "term/display.h"

enum { KEPT = 8 };

typedef enum { CUT, SHRUNK, SPOTLIT, TRACED, FADED } Treatment;

typedef struct {
    Stamped picture;
    uint8_t *rgb;
    size_t capacity;
    uint64_t last_used;
} Kept;

/* Far from the counted stamps of `frame_new_stamps`, and from each other. */
static uint64_t stamp_of(Stamped source, Treatment treatment, uint64_t detail)
{
    return hash_word(hash_word(hash_word(UINT64_MAX, source.stamp), treatment), detail);
}

static uint64_t number_of(Part part)
{
    return ((uint64_t)part.zoom * CARD_HEIGHT + part.y) * CARD_WIDTH + part.x;
}

/* Sets `made`, and returns its pixels if they are yet to be filled in; else NULL. */
static uint8_t *reserve(uint64_t stamp, Size size, Stamped *made)
{
    static Kept kept[KEPT];
    static uint64_t uses;
    Kept *oldest = kept;
    for (Kept *slot = kept; slot < kept + KEPT; slot++) {
        Image image = slot->picture.image;
        if (slot->picture.stamp == stamp && image.width == size.width &&
            image.height == size.height) {
            slot->last_used = ++uses;
            *made = slot->picture;
            return NULL;
        }
        if (slot->last_used < oldest->last_used)
            oldest = slot;
    }
    size_t bytes = (size_t)size.width * size.height * 3;
    if (bytes > oldest->capacity) {
        oldest->rgb = g_realloc(oldest->rgb, bytes);
        oldest->capacity = bytes;
    }
    oldest->last_used = ++uses;
    *made = oldest->picture = (Stamped){{size.width, size.height, oldest->rgb}, stamp};
    return oldest->rgb;
}

/* Half blocks, or two of the terminal's own pixels each way. */
static Size size_for(Rect rect)
{
    Display display = display_in_use();
    Size size = {rect.width, 2 * rect.height};
    if (graphics_has_pixels(display.graphics))
        size = (Size){rect.width * display.cell.width / 2, rect.height * display.cell.height / 2};
    return (Size){CLAMP(size.width, 2, TRACE_MOST_WIDTH), CLAMP(size.height, 2, TRACE_MOST_HEIGHT)};
}

static Stamped shrunk(Stamped picture, Size size)
{
    Stamped made;
    uint8_t *rgb = reserve(stamp_of(picture, SHRUNK, 0), size, &made);
    if (rgb)
        image_resample_inked(picture.image, size.width, size.height, rgb);
    return made;
}

Stamped retouch_shrink(Stamped picture, Rect rect)
{
    return shrunk(picture, size_for(rect));
}

Stamped retouch_cut(Stamped picture, Part part)
{
    if (!part.zoom)
        return picture;
    Stamped made;
    Size size = {picture.image.width >> part.zoom, picture.image.height >> part.zoom};
    uint8_t *rgb = reserve(stamp_of(picture, CUT, number_of(part)), size, &made);
    if (rgb)
        part_cut(part, picture.image, rgb);
    return made;
}

/* The pixels that the part touches. */
static Rect part_within(Part part, Size size)
{
    int left = part.x * size.width / CARD_WIDTH, top = part.y * size.height / CARD_HEIGHT;
    int right = ((part.x + part_width(part)) * size.width - 1) / CARD_WIDTH;
    int bottom = ((part.y + part_height(part)) * size.height - 1) / CARD_HEIGHT;
    return (Rect){left, top, right - left + 1, bottom - top + 1};
}

Stamped retouch_spotlight(Stamped picture, Part part, Rect rect)
{
    enum { NARROWEST_WITH_RIM = 16 };
    static const uint8_t rim_colour[3] = {255, 175, 0};
    if (!part.zoom)
        return picture;
    Stamped made;
    Size size = size_for(rect);
    const uint8_t *plain = shrunk(picture, size).image.rgb;
    uint8_t *rgb = reserve(stamp_of(picture, SPOTLIT, number_of(part)), size, &made);
    Rect lit = part_within(part, size);
    int line = size.width < NARROWEST_WITH_RIM ? 0 : trace_line_width(size.width);
    Rect rim = rect_grown(lit, line, line);
    int quarters = line ? 3 : 2;
    for (int y = 0; rgb && y < size.height; y++)
        for (int x = 0; x < size.width; x++)
            for (int channel = 0; channel < 3; channel++, plain++)
                *rgb++ = rect_holds(lit, x, y)   ? *plain
                         : rect_holds(rim, x, y) ? rim_colour[channel]
                                                 : *plain * quarters / 4;
    return made;
}

Stamped retouch_trace(Stamped picture, Stamped card, Rect rect)
{
    Stamped made;
    Size size = size_for(rect);
    Image outlined = shrunk(card, size).image;
    uint8_t *rgb = reserve(stamp_of(picture, TRACED, card.stamp), size, &made);
    if (rgb) {
        image_resample_inked(picture.image, size.width, size.height, rgb);
        trace_outline(outlined, rgb);
    }
    return made;
}

Stamped retouch_fade(Stamped picture, int light, Rect rect)
{
    if (light >= FULL_LIGHT)
        return picture;
    Stamped made;
    Size size = size_for(rect);
    uint8_t *rgb = reserve(stamp_of(picture, FADED, light), size, &made);
    if (rgb)
        image_resample_inked(picture.image, size.width, size.height, rgb);
    for (int at = 0; rgb && at < size.width * size.height * 3; at++)
        rgb[at] = rgb[at] * light / FULL_LIGHT;
    return made;
}
