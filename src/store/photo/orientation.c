/* Reads the EXIF orientation and turns it into steps across the card. */
#include "store/photo/orientation.h"

#include <glib.h>
#include <libexif/exif-data.h>
#include <string.h>

#include "engine/card.h"

enum { LONGEST_EXIF = 65535 };

static const uint8_t exif_prefix[] = {'E', 'x', 'i', 'f', 0, 0};

Placement orientation_placement(Orientation orientation)
{
    enum {
        RIGHT = 3,
        DOWN = CARD_STRIDE,
        LAST_COLUMN = (CARD_WIDTH - 1) * RIGHT,
        LAST_ROW = (CARD_HEIGHT - 1) * DOWN,
    };
    static const Placement placements[] = {
        [ORIENTATION_UPRIGHT] = {CARD_WIDTH, CARD_HEIGHT, 0, RIGHT, DOWN},
        [ORIENTATION_MIRROR] = {CARD_WIDTH, CARD_HEIGHT, LAST_COLUMN, -RIGHT, DOWN},
        [ORIENTATION_HALF_TURN] = {CARD_WIDTH, CARD_HEIGHT, LAST_ROW + LAST_COLUMN, -RIGHT, -DOWN},
        [ORIENTATION_FLIP] = {CARD_WIDTH, CARD_HEIGHT, LAST_ROW, RIGHT, -DOWN},
        [ORIENTATION_TRANSPOSE] = {CARD_HEIGHT, CARD_WIDTH, 0, DOWN, RIGHT},
        [ORIENTATION_TURN_RIGHT] = {CARD_HEIGHT, CARD_WIDTH, LAST_COLUMN, DOWN, -RIGHT},
        [ORIENTATION_TRANSVERSE] = {CARD_HEIGHT, CARD_WIDTH, LAST_ROW + LAST_COLUMN, -DOWN, -RIGHT},
        [ORIENTATION_TURN_LEFT] = {CARD_HEIGHT, CARD_WIDTH, LAST_ROW, -DOWN, RIGHT},
    };
    return placements[orientation];
}

bool orientation_has_exif_prefix(const uint8_t *bytes, size_t size)
{
    return size >= sizeof exif_prefix && memcmp(bytes, exif_prefix, sizeof exif_prefix) == 0;
}

Orientation orientation_from_exif(const uint8_t *exif, size_t size)
{
    g_autoptr(GByteArray) block = g_byte_array_new();
    if (!orientation_has_exif_prefix(exif, size))
        g_byte_array_append(block, exif_prefix, sizeof exif_prefix);
    g_byte_array_append(block, exif, MIN(size, LONGEST_EXIF));

    ExifData *data = exif_data_new_from_data(block->data, block->len);
    if (!data)
        return ORIENTATION_UPRIGHT;
    const ExifEntry *entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int value = 0;
    if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= sizeof(ExifShort))
        value = exif_get_short(entry->data, exif_data_get_byte_order(data));
    exif_data_unref(data);
    bool known = value >= ORIENTATION_UPRIGHT && value <= ORIENTATION_TURN_LEFT;
    return known ? (Orientation)value : ORIENTATION_UPRIGHT;
}
