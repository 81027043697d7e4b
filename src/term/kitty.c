/* The kitty graphics protocol. Every command carries q=2, so that the terminal answers none. */
#include "term/encode.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "engine/card.h"
#include "term/output.h"

/* Gives up low bits until the picture fits: the busier it is, the less they show. */

enum { SMOOTH_BITS = 6, BUSY_BITS = 5, MEMORY_LEVEL = 8, SMALL_BYTES = 240000 };

static void coarsen(const uint8_t *rgb, size_t size, int bits, uint8_t *coarse)
{
    int top = (1 << bits) - 1;
    uint8_t nearest[256];
    for (int level = 0; level < 256; level++)
        nearest[level] = ((level * top + 127) / 255 * 255 + top / 2) / top;
    for (size_t at = 0; at < size; at++)
        coarse[at] = nearest[rgb[at]];
}

/* Without them, deflate spends a long time for little. */
static bool has_runs(const uint8_t *rgb, size_t size)
{
    size_t repeats = 0;
    for (size_t at = 3; at < size; at += 3)
        repeats += memcmp(rgb + at, rgb + at - 3, 3) == 0;
    return repeats > size / 3 / 4;
}

/* NULL if it takes more than `room`. */
static GByteArray *deflated(const uint8_t *rgb, size_t size, int strategy, size_t room)
{
    g_autoptr(GByteArray) packed = g_byte_array_set_size(g_byte_array_new(), room);
    z_stream stream = {
        .next_in = rgb, .avail_in = size, .next_out = packed->data, .avail_out = room};
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS, MEMORY_LEVEL, strategy) != Z_OK)
        g_error("out of memory");
    bool fits = deflate(&stream, Z_FINISH) == Z_STREAM_END;
    g_byte_array_set_size(packed, stream.total_out);
    deflateEnd(&stream);
    return fits ? g_steal_pointer(&packed) : NULL;
}

static GByteArray *deflated_if_flat(const uint8_t *rgb, size_t size)
{
    return has_runs(rgb, size) ? deflated(rgb, size, Z_DEFAULT_STRATEGY, size * 13 / 20) : NULL;
}

/* Small pictures and flat art stay exact. A photograph will not shrink so far, so each level may
 * move by up to 4; black and white never do. The caller frees the zlib stream. */
static GByteArray *pack_pixels(Image image)
{
    size_t size = (size_t)image.width * image.height * 3;
    if (size <= SMALL_BYTES)
        return deflated(image.rgb, size, Z_DEFAULT_STRATEGY, compressBound(size));
    GByteArray *packed = deflated_if_flat(image.rgb, size);
    if (packed)
        return packed;
    g_autofree uint8_t *coarse = g_malloc(size);
    coarsen(image.rgb, size, SMOOTH_BITS, coarse);
    packed = deflated_if_flat(coarse, size);
    if (packed)
        return packed;
    /* Whatever the picture, Huffman codes for 32 levels come to five eighths of a byte. */
    coarsen(image.rgb, size, BUSY_BITS, coarse);
    return deflated(coarse, size, Z_HUFFMAN_ONLY, compressBound(size));
}

enum { KEPT_PICTURES = 96, CHUNK_BYTES = 4096 / 4 * 3 };

/* A picture that the terminal holds. Its id is its index plus one. */
typedef struct {
    uint64_t stamp;
    Size size;
    Rect shown_at;      /* empty while it is not on screen */
    uint64_t last_used; /* 0 for a free slot */
} Kept;

static Kept kept[KEPT_PICTURES];
static uint64_t uses;

static int id_of(const Kept *picture)
{
    return (int)(picture - kept) + 1;
}

static void transmit(Image image, int id)
{
    g_autoptr(GByteArray) packed = pack_pixels(image);
    size_t size = packed->len;
    output_format("\033_Ga=t,i=%d,f=24,s=%d,v=%d,o=z,", id, image.width, image.height);
    for (size_t at = 0; at < size; at += CHUNK_BYTES) {
        output_format("%sq=2,m=%d;", at ? "\033_G" : "", at + CHUNK_BYTES < size);
        output_base64(packed->data + at, MIN(size - at, CHUNK_BYTES));
        output_text("\033\\");
    }
}

/* The picture itself if it is held and free to place, else the slot that has lain idle longest. */
static Kept *find_slot(uint64_t stamp, Size size, bool *is_held)
{
    Kept *idlest = NULL;
    for (Kept *slot = kept; slot < kept + KEPT_PICTURES; slot++) {
        if (slot->shown_at.width)
            continue;
        *is_held = slot->last_used && slot->stamp == stamp && slot->size.width == size.width &&
                   slot->size.height == size.height;
        if (*is_held)
            return slot;
        if (!idlest || slot->last_used < idlest->last_used)
            idlest = slot;
    }
    return idlest;
}

void kitty_draw(Image source, uint64_t stamp, Rect rect, Size cell)
{
    /* The terminal enlarges for itself. */
    Size size = {MIN(rect.width * cell.width, source.width),
                 MIN(rect.height * cell.height, source.height)};
    bool is_held = false;
    Kept *slot = find_slot(stamp, size, &is_held);
    if (!slot)
        return;
    if (!is_held)
        transmit(scratch_resample(source, size.width, size.height), id_of(slot));
    *slot = (Kept){stamp, size, rect, ++uses};
    output_move_to(rect.x, rect.y);
    output_format("\033_Ga=p,i=%d,c=%d,r=%d,C=1,q=2\033\\", id_of(slot), rect.width, rect.height);
}

void kitty_erase(Rect rect)
{
    for (Kept *slot = kept; slot < kept + KEPT_PICTURES; slot++) {
        if (!rects_equal(slot->shown_at, rect))
            continue;
        output_format("\033_Ga=d,d=i,i=%d,q=2\033\\", id_of(slot));
        slot->shown_at = (Rect){0};
        slot->last_used = ++uses;
    }
}

void kitty_forget(void)
{
    for (Kept *slot = kept; slot < kept + KEPT_PICTURES; slot++) {
        if (slot->last_used)
            output_format("\033_Ga=d,d=I,i=%d,q=2\033\\", id_of(slot));
        *slot = (Kept){0};
    }
}
