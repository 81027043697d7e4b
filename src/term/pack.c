/* Gives up low bits until the picture fits: the busier it is, the less they show. */
#include "term/pack.h"

#include <stdbool.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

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

GByteArray *pack_pixels(Image image)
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
