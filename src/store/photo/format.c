/* The signatures of the picture formats that we know. */
#include "store/photo/format.h"

#include <string.h>

enum { BRAND_BYTES = 4, MAJOR_BRAND_AT = 8 };

static const Format jpeg = {"JPEG", load_jpeg};
static const Format png = {"PNG", load_png};
static const Format webp = {"WebP", load_webp};
static const Format heif = {"HEIF", load_heif};
static const Format gif = {"GIF", NULL};
static const Format bmp = {"BMP", NULL};
static const Format jpeg_xl = {"JPEG XL", NULL};
static const Format raw = {"camera RAW", NULL};
static const Format tiff = {"TIFF or camera RAW", NULL}; /* DNG, NEF and ARW start as TIFF does */

/* A dot stands for any byte. The first match wins. */
#define PATTERN(text) text, sizeof(text) - 1
static const struct {
    const char *pattern;
    size_t length;
    const Format *format;
} signatures[] = {
    {PATTERN("\x89PNG\r\n\x1a\n"), &png},
    {PATTERN("\xff\xd8\xff"), &jpeg},
    {PATTERN("RIFF....WEBP"), &webp},
    {PATTERN("GIF8.a"), &gif},
    {PATTERN("BM.............\0\0\0"), &bmp},
    {PATTERN("\xff\x0a"), &jpeg_xl},
    {PATTERN("\0\0\0\x0cJXL "), &jpeg_xl},
    {PATTERN("II*\0....CR"), &raw},
    {PATTERN("II....HEAPCCDR"), &raw},
    {PATTERN("....ftypcrx "), &raw},
    {PATTERN("FUJIFILMCCD-RAW"), &raw},
    {PATTERN("IIR.\x08\0"), &raw},
    {PATTERN("MMOR\0"), &raw},
    {PATTERN("IIU\0"), &raw},
    {PATTERN("II*\0"), &tiff},
    {PATTERN("MM\0*"), &tiff},
    {PATTERN("II+\0"), &tiff},
    {PATTERN("MM\0+"), &tiff},
};

static bool matches(const uint8_t *head, size_t size, const char *pattern, size_t length)
{
    if (size < length)
        return false;
    for (size_t i = 0; i < length; i++)
        if (pattern[i] != '.' && (uint8_t)pattern[i] != head[i])
            return false;
    return true;
}

bool format_has_brand(const uint8_t *head, size_t size, const char *brand)
{
    if (!matches(head, size, PATTERN("\0\0\0.ftyp")))
        return false;
    size_t box_end = MIN(size, head[3]);
    for (size_t at = MAJOR_BRAND_AT; at + BRAND_BYTES <= box_end; at += BRAND_BYTES)
        if (memcmp(head + at, brand, BRAND_BYTES) == 0)
            return true;
    return false;
}

/* Videos open with the same box, and differ only in the brands that it lists. */
static bool is_heif(const uint8_t *head, size_t size)
{
    static const char *const brands[] = {"heic", "heix", "heim", "heis", "mif1", "avif", "avis"};
    for (size_t i = 0; i < G_N_ELEMENTS(brands); i++)
        if (format_has_brand(head, size, brands[i]))
            return true;
    return false;
}

const Format *format_sniff(const uint8_t *head, size_t size)
{
    for (size_t i = 0; i < G_N_ELEMENTS(signatures); i++)
        if (matches(head, size, signatures[i].pattern, signatures[i].length))
            return signatures[i].format;
    return is_heif(head, size) ? &heif : NULL;
}
