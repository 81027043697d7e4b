/* A mix is known by the XOR of its cards' prints, whatever places they lie in. */
#include "ui/miniature.h"

#include <glib.h>

#include "engine/resample.h"

/* About 120x90 pixels. Larger ones are rare, and would crowd out the rest. */
enum { MOST_BYTES = 32 << 10 };

typedef struct {
    uint64_t key;
    uint8_t *rgb;
} Miniature;

static Commons commons;

void miniatures_share(Commons given)
{
    commons = given;
}

static uint64_t key_of(const Table *table, Mix mix, Size size)
{
    uint64_t key = hash_word((uint64_t)size.width << 32, size.height);
    for (; mix; mix &= mix - 1)
        key ^= table->prints[mix_first(mix)];
    return key;
}

static const Card *picture_of(Table *table, Mix mix)
{
    if (mix_count(mix) == 1)
        return &table->cards[mix_first(mix)];
    table_show(table, mix);
    return &table->canvas;
}

static bool make(Miniature *miniature, Table *table, Mix mix, Rect rect, Stamped *made)
{
    Size size = {rect.width, 2 * rect.height};
    size_t bytes = (size_t)size.width * size.height * 3;
    if (!commons.recall || !table->prints[0] || size.width < 1 || size.height < 1 ||
        bytes > MOST_BYTES || frame_graphics() != GRAPHICS_HALF)
        return false;
    uint64_t key = key_of(table, mix, size);
    if (key != miniature->key) {
        *miniature = (Miniature){key, g_realloc(miniature->rgb, bytes)};
        if (!commons.recall(key, miniature->rgb, bytes)) {
            image_resample_inked(card_image(picture_of(table, mix)), size.width, size.height,
                                 miniature->rgb);
            commons.remember(key, miniature->rgb, bytes);
        }
    }
    *made = (Stamped){{size.width, size.height, miniature->rgb}, key};
    return true;
}

bool miniature_of_card(Table *table, int place, Rect rect, Stamped *made)
{
    static Miniature cards[PLACES];
    return make(&cards[place], table, mix_of(place), rect, made);
}

bool miniature_of_canvas(Table *table, Mix mix, Rect rect, Stamped *made)
{
    static Miniature canvas;
    return make(&canvas, table, mix, rect, made);
}
